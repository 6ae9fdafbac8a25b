"""Deadlines. They are times in a table's row, and a sweeper finds those that have come."""

from collections.abc import Sequence

from portside.games.seats import Seat
from portside.tables.happenings import Happening
from portside.tables.table import Ending, Pace, Table

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60

TURN = {Pace.LIVE: 4 * MINUTE, Pace.DAILY: DAY}  # the reminder comes half way
LOBBY = {Pace.LIVE: HOUR, Pace.DAILY: DAY, Pace.UNTIMED: DAY}
IDLE = 14 * DAY
AUCTION_TURNS = 3
MAX_HAGGLES = 500
GRACE = 15  # for people to answer before a computer closes a deal


def call(table: Table, seats: Sequence[Seat]) -> None:
    """Start waiting for these people: they get a new board, a ping and a fresh clock."""
    if seats:
        _ping(table, seats)
        table.reminded = False
        table.deadline = table.now + TURN[table.pace] if table.pace in TURN else None
    if not table.awaited_people:
        table.deadline = None
    elif table.auction_ends is not None:
        table.deadline = min(table.deadline or table.auction_ends, table.auction_ends)


def restart(table: Table) -> None:
    """A fresh clock, with no ping, for someone who has just moved and is to move again."""
    if table.pace in TURN:
        table.deadline, table.reminded = table.now + TURN[table.pace], False


def open_auction(table: Table) -> None:
    timed = table.in_auction and table.pace in TURN
    table.auction_ends = table.now + AUCTION_TURNS * TURN[table.pace] if timed else None
    table.haggles = 0


def count_haggle(table: Table) -> None:
    table.haggles += 1
    if table.haggles == MAX_HAGGLES:
        table.auction_ends = table.now


def closes_at(table: Table) -> float:
    return table.active_at + (IDLE if table.started else LOBBY[table.pace])


def grace_ends(table: Table) -> float:
    """Someone who is alone with computers, and spoke last, needs no time to answer."""
    return 0 if table.present == [table.haggled_by] else table.haggled_at + GRACE


def alarm(table: Table) -> float:
    """When `ring` next has something to do."""
    if table.deadline is None:
        return closes_at(table)
    early = 0 if table.reminded else TURN.get(table.pace, 0) / 2
    return min(closes_at(table), table.deadline - early)


def due(table: Table) -> float | None:
    if table.ending:
        return None
    if table.awaited_computers:
        # 0 for at once, since the clock steps back a little after a crash.
        return min(alarm(table), grace_ends(table) if table.holding else 0)
    return alarm(table)


def ring(table: Table) -> None:
    if table.ending or table.now < alarm(table):
        return
    late = table.awaited_people
    cut_off = table.auction_ends is not None and table.now >= table.auction_ends
    if table.deadline is None or table.now >= closes_at(table):
        table.end(Ending.EXPIRED)
    elif table.now < table.deadline:
        table.reminded = True
        _ping(table, late)
        for seat in late:
            table.notice(Happening.REMINDED, seat)
    elif not cut_off and table.display.posted < max(table.players[seat].called for seat in late):
        restart(table)  # the channel could not be told, so nobody is late
    else:
        for seat in late:
            _miss(table, seat, counts=not cut_off)
        table.deadline, table.holding = None, False


def _miss(table: Table, seat: Seat, counts: bool) -> None:
    player = table.players[seat]
    player.late = True
    player.misses += counts
    late = Happening.SILENT if table.in_auction else Happening.LATE
    table.notice(Happening.AWAY if player.away else late, seat)


def _ping(table: Table, seats: Sequence[Seat]) -> None:
    table.call = table.version
    for seat in seats:
        table.players[seat].called = table.version
