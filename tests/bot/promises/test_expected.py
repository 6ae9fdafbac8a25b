"""Once one of these fails, the bot has been mended: remove it here and from `expected.py`."""

import pytest

from tests.bot.promises.expected import EXPECTED


async def ask_in_a_channel(club):
    await club.bystander.send(club.channel, f"{club.env.bot.user.mention} how do I play?")


EXAMPLES = {
    "silence after chat in a channel": ask_in_a_channel,
}


@pytest.mark.parametrize("kind", sorted(EXPECTED | set(EXAMPLES)))
async def test_an_expected_breach_still_happens(club, kind):
    await EXAMPLES[kind](club)
    assert kind in club.promises.seen
