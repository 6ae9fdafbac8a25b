import re
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest

from tests.bot.auctions import auction
from tests.bot.promises.planting import altering_posts
from tests.bot.promises.watcher import BrokenPromise


@contextmanager
def losing_edits(club, which):
    """Discord seems to take edits of these messages, and keeps what it had."""
    discord = club.env.backend
    edit = discord.edit_message

    def lose_edit(channel, message, fields):
        return edit(
            channel, message, {} if which(discord.get_message(channel, message)) else fields
        )

    with patch.object(discord, "edit_message", lose_edit):
        yield


@contextmanager
def leaving_out(club, *words):
    """The bot's messages come without these words."""
    cut = partial(re.sub, "|".join(words), "")
    discord = club.env.backend
    edit = discord.edit_message

    def edit_wrongly(channel, message, fields):
        return edit(channel, message, fields | {"content": cut(fields.get("content", ""))})

    with (
        patch.object(discord, "edit_message", edit_wrongly),
        altering_posts(club, lambda message: replace(message, content=cut(message.content))),
    ):
        yield


def noticed(kind):
    return pytest.raises(BrokenPromise, match=f"Current: {kind}")


def in_channel(club):
    return lambda message: message.channel_id == club.channel.id


def in_dms(club):
    return lambda message: message.channel_id != club.channel.id


async def first_move(club, member):
    card = (await club.table()).match.state.hands[0][0]
    await club.slash(member, "move", move=f"0 {card}")


async def test_a_lobby_without_its_newcomer_is_noticed(club):
    await club.slash(club.members[0], "play cartagena")
    bo = club.members[1]
    with leaving_out(club, bo.name, bo.mention), noticed("the lobby is behind"):
        await club.press(bo, "join")


async def test_a_board_that_misses_a_move_is_noticed(club):
    a, _ = await club.start("cartagena", variant="tortuga")
    with losing_edits(club, in_channel(club)), noticed("the board is behind"):
        await first_move(club, a)


async def test_a_former_board_that_keeps_its_buttons_is_noticed(club):
    a, _ = await club.start("cartagena", variant="tortuga")
    await first_move(club, a)
    with losing_edits(club, in_channel(club)), noticed("an old control is left"):
        await club.slash(a, "move", move="end")


async def test_a_hand_that_keeps_a_played_card_is_noticed(club):
    a, _ = await club.start("cartagena")
    with losing_edits(club, in_dms(club)), noticed("a hand's cards are behind"):
        await first_move(club, a)


async def test_a_hand_that_misses_the_start_of_its_turn_is_noticed(club):
    a, _ = await club.start("cartagena")
    await first_move(club, a)
    with losing_edits(club, in_dms(club)), noticed("a hand's turn is behind"):
        await club.slash(a, "move", move="end")


async def test_a_private_board_that_misses_a_move_is_noticed(club):
    a, _ = await club.start("cartagena")
    await club.press(a, "panel")
    card = (await club.table()).match.state.hands[0][0]
    private = losing_edits(club, lambda message: message.is_ephemeral)
    with private, noticed("a private board is behind"):
        await a.send_dm(f"0 {card}")


async def test_a_card_that_misses_an_offer_is_noticed(club):
    a, _ = await auction(club, ["B3"], players=2)
    with leaving_out(club, "47%"), noticed("an auction's terms are behind"):
        await club.slash(a, "lease offer", ship="B3", rent="47%")
