"""Once one of these fails, the bot has been mended: remove it here and from `expected.py`."""

import pytest

from tests.bot.auctions import auction
from tests.bot.club import buttons
from tests.bot.promises.expected import EXPECTED


async def ask_in_a_channel(club):
    await club.bystander.send(club.channel, f"{club.env.bot.user.mention} how do I play?")


async def pick_the_game_for_an_offer(club):
    await club.start("cartagena")
    club.channel = club.guild.create_text_channel("more")
    a, _ = await auction(club, ["B3"], players=2)
    await a.send_dm("40%")
    question = club.dms(a)[-1]
    [code] = [code for label, code in buttons(question).items() if "Lashtan" in label]
    await a.user.click(question, custom_id=code)


EXAMPLES = {
    "a move from a DM is not confirmed there": pick_the_game_for_an_offer,
    "silence after chat in a channel": ask_in_a_channel,
}


@pytest.mark.parametrize("kind", sorted(EXPECTED | set(EXAMPLES)))
async def test_an_expected_breach_still_happens(club, kind):
    await EXAMPLES[kind](club)
    assert kind in club.promises.seen
