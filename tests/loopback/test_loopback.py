"""Interactions, as a real discord.py client meets them."""

import asyncio

import discord
import pytest
from discord import ui

from tests.loopback.interactions import ACKNOWLEDGE, Unanswered
from tests.loopback.permissions import ATTACH_FILES, MODERATOR


def view(*items):
    controls = ui.View(timeout=None)
    for item in items:
        controls.add_item(item)
    controls.stop()
    return controls


def broken_rules(mock):
    return [rule for rule, _ in mock.violations]


async def refusal(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.code


@pytest.fixture
async def command(mock, toy, ada, channel):
    """One command, as the user and as the bot have it."""
    return mock.slash(ada, channel, "move"), await toy.next()


@pytest.fixture
async def board(here, channel):
    select = ui.Select(custom_id="card", options=[discord.SelectOption(label="Key", value="2")])
    await here.send("Board", view=view(ui.Button(label="End", custom_id="end"), select))
    return channel.messages[-1]


async def test_options_arrive_typed(mock, toy, ada, channel):
    asked = mock.slash(ada, channel, "play race", variant="tortuga", seats=3, timed=True, rival=ada)
    assert (await asked.reply()).content == f"tortuga 4 True user{ada.id}"
    assert not mock.violations


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"variant": "cuba"},
        {"variant": "jamaica", "seats": 6},
        {"variant": "jamaica", "seats": "2"},
        {"variant": "jamaica", "pace": "live"},
    ],
)
async def test_what_the_client_would_not_send_is_the_tests_mistake(
    mock, toy, ada, channel, options
):
    with pytest.raises(ValueError):
        mock.slash(ada, channel, "play race", **options)


async def test_autocomplete(mock, toy, ada, channel):
    typing = await mock.autocomplete(ada, channel, "move", move="9")
    assert typing.choices == [{"name": "9 flag", "value": "flag"}]


async def test_an_interaction_tells_locales_and_permissions(mock, toy, channel):
    mock.deny(channel, ATTACH_FILES)
    thread = mock.thread(channel)
    mock.slash(mock.member(channel.guild, "Bo", MODERATOR, locale="tr"), thread, "move")
    heard = await toy.next()
    assert (heard.locale.value, heard.guild_locale.value) == ("tr", "de")
    assert (heard.user.display_name, heard.channel.parent_id) == ("Bo", channel.id)
    assert heard.permissions.manage_messages
    assert heard.app_permissions.send_messages and not heard.app_permissions.attach_files
    assert not heard.channel.permissions_for(heard.guild.me).attach_files
    assert not heard.is_expired()


async def test_a_dm_has_no_guild_and_no_guild_commands(mock, toy, ada):
    mock.slash(ada, ada.dm, "move")
    heard = await toy.next()
    assert (heard.guild, heard.user.id, heard.channel_id) == (None, ada.id, ada.dm.id)
    with pytest.raises(ValueError, match="not offered"):
        mock.slash(ada, ada.dm, "play race", variant="jamaica")


async def test_an_ephemeral_message_is_for_one_user(mock, command, ada, channel, here):
    asked, heard = command
    await heard.response.send_message("Hand", view=view(ui.Button(label="Go")), ephemeral=True)
    hand = await asked.reply()
    bo = mock.member(channel.guild, "Bo")
    assert (channel.seen_by(ada), channel.seen_by(bo), channel.messages) == ([hand], [], [])
    with pytest.raises(ValueError, match="cannot see"):
        mock.click(bo, hand, "Go")
    assert await refusal(here.get_partial_message(hand.id).edit(content="x")) == 10008
    assert broken_rules(mock) == ["foreign message"]


async def test_the_first_follow_up_fills_the_placeholder(mock, command, ada):
    asked, heard = command
    receipt = await heard.response.defer()
    assert receipt.is_thinking() and asked.original.loading
    await heard.followup.send(f"<@{ada.id}> first", ephemeral=True)
    await heard.followup.send(f"<@{ada.id}> @everyone second")
    first, second = asked.messages
    assert (first.id, first.viewer, first.loading) == (receipt.message_id, None, False)
    assert (first.pinged, second.pinged) == (set(), {ada.id})
    assert broken_rules(mock) == ["follow-up fills placeholder"]


