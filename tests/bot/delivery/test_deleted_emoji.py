"""The host deletes the application's emoji while games are running."""

import pytest

from bot.maintenance import EMOJI_SECONDS, WORDS_SECONDS
from renderers.emoji import emoji_files
from tests.loopback.harness import notes, say
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


def has_emoji(message):
    return any(button.get("emoji", {}).get("id") for button in message.buttons)


async def uploaded(harness):
    await until(lambda: len(harness.discord.application.emoji) == len(emoji_files()))
    await harness.ticks()


@pytest.mark.parametrize("typed", [True, False])
async def test_words_stand_in_and_the_emoji_come_back(harness, typed):
    await uploaded(harness)
    group = await harness.game("cartagena", variant="tortuga", moves_per_turn=1)
    assert has_emoji(group.board)
    harness.discord.application.emoji.clear()
    await group.move(typed)
    assert not has_emoji(group.board) and ":card_" not in group.board.content
    assert "emoji.id" in harness.log
    assert "View Channel" not in "".join(m.content for m in group.channel.by_id.values())
    await until(lambda: not group.table.clock.suspended)
    await harness.pass_time(WORDS_SECONDS)
    await uploaded(harness)
    await group.move(typed)
    assert has_emoji(group.board)


async def test_one_that_is_only_in_text_comes_back_within_an_hour(harness):
    await uploaded(harness)
    owned = harness.discord.application.emoji
    del owned[next(key for key, emoji in owned.items() if emoji["name"] == "ship_a")]
    await harness.pass_time(EMOJI_SECONDS)
    await until(lambda: "ship_a" in [emoji["name"] for emoji in owned.values()])
    await uploaded(harness)


async def test_a_private_panel_says_what_happened_and_then_comes_with_words(harness):
    await uploaded(harness)
    group = await harness.game("cartagena")
    user, _ = group.next_action(group.table)
    harness.discord.application.emoji.clear()
    assert await notes(group.slash(user, "hand")) == [say("emoji-lost")]
    panel = await group.slash(user, "hand").reply()
    assert panel.buttons and not has_emoji(panel)
    await harness.pass_time(WORDS_SECONDS)
    await uploaded(harness)
