"""What happens when time runs out: reminders, missed turns, and the closing of idle tables."""

from dataclasses import replace

from portside.games.seats import Seat
from portside.tables import clocks, ending, seating, starting
from portside.tables.news import NoticeKind
from portside.tables.phases.current import phase_of
from portside.tables.players import MISSES_UNTIL_AWAY
from portside.tables.setup import Pace
from portside.tables.table import Ending, Table


def expire(table: Table) -> None:
    if table.ending or table.clock.suspended:
        return
    if _has_come(table, clocks.closes_at(table)) and clocks.first_deadline(table) is None:
        _close(table)
        return
    for seat in table.awaited_people:
        turn = table.players[seat].turn
        if _has_come(table, clocks.deadline(table, seat)):
            _miss(table, seat)
        elif turn and _has_come(table, clocks.reminder(table, seat)):
            table.update_player(seat, turn=replace(turn, reminded=True))
            table.notice(NoticeKind.REMINDED, seat)
    seating.settle_proposals(table)


def excuse(table: Table) -> None:
    """The table has been out of reach for an unknown time, so its clocks begin again."""
    if table.ending:
        return
    clocks.note_activity(table)
    if table.started:
        phase_of(table).begin(table, afresh=True)
        clocks.start_turn(table, table.awaited_people)
    clocks.suspend(table, announce=True)


def is_yet_to_show(table: Table, seat: Seat) -> bool:
    """A live tournament waits for its slowest table, so there one missed first turn is enough."""
    live_tournament = table.setup.tournament is not None and table.setup.pace == Pace.LIVE
    return live_tournament and not table.players[seat].own_turns


def _has_come(table: Table, time: float | None) -> bool:
    return time is not None and time <= table.clock.now


def _miss(table: Table, seat: Seat) -> None:
    """Being cut off by a phase's overall limit is not held against anyone."""
    cut_off = _has_come(table, table.phase_ends)
    player = table.players[seat]
    misses = player.misses + (not cut_off)
    untouched = player.turn is not None and player.turn.played == table.played
    if untouched and not cut_off and is_yet_to_show(table, seat):
        misses = MISSES_UNTIL_AWAY
    table.update_player(seat, late=True, misses=misses)
    if table.players[seat].away:
        table.notice(NoticeKind.AWAY, seat)
    else:
        table.notice(phase_of(table).late_notice, seat)


def _close(table: Table) -> None:
    """Those who kept others waiting are placed last, and the others keep their result."""
    if not table.started:
        starting.time_is_up(table)
        return
    seats = list(table.people)
    if len(seats) == 1 and ending.has_outlasted(table, seats[0]):
        ending.award(table, Ending.CLAIMED)
        return
    awaited = table.awaited_people
    turns = {seat: table.players[seat].turn for seat in awaited}
    stalled = [
        s for s, turn in turns.items() if turn and _has_come(table, turn.began + clocks.IDLE)
    ]
    if not stalled or stalled == table.present:
        table.end(Ending.EXPIRED)
        return
    for seat in stalled:
        table.update_player(seat, misses=MISSES_UNTIL_AWAY)
    table.end(Ending.FORFEITED)
