"""Messages and channels vanish, and permissions come and go."""

import pytest

from portside.tables.clocks import DAY, MINUTE
from portside.tables.table import Ending
from tests.faults.stage import BY_TOKEN, notes, say
from tests.loopback.waiting import until
from tests.loopback.world import ATTACH_FILES, SEND_IN_THREADS, SEND_MESSAGES, VIEW_CHANNEL

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_deleted_board_is_replaced(stage, game):
    party = await stage.game(game)
    for typed in (True, False):
        move, played = await party.next_move(typed), party.table.played
        stage.discord.delete_message(party.board)
        await move()
        await party.settled(played + 1)


async def test_a_deleted_hand_is_replaced(stage):
    party = await stage.game("cartagena", moves_per_turn=1)
    user, _ = party.next_action(party.table)
    stage.discord.delete_message(user.dm.messages[0])
    await party.move()
    assert len(user.dm.messages) == 1


async def test_an_archived_thread_is_woken(stage, game):
    thread = stage.discord.thread(stage.discord.channel(stage.guild))
    party = await stage.game(game, channel=thread)
    stage.discord.archive(thread)
    await party.move()


async def test_tables_close_with_their_channel_and_its_threads(stage, game):
    discord, channel = stage.discord, stage.discord.channel(stage.guild)
    places = channel, discord.thread(channel), discord.thread(channel)
    parties = [await stage.game(game, channel=place, pace="live") for place in places]
    discord.archive(places[2])  # the bot is told nothing of this one, and finds out by posting
    discord.delete_channel(channel)
    await until(lambda: all(party.table.ending == Ending.GONE for party in parties[:2]))
    await stage.pass_time(3 * MINUTE)
    await until(lambda: parties[2].table.ending == Ending.GONE)
    assert not stage.ledger.rows("SELECT id FROM tables WHERE due IS NOT NULL")


async def test_tables_close_when_the_bot_is_removed_but_not_in_an_outage(stage, game):
    party = await stage.game(game)
    stage.discord.outage(stage.guild)
    stage.discord.add_bot(stage.guild)
    await party.move()
    stage.discord.remove_bot(stage.guild)
    await until(lambda: party.table.ending == Ending.GONE)
    assert not stage.ledger.rows("SELECT id FROM tables WHERE due IS NOT NULL")


@pytest.mark.parametrize(
    ("denied", "name"),
    [
        (VIEW_CHANNEL, "View Channel"),
        (SEND_MESSAGES, "Send Messages"),
        (SEND_IN_THREADS, "Send Messages in Threads"),
        (ATTACH_FILES, "Attach Files"),
    ],
)
async def test_play_names_the_missing_permission(stage, denied, name):
    channel = stage.discord.channel(stage.guild)
    party = stage.party(1, stage.discord.thread(channel) if denied == SEND_IN_THREADS else channel)
    stage.discord.deny(channel, denied)
    play = party.slash(party.people[0], "play lashtan")
    await until(lambda: any(m.viewer and name in m.content for m in play.messages))
    assert bool(party.table) == (denied == ATTACH_FILES)


async def test_without_attach_files_boards_are_text(stage, game):
    party = await stage.game(game, pace="live")
    stage.discord.deny(party.channel, ATTACH_FILES)
    stage.jump(20 * MINUTE)
    await stage.pass_time(5 * MINUTE)  # the bot finds out by itself
    await party.settled(played=1)
    assert not party.board.attachments
    await party.move()
    assert not party.board.attachments
    stage.discord.deny(party.channel, 0)
    await party.move()
    await until(lambda: party.board.attachments)


@pytest.mark.parametrize("denied", [SEND_MESSAGES, VIEW_CHANNEL])
async def test_a_game_that_cannot_be_shown_waits_and_resumes_intact(stage, game, denied):
    party = await stage.game(game, pace="live")
    stage.discord.deny(party.channel, denied)
    stage.jump(20 * MINUTE)
    await stage.pass_time(3 * MINUTE)  # for a reminder, which cannot be posted
    await until(lambda: "could not be shown" in stage.log)
    await stage.sweeps()
    assert sum(call.status == 403 for call in stage.discord.calls) <= 2
    await stage.pass_time(DAY)
    await until(lambda: stage.log.count("could not be shown") == 2)
    stage.discord.deny(party.channel, 0)
    assert (await party.settled()).played == 0, "nobody is late who was not told"
    assert party.board.attachments
    await party.move()


async def test_a_move_that_cannot_be_posted_gets_a_private_note(stage):
    party = await stage.game("lashtan")
    stage.discord.deny(party.channel, SEND_MESSAGES)
    stage.discord.faults.add(BY_TOKEN, 403, code=50013, times=2)  # with a picture, and as text
    assert await notes((await party.next_move(typed=True))()) == [say("cannot-post")]
    stage.discord.deny(party.channel, 0)
    await party.settled(played=1)


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_closed_dms_are_tried_once_and_mentioned_once(stage, from_the_start):
    party = stage.party()
    shy = party.people[1]
    shy.dms_open = not from_the_start
    await party.start("cartagena", moves_per_turn=1)
    shy.dms_open = False
    dm = f"/channels/{shy.dm.id}/"
    stage.discord.faults.add(f"PATCH {dm}", 403, code=50007, times=99)
    await party.play_until(lambda table: table.played >= 8)
    told = [m for m in party.channel.by_id.values() if m.content == say("dms-closed")]
    assert [message.viewer for message in told] == [shy]
    assert sum(call.status == 403 for call in stage.calls(f"POST {dm}")) == 1
    assert len(stage.calls(f"PATCH {dm}")) <= 1
