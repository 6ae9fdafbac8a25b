import pytest

from bot.delivery.reply import Reply
from tests.bot.promises.planting import nothing
from tests.bot.promises.watcher import BrokenPromise


async def test_a_command_that_is_never_acknowledged_is_noticed(club, monkeypatch):
    monkeypatch.setattr(club.env.bot.router, "serve", nothing)
    with pytest.raises(BrokenPromise, match="Answered: not acknowledged"):
        await club.slash(club.bystander, "rules")


async def test_a_command_that_is_left_thinking_is_noticed(club, monkeypatch):
    async def think(interaction, *_):
        await interaction.response.defer(ephemeral=True, thinking=True)

    monkeypatch.setattr(club.env.bot.router, "serve", think)
    with pytest.raises(BrokenPromise, match="Answered: left thinking"):
        await club.slash(club.bystander, "rules")


async def test_a_refusal_that_is_not_shown_is_noticed(club, monkeypatch):
    await club.start("lashtan")
    monkeypatch.setattr(Reply, "note", nothing)
    with pytest.raises(BrokenPromise, match="Answered: silence after a command or a tap"):
        await club.press(club.bystander, "undo")


async def test_a_dm_that_is_ignored_is_noticed(club, monkeypatch):
    monkeypatch.setattr(club.env.bot, "on_message", nothing)
    with pytest.raises(BrokenPromise, match="Answered: silence in a DM"):
        await club.bystander.send_dm("hello")


async def test_a_mention_that_is_ignored_is_noticed(club, monkeypatch):
    monkeypatch.setattr(club.env.bot, "on_message", nothing)
    with pytest.raises(BrokenPromise, match="Answered: silence after chat in a channel"):
        await club.bystander.send(club.channel, f"{club.env.bot.user.mention} how do I play?")


async def test_chat_among_people_needs_no_answer(club):
    club.promises.allowed.add("silence after chat in a channel")
    await club.bystander.send(club.channel, "hello")
    assert not club.promises.seen
