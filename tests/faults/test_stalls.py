"""The host is slow, full or broken, and the answer still comes."""

import resource
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.commands.flood import UNANSWERED
from bot.delivery.reply import PATIENCE
from portside.tables.clocks import MINUTE
from tests.faults.stage import BY_TOKEN, notes, say
from tests.loopback.interactions import ACKNOWLEDGE, THINKING
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("fault", ["stall disk", "stall renderer"])
async def test_a_stalled_move_is_acknowledged_and_other_tables_are_served(stage, fault):
    typed, tapped = await stage.game("lashtan"), await stage.game("cartagena", variant="tortuga")
    other = stage.party()
    await other.open("lashtan")
    moves = await typed.next_move(typed=True), await tapped.next_move()
    with stage.switches.on(fault):
        sent = [move() for move in moves]
        assert [(await each).answer for each in sent] == [THINKING, ACKNOWLEDGE]
        assert await notes(other.slash(other.people[0], "table list"))
        if fault == "stall renderer":
            await other.press(other.people[1], "stand-up")
            await until(lambda: "Bo" not in other.board.content)
    assert PATIENCE <= 2  # of Discord's 3 seconds
    await typed.settled(played=1)
    await tapped.settled(played=1)
    await until(lambda: not any(message.loading for message in sent[0].messages))


async def test_a_queue_too_long_to_answer_is_turned_away_and_then_clears(stage):
    party = await stage.game("lashtan")
    crowd = [stage.discord.member(stage.guild, f"Guest {n}") for n in range(UNANSWERED + 5)]
    with stage.switches.on("stall disk"):
        asked = [party.slash(guest, "settings me", pings=False) for guest in crowd]
        assert set(await notes(*asked)) == {say("refused-too-busy")}
    await until(lambda: not any(m.loading for each in asked for m in each.messages))
    refused = (await notes(*asked)).count(say("refused-too-busy"))
    saved = stage.ledger.rows("SELECT count(*) FROM settings WHERE owner >= ?", crowd[0].id)
    assert saved == [(len(crowd) - refused,)]
    assert refused <= 5
    await party.move()


async def test_no_token_is_used_twenty_minutes_later(stage, game):
    party = await stage.game(game, pace="live")
    await party.move(typed=True)
    stage.jump(20 * MINUTE)
    await party.move(typed=True)
    stage.jump(20 * MINUTE)
    played = party.table.played
    await stage.pass_time(5 * MINUTE)
    await party.settled(played + 1)


async def test_a_token_that_discord_disowns_is_not_tried_again(stage):
    party = await stage.game("lashtan", pace="live")
    disowned = stage.discord.faults.add(BY_TOKEN, 401, code=50027, times=99)
    await stage.pass_time(5 * MINUTE)
    await party.settled(played=1)
    assert disowned.hits == 1


async def test_a_picture_that_cannot_be_drawn_is_told_in_words(stage, game):
    party, stage.errors_expected = await stage.game(game), True
    described = party.board.attachments[0].alt.split("\n")
    with stage.switches.on("break renderer"):
        await party.move()
        assert not party.board.attachments
        assert party.board.content.count("\n") > len(described)
    await party.move()
    assert party.board.attachments


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_with_a_full_disk_a_move_is_refused_and_not_announced(stage, game):
    party, stage.errors_expected = await stage.game(game), True
    move, shown = await party.next_move(typed=True), party.board.snapshot()
    before = resource.prlimit(stage.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(stage.bot.pid, resource.RLIMIT_FSIZE, (0, before[1]))  # every write fails
    try:
        assert await notes(move()) == [say("refused-not-saved")]
    finally:
        resource.prlimit(stage.bot.pid, resource.RLIMIT_FSIZE, before)
    assert (party.table.played, party.board.id, party.board.edits) == (0, shown.id, shown.edits)
    await party.move()


async def test_a_disk_that_fills_after_a_move_does_not_flood_the_channel(stage):
    party, stage.errors_expected = await stage.game("lashtan"), True
    messages = len(party.channel.messages)
    with stage.switches.on("fill disk after telling"):
        move = (await party.next_move())()
        await until(lambda: stage.log.count("what is shown could not be saved") >= 3)
    await party.settled(played=1)
    assert len(party.channel.messages) <= messages + 1
    assert not any(message.viewer for message in move.messages)


@pytest.mark.parametrize("damage", ["'{'", "json_set(body, '$.position', json('{}'))"])
async def test_an_unreadable_table_is_set_aside_whole(stage, game, damage):
    broken, sound = await stage.game(game), await stage.game(game)
    table, stage.errors_expected = await broken.move(typed=True), True
    move, lines = await broken.next_move(typed=True), broken.lines()
    with closing(sqlite3.connect(stage.ledger.file, timeout=60)) as db, db:
        sql = f"UPDATE tables SET body = {damage} WHERE id = ? RETURNING body"
        body = db.execute(sql, [table.id]).fetchall()
    await stage.bot.restart()  # or it would play on from memory
    assert await notes(move()) == [say("refused-table-unreadable")]
    await sound.move()
    assert stage.ledger.rows("SELECT body FROM tables WHERE id = ?", table.id) == body
    assert stage.ledger.actions(table) == lines
    assert table.seed not in stage.log
    with closing(sqlite3.connect(stage.ledger.file, timeout=60)) as db, db:
        db.execute("UPDATE tables SET body = '{}' WHERE id = ?", [table.id])
    await broken.start(game)
