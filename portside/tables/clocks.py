"""Each person's clock, and when a table next needs attention. `timeouts` acts on them."""

from collections.abc import Sequence
from dataclasses import replace

from portside.games.seats import Seat
from portside.tables.news import NoticeKind
from portside.tables.players import Holiday, TurnClock
from portside.tables.setup import Pace
from portside.tables.table import Table

MINUTE = 60
HOUR = 60 * 60
DAY = 24 * 60 * 60

# The reminder comes half way through a turn.
TURN = {Pace.LIVE: 4 * MINUTE, Pace.DAILY: DAY, Pace.SLOW: 3 * DAY}
LOBBY = {Pace.LIVE: HOUR, Pace.DAILY: DAY, Pace.SLOW: 3 * DAY, Pace.UNTIMED: DAY}
ROLL_CALL = 4 * MINUTE
IDLE = 14 * DAY


def start_turn(table: Table, seats: Sequence[Seat]) -> None:
    turn = TurnClock(began=table.clock.now, played=table.played)
    for seat in seats:
        table.update_player(seat, turn=turn, previous_turn=table.players[seat].turn)


def note_activity(table: Table) -> None:
    table.clock = replace(table.clock, active_at=table.clock.now)


def suspend(table: Table, announce: bool) -> None:
    """Stop the clocks. With `announce`, the board that resumes play says so."""
    if table.ending or table.clock.suspended:
        return
    table.clock = replace(table.clock, suspended=True)
    if announce and table.started:
        table.notice(NoticeKind.RESUMED, Seat.A)


def resume(table: Table) -> None:
    table.clock = replace(table.clock, suspended=False)


def takes_holidays(table: Table) -> bool:
    running = table.started and not table.ending
    return running and table.setup.pace in (Pace.DAILY, Pace.SLOW) and not table.setup.tournament


def set_holiday(table: Table, person: int, until: float | None) -> None:
    """Stop this person's clock until an uptime, or with None let it run again."""
    if (seat := table.find(person)) is None or not takes_holidays(table):
        return
    player = table.players[seat]
    now = table.clock.now
    if holiday := player.holiday if holiday_ends(table, seat) else None:
        table.update_player(seat, holiday=replace(holiday, until=until or now + table.clock.behind))
    elif until:
        # The turn keeps what an earlier holiday gave it.
        turn = player.turn and replace(player.turn, began=counts_from(table, seat, player.turn))
        table.update_player(seat, turn=turn, holiday=Holiday(began=now, until=until))


def holiday_ends(table: Table, seat: Seat) -> float | None:
    """By the table's clock, while they are on holiday."""
    holiday = table.players[seat].holiday
    ends = holiday.until - table.clock.behind if holiday else 0
    return ends if ends > table.clock.now + 1 else None  # A second allows for rounding.


def counts_from(table: Table, seat: Seat, turn: TurnClock) -> float:
    """When the turn began, moved on by as much of it as its player spends on holiday."""
    if (holiday := table.players[seat].holiday) is None:
        return turn.began
    stopped = holiday.until - table.clock.behind - max(holiday.began, turn.began)
    return turn.began + max(stopped, 0)


def turn_ends(table: Table, seat: Seat, turn: TurnClock) -> float | None:
    allowed = TURN.get(table.setup.pace)
    return allowed and counts_from(table, seat, turn) + allowed


def deadline(table: Table, seat: Seat) -> float | None:
    turn = table.players[seat].turn
    limits = turn_ends(table, seat, turn) if turn else None, table.phase_ends
    return min((limit for limit in limits if limit is not None), default=None)


def first_deadline(table: Table) -> float | None:
    deadlines = (deadline(table, seat) for seat in table.awaited_people)
    return min((time for time in deadlines if time is not None), default=None)


def reminder(table: Table, seat: Seat) -> float | None:
    turn = table.players[seat].turn
    allowed = TURN.get(table.setup.pace)
    if turn is None or allowed is None or turn.reminded:
        return None
    return counts_from(table, seat, turn) + allowed / 2


def closes_at(table: Table) -> float:
    """Not even an untimed turn lasts for ever, whatever else its player does meanwhile."""
    if not table.started:
        return table.clock.active_at + (ROLL_CALL if table.roll_call else LOBBY[table.setup.pace])
    turns = ((seat, table.players[seat].turn) for seat in table.awaited_people)
    starts = (counts_from(table, seat, turn) for seat, turn in turns if turn)
    return min(starts, default=table.clock.active_at) + IDLE


def next_timeout(table: Table) -> float:
    times = [first_deadline(table), *(reminder(table, seat) for seat in table.awaited_people)]
    return min([closes_at(table), *(time for time in times if time is not None)])


def due(table: Table) -> float | None:
    """The uptime at which a clock or a computer next has work here. 0 is at once."""
    if table.ending or table.clock.suspended:
        return None
    if table.computers_to_act:
        return 0
    time = next_timeout(table)
    return 0 if time <= table.clock.now else time + table.clock.behind
