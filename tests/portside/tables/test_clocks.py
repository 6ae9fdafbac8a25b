"""Time runs only while someone could play, and nothing that they do alone winds it back."""

import sqlite3
from functools import partial
from types import SimpleNamespace

import pytest

from portside.games.seats import Seat
from portside.registry import GAMES
from portside.tables import clocks, lobby, seating, uptime
from portside.tables.clocks import DAY, MINUTE
from portside.tables.news import Actor, NoticeKind, Played
from portside.tables.refusals import NotSaved, TooLateToUndo, TooManyUndos
from portside.tables.setup import Pace, Setup
from portside.tables.table import Ending
from portside.tables.undo import MAX_REOPENINGS, undo
from tests.portside.tables.engine import PEOPLE, SERVER

ADA, BO, CY, DI, _ = PEOPLE


@pytest.fixture
async def game(engine):
    """A move is a whole turn, and can be undone."""
    return await engine.game("cartagena", people=2, variant="tortuga", moves_per_turn=1)


@pytest.fixture
def monotonic(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(uptime, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


async def misses(game):
    return [player.misses for player in (await game.table()).players]


async def test_a_reminder_comes_half_way_and_a_computer_moves_at_the_end(engine, game):
    await engine.wait(119)
    assert (await game.table()).news[-1].kind == NoticeKind.BEGAN
    await engine.wait(2)
    assert (await game.table()).news[-1].kind == NoticeKind.REMINDED
    await engine.wait(120)
    table = await game.table()
    assert (table.news[-1].actor, table.waiting_for) == (Actor.CLOCK, (Seat.B,))
    assert await misses(game) == [1, 0]


async def test_moving_and_undoing_gains_no_time(engine, game):
    await engine.wait(200)
    await game.move()
    await game.do(undo, ADA)
    await engine.wait(41)
    assert await misses(game) == [1, 0]


async def test_a_move_stands_once_its_turns_time_is_over(engine, game):
    await engine.wait(200)
    await game.move()
    await engine.wait(41)
    with pytest.raises(TooLateToUndo):
        await game.do(undo, ADA)


async def test_undoing_cannot_ping_the_next_player_without_end(game):
    for _ in range(MAX_REOPENINGS):
        await game.move()
        await game.do(undo, ADA)
    await game.move()
    with pytest.raises(TooManyUndos):
        await game.do(undo, ADA)


async def test_an_undo_drops_only_the_undone_move_from_the_news(engine):
    game = await engine.game("cartagena", people=2, variant="tortuga")
    await game.turn()
    kept = (await game.move()).played
    await game.move()
    *earlier, notice = (await game.do(undo, BO)).news
    assert [item.number for item in earlier if isinstance(item, Played)] == [*range(1, kept + 1)]
    assert notice.undone.played == kept


async def test_joining_and_leaving_does_not_keep_a_lobby_open(engine):
    setup = Setup(game="lashtan", options={}, pace=Pace.LIVE)
    rules = GAMES["lashtan"]
    table = await engine.tables.open(setup, SERVER, 1, partial(lobby.join, game=rules, person=ADA))
    await engine.wait(50 * MINUTE)
    await engine.tables.change(table.id, partial(lobby.join, game=rules, person=BO))
    await engine.tables.change(table.id, partial(lobby.leave, person=BO.id))
    await engine.wait(10 * MINUTE + 1)
    assert (await engine.tables.get(table.id)).ending == Ending.EXPIRED


async def test_a_suspended_table_keeps_the_time_that_was_left(engine, game):
    await engine.wait(200)
    await engine.tables.suspend(game.id, announce=True)
    await engine.wait(15 * DAY)
    await engine.tables.resume(game.id)
    await engine.wait(39)
    assert await misses(game) == [0, 0]
    await engine.wait(2)
    assert await misses(game) == [1, 0]


async def test_nobody_is_late_at_a_table_found_to_be_out_of_reach(engine, game):
    async def unreachable(table):
        return False

    engine.scheduler.is_reachable = unreachable
    await engine.wait(241)
    table = await game.table()
    assert table.clock.suspended and await misses(game) == [0, 0]
    assert clocks.first_deadline(table) == table.clock.now + 240


async def test_someone_back_at_a_paused_table_has_a_whole_turn(engine, game):
    while (await game.table()).present:
        await engine.wait(241)
    await engine.wait(DAY)
    paused = await game.table()
    table = await game.do(seating.come_back, paused.people[paused.waiting_for[0]])
    assert clocks.first_deadline(table) == table.clock.now + 240


async def test_a_newcomer_to_a_paused_auction_is_not_cut_off(engine):
    game = await engine.game("lashtan", channel=2)
    while not (table := await game.move()).in_auction:
        assert not table.ending

    def all_go(draft):
        for person in draft.people.values():
            seating.mark_gone(draft, person.id)

    await engine.tables.change(game.id, all_go)
    await engine.wait(DAY)
    table = await game.do(seating.propose, PEOPLE[4], True, table.waiting_for[0], DI)
    table = await game.do(seating.agree, DI, table.seat_proposal.id)
    assert table.auction.ends > table.clock.now + 240


async def test_only_time_that_the_connection_confirms_is_counted(engine, monotonic):
    for second in (0, 41, 82, 3600, 3641):
        monotonic.now = second
        engine.clock.heard()
    assert engine.clock.confirmed == 3 * 41


async def test_time_stands_still_while_nothing_can_be_saved(engine, game, monotonic, monkeypatch):
    async def full_disk(writes):
        raise sqlite3.OperationalError

    async def run_for(seconds):
        for _ in range(seconds // 10):
            monotonic.now += 10
            engine.clock.heard()
            await engine.clock.tick()

    with monkeypatch.context() as patch:
        patch.setattr(engine.database, "commit", full_disk)
        with pytest.raises(NotSaved):
            await game.move()
        await run_for(600)
    await run_for(60)
    assert 0 < engine.clock.confirmed <= 60
