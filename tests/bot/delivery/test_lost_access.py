"""Messages and channels vanish, and permissions come and go."""

import pytest

from bot.delivery.errors import MISSING_PERMISSIONS
from portside.tables.clocks import DAY, MINUTE
from portside.tables.table import Ending
from tests.loopback.harness import say
from tests.loopback.permissions import ATTACH_FILES, SEND_IN_THREADS, SEND_MESSAGES, VIEW_CHANNEL
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_deleted_board_is_replaced(harness, game):
    group = await harness.game(game)
    for typed in (True, False):
        move = await group.next_move(typed)
        played = group.table.played
        harness.discord.delete_message(group.board)
        await move()
        await group.settled(played + 1)


async def test_a_deleted_hand_is_replaced(harness):
    group = await harness.game("cartagena", moves_per_turn=1)
    user, _ = group.next_action(group.table)
    harness.discord.delete_message(user.dm.messages[0])
    await group.move()
    assert len(user.dm.messages) == 1


async def test_an_archived_thread_is_woken(harness, game):
    thread = harness.discord.thread(harness.discord.channel(harness.guild))
    group = await harness.game(game, channel=thread)
    harness.discord.archive(thread)
    await group.move()


async def test_tables_close_with_their_channel_and_its_threads(harness, game):
    discord = harness.discord
    channel = harness.discord.channel(harness.guild)
    places = channel, discord.thread(channel), discord.thread(channel)
    groups = [await harness.game(game, channel=place, pace="live") for place in places]
    discord.archive(places[2])  # the bot is told nothing of this one, and finds out by posting
    discord.delete_channel(channel)
    await until(lambda: all(group.table.ending == Ending.GONE for group in groups[:2]))
    await harness.pass_time(3 * MINUTE)
    await until(lambda: groups[2].table.ending == Ending.GONE)
    assert not harness.saved.rows("SELECT id FROM tables WHERE due IS NOT NULL")


@pytest.mark.parametrize(
    ("denied", "name"),
    [
        (VIEW_CHANNEL, "View Channel"),
        (SEND_MESSAGES, "Send Messages"),
        (SEND_IN_THREADS, "Send Messages in Threads"),
        (ATTACH_FILES, "Attach Files"),
    ],
)
async def test_play_names_the_missing_permission(harness, denied, name):
    channel = harness.discord.channel(harness.guild)
    group = harness.group(
        1, harness.discord.thread(channel) if denied == SEND_IN_THREADS else channel
    )
    harness.discord.deny(channel, denied)
    play = group.slash(group.people[0], "play lashtan")
    await until(lambda: any(m.viewer and name in m.content for m in play.messages))
    assert bool(group.table) == (denied == ATTACH_FILES)


async def test_without_attach_files_boards_are_text(harness, game):
    group = await harness.game(game, pace="live")
    harness.discord.deny(group.channel, ATTACH_FILES)
    harness.discord.age(20 * MINUTE)
    await harness.pass_time(5 * MINUTE)  # the bot finds out by itself
    await group.settled(played=1)
    assert not group.board.attachments
    await group.move()
    assert not group.board.attachments
    harness.discord.deny(group.channel, 0)
    await group.move()
    await until(lambda: group.board.attachments)


@pytest.mark.parametrize("denied", [SEND_MESSAGES, VIEW_CHANNEL])
async def test_a_game_that_cannot_be_shown_waits_and_resumes_intact(harness, game, denied):
    group = await harness.game(game, pace="live")
    harness.discord.deny(group.channel, denied)
    await until(lambda: group.table.clock.suspended)
    await harness.pass_time(DAY)
    await harness.ticks()
    assert not any(call.status == 403 for call in harness.discord.calls)
    harness.discord.deny(group.channel, 0)
    assert (await group.settled()).played == 0, "nobody is late who was not told"
    assert group.board.attachments
    await group.move()


async def test_a_move_that_cannot_be_posted_gets_a_private_note(harness):
    group = await harness.game("lashtan")
    harness.discord.deny(group.channel, SEND_MESSAGES)
    move = (await group.next_move(typed=True))()
    await until(lambda: [m.viewer for m in move.messages if m.content == say("cannot-post")])
    harness.discord.deny(group.channel, 0)
    await group.settled(played=1)


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_closed_dms_are_tried_once_and_mentioned_once(harness, from_the_start):
    group = harness.group()
    shy = group.people[1]
    shy.dms_open = not from_the_start
    await group.start("cartagena", moves_per_turn=1)
    shy.dms_open = False
    dm = f"/channels/{shy.dm.id}/"
    harness.discord.faults.add(f"PATCH {dm}", 403, code=50007, times=99)
    await group.play_until(lambda table: table.played >= 8)
    told = [m for m in group.channel.by_id.values() if m.content == say("dms-closed")]
    assert [message.viewer for message in told] == [shy]
    assert sum(call.status == 403 for call in harness.calls(f"POST {dm}")) == 1
    assert len(harness.calls(f"PATCH {dm}")) <= 1


@pytest.mark.parametrize("call", ["POST", "PATCH"])
async def test_access_that_returns_before_its_refusal_arrives_is_used_at_once(harness, call):
    discord = harness.discord
    group = await harness.game("lashtan")
    discord.link.delay = 0.3
    # A post is tried a second time, as text.
    times = 2 if call == "POST" else 1
    messages = f"{call} /channels/{group.channel.id}/messages"
    refusal = discord.faults.add(messages, 403, code=MISSING_PERMISSIONS, times=times)
    (await group.next_move(typed=True))()
    await until(lambda: refusal.hits)
    discord.deny(group.channel, 0)
    await group.settled(played=1)
    assert len(group.boards) == 1


async def test_a_finished_games_old_board_loses_its_buttons_once_access_is_back(harness):
    discord = harness.discord
    group = await harness.game("lashtan")
    _, leaver = group.people
    edit = f"PATCH /channels/{group.channel.id}/messages/{group.board.id}"
    refusal = discord.faults.add(edit, 403, code=MISSING_PERMISSIONS)
    await group.press(leaver, "leave-now", await group.slash(leaver, "table leave").reply())
    await until(lambda: refusal.hits)
    await harness.ticks()
    assert len(group.boards) == 2
    discord.deny(group.channel, 0)
    await group.settled()
    assert len(group.boards) == 1
