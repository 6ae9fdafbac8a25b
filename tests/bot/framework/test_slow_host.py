"""The host is slow, full or broken, and the answer still comes."""

import sqlite3
import sys
from contextlib import closing

import pytest

from bot.delivery.reply import PATIENCE
from bot.framework.rate_limit import UNANSWERED
from portside.tables.clocks import MINUTE
from tests.loopback.harness import BY_TOKEN, notes, say
from tests.loopback.interactions import ACKNOWLEDGE, MESSAGE, THINKING
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("fault", ["stall disk", "stall renderer"])
async def test_a_stalled_move_is_acknowledged_and_other_tables_are_served(harness, fault):
    typed = await harness.game("lashtan")
    tapped = await harness.game("cartagena", variant="tortuga")
    other = harness.group()
    await other.open("lashtan")
    moves = await typed.next_move(typed=True), await tapped.next_move()
    with harness.switches.on(fault):
        sent = [move() for move in moves]
        typed_answer = THINKING if fault == "stall disk" else MESSAGE
        assert [(await each).answer for each in sent] == [typed_answer, ACKNOWLEDGE]
        assert await notes(other.slash(other.people[0], "table list"))
        if fault == "stall renderer":
            await other.press(other.people[1], "stand-up")
            await until(lambda: "Bo" not in other.board.content)
    assert PATIENCE <= 2  # of Discord's 3 seconds
    await typed.settled(played=1)
    await tapped.settled(played=1)
    await until(lambda: not any(message.loading for message in sent[0].messages))


async def test_a_queue_too_long_to_answer_is_turned_away_and_then_clears(harness):
    group = await harness.game("lashtan")
    crowd = [harness.discord.member(harness.guild, f"Guest {n}") for n in range(UNANSWERED + 5)]
    with harness.switches.on("stall disk"):
        asked = [group.slash(guest, "settings me", pings=False) for guest in crowd]
        assert set(await notes(*asked)) == {say("refused-too-busy")}
    await until(lambda: not any(m.loading for each in asked for m in each.messages))
    refused = (await notes(*asked)).count(say("refused-too-busy"))
    saved = harness.saved.rows("SELECT count(*) FROM settings WHERE owner >= ?", crowd[0].id)
    assert saved == [(len(crowd) - refused,)]
    assert refused <= 5
    await group.move()


async def test_no_token_is_used_twenty_minutes_later(harness, game):
    group = await harness.game(game, pace="live")
    await group.move(typed=True)
    harness.discord.age(20 * MINUTE)
    harness.advance(20 * MINUTE)
    await group.move(typed=True)
    harness.discord.age(20 * MINUTE)
    harness.advance(20 * MINUTE)
    played = group.table.played
    await harness.pass_time(5 * MINUTE)
    await group.settled(played + 1)


async def test_a_token_that_discord_disowns_is_not_tried_again(harness):
    group = await harness.game("lashtan", pace="live")
    move = await group.next_move()
    disowned = harness.discord.faults.add(BY_TOKEN, 404, code=10062, times=99)
    move().excused = True
    await group.settled(played=1)
    assert disowned.hits == 1


async def test_a_picture_that_cannot_be_drawn_is_told_in_words(harness, game):
    group = await harness.game(game)
    harness.errors_expected = True
    described = group.board.attachments[0].alt.split("\n")
    with harness.switches.on("break renderer"):
        await group.move()
        assert not group.board.attachments
        assert group.board.content.count("\n") > len(described)
    await group.move()
    assert group.board.attachments


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_with_a_full_disk_a_move_is_refused_and_not_announced(harness, game):
    group = await harness.game(game)
    harness.errors_expected = True
    move = await group.next_move(typed=True)
    shown = group.board.snapshot()
    with harness.disk_full():
        assert await notes(move()) == [say("refused-not-saved")]
    assert (group.table.played, group.board.id, group.board.edits) == (0, shown.id, shown.edits)
    await group.move()


async def test_a_disk_that_fills_after_a_move_does_not_flood_the_channel(harness):
    group = await harness.game("lashtan")
    harness.errors_expected = True
    messages = len(group.channel.messages)
    with harness.switches.on("fill disk after telling"):
        move = (await group.next_move())()
        await until(lambda: harness.log.count("what is shown could not be saved") >= 3)
    await group.settled(played=1)
    assert len(group.channel.messages) <= messages + 1
    assert not any(message.viewer for message in move.messages)


@pytest.mark.parametrize("damage", ["'{'", "json_set(body, '$.match.position', json('{}'))"])
async def test_an_unreadable_table_is_set_aside_whole(harness, game, damage):
    broken = await harness.game(game)
    sound = await harness.game(game)
    table = await broken.move(typed=True)
    harness.errors_expected = True
    move = await broken.next_move(typed=True)
    lines = broken.lines()
    with closing(sqlite3.connect(harness.saved.file, timeout=60)) as db, db:
        sql = f"UPDATE tables SET body = {damage} WHERE id = ? RETURNING body"
        body = db.execute(sql, [table.id]).fetchall()
    await harness.restart()  # or it would play on from memory
    assert await notes(move()) == [say("refused-table-unreadable")]
    await sound.move()
    assert harness.saved.rows("SELECT body FROM tables WHERE id = ?", table.id) == body
    assert harness.saved.actions(table) == lines
    assert table.match.seed not in harness.log
    with closing(sqlite3.connect(harness.saved.file, timeout=60)) as db, db:
        db.execute("UPDATE tables SET body = '{}' WHERE id = ?", [table.id])
    await broken.start(game)
    with closing(sqlite3.connect(harness.saved.file, timeout=60)) as db, db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM tables WHERE id = ?", [table.id])  # Later tests share the folder.