async def test_follow_ups_are_edited_and_deleted(mock, command, channel):
    asked, heard = command
    await heard.response.send_message("one")
    second = await heard.followup.send("two")
    await second.edit(content="2")
    await heard.delete_original_response()
    assert [message.content for message in channel.messages] == ["2"]
    assert await refusal(heard.edit_original_response(content="1")) == 10008
    assert asked.original.deleted and not mock.violations


async def test_a_token_reaches_only_its_own_messages(mock, command, board):
    _, heard = command
    await heard.response.send_message("one")
    assert await refusal(heard.followup.edit_message(board.id, content="x")) == 10008
    assert broken_rules(mock) == ["foreign message"]


async def test_a_click_updates_its_message(mock, toy, ada, board):
    stale = board.snapshot()
    clicked = mock.click(ada, board, "End")
    await (await toy.next()).response.edit_message(content="Ended", view=None)
    assert await clicked.reply() is board
    assert (board.content, board.buttons) == ("Ended", [])
    with pytest.raises(ValueError, match="no button"):
        mock.click(ada, board, "End")
    mock.click(ada, stale, "end")
    assert (await toy.next()).message.content == "Board"


async def test_after_a_silent_answer_the_original_is_the_clicked_message(mock, toy, ada, board):
    picked = mock.select(ada, board, "Key")
    heard = await toy.next()
    await heard.response.defer()
    await heard.followup.send("New")
    await heard.edit_original_response(content=heard.data["values"][0])
    assert picked.answer == ACKNOWLEDGE
    assert [message.content for message in board.channel.messages] == ["2", "New"]


async def test_a_form_is_filled_in(mock, toy, ada, board):
    class Form(ui.Modal, title="Offer"):
        rent = ui.TextInput(label="Rent")
        ship = ui.Label(
            text="Ship", component=ui.Select(options=[discord.SelectOption(label="A2")])
        )

        async def on_submit(self, interaction):
            terms = f"{self.rent} {self.ship.component.values}"
            await interaction.response.edit_message(content=terms)

    clicked = mock.click(ada, board, "End")
    await (await toy.next()).response.send_modal(Form())
    await mock.submit(await clicked, "40%", "A2")
    assert board.content == "40% ['A2']"
    mock.submit(clicked, "1", "A2")
    await toy.next()
    assert await refusal((await toy.next()).response.send_modal(Form())) == 50035


async def test_a_late_answer_is_refused(mock, toy, ada, channel):
    mock.deadline = 0
    with pytest.raises(Unanswered):
        await mock.slash(ada, channel, "move")
    assert await refusal((await toy.next()).response.defer()) == 10062
    assert broken_rules(mock) == ["deadline"]


async def test_a_bot_that_is_away_misses_no_deadline(mock, toy, ada, channel):
    mock.deadline = 0
    mock.gateway.drop()
    assert not await mock.slash(ada, channel, "move").answered()
    assert not mock.violations
    await mock.until(lambda: mock.gateway.resumes)


async def test_one_answer_only(mock, command):
    _, heard = command
    answers = await asyncio.gather(*(heard.response.defer() for _ in "12"), return_exceptions=True)
    assert answers[1].code == 40060
    assert broken_rules(mock) == ["acknowledged twice"]


async def test_no_follow_up_before_the_answer(mock, command):
    assert await refusal(command[1].followup.send("early")) == 10015
    assert broken_rules(mock) == ["not acknowledged"]


async def test_tokens_expire(mock, command):
    _, heard = command
    await heard.response.defer()
    mock.age(10 * 60)
    await heard.edit_original_response(content="in time")
    mock.age(5 * 60)
    assert await refusal(heard.followup.send("late")) == 50027
    assert broken_rules(mock) == ["expired token"]


async def test_interaction_calls_are_exempt_from_the_global_limit(mock, command):
    mock.rate_limits.global_limit = 0
    mock.counts.clear()
    await command[1].response.defer()
    await command[1].followup.send("free")
    assert mock.counts == {"exempt": 2}
