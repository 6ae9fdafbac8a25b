"""When a sign-up closes: reminders, the check-in, the start, and next week's tournament."""

from math import ceil
from typing import NamedTuple

from portside.tables.clocks import DAY, HOUR, MINUTE
from portside.tables.setup import Pace
from portside.tournaments import entries, refusals
from portside.tournaments.tournament import ENTRANTS, CheckIn, Entrant, Stage, Tournament

WEEK = 7 * DAY
SIGN_UP = 30 * DAY  # A sign-up with no time stays open for this long.
FURTHEST_DAYS = 60
REMINDER = HOUR
CHECK_IN = 10 * MINUTE
SHORTEST_CHECK_IN = 5 * MINUTE
# A start that is later than this would take people by surprise.
LATEST_START = {Pace.LIVE: 15 * MINUTE, Pace.DAILY: DAY, Pace.SLOW: DAY}
THIN_WEEKS = 2  # A weekly tournament stops after finding too few people this often in a row.


class Now(NamedTuple):
    unix: float
    uptime: float


def set_time(tournament: Tournament, starts_at: int | None, weekly: bool, now: Now) -> None:
    tournament.opened_at = now.uptime
    if starts_at is None:
        if weekly:
            raise refusals.WeeklyNeedsTime
        return
    if starts_at <= now.unix:
        raise refusals.TimeHasPassed
    if starts_at > now.unix + FURTHEST_DAYS * DAY:
        raise refusals.TimeTooFar(FURTHEST_DAYS)
    tournament.starts_at = starts_at
    tournament.weekly = weekly
    tournament.reminded = starts_at - now.unix <= REMINDER  # Whoever joins now needs no reminder.


def press_start(tournament: Tournament, person: int, now: Now) -> None:
    """At live pace, those who have not been seen lately are first asked to check in."""
    entries.check_can_start(tournament)
    if (number := tournament.find(person)) is not None:
        tournament.entrants[number].seen_at = now.unix
    if tournament.pace != Pace.LIVE or all(_is_here(each, now) for each in tournament.entrants):
        entries.start(tournament)
    elif tournament.check_in:
        raise refusals.StillCheckingIn
    elif tournament.starts_at:
        raise refusals.StartsAtItsTime
    else:
        _open_check_in(tournament, now)


def advance(tournament: Tournament, now: Now) -> None:
    """Do whatever the time calls for."""
    if tournament.stage != Stage.SIGN_UP:
        return
    time = tournament.check_in.until if tournament.check_in else tournament.starts_at
    if time is None:
        if now.uptime >= tournament.opened_at + SIGN_UP:
            tournament.stage = Stage.EXPIRED
    elif now.unix > time + LATEST_START[tournament.pace]:
        _postpone(tournament, now)
    elif tournament.check_in:
        _close_check_in(tournament, tournament.check_in, now)
    elif tournament.pace == Pace.LIVE and now.unix >= time - CHECK_IN:
        _open_check_in(tournament, now)
    elif now.unix >= time:
        _start_with(tournament, tournament.entrants)
    elif now.unix >= time - REMINDER:
        tournament.reminded = True


def seconds_to_wait(tournament: Tournament, now: Now) -> float:
    """Waits run on uptime, which an outage stops, so the date is looked at every minute."""
    until = tournament.check_in.until if tournament.check_in else None
    times = [time for time in (tournament.starts_at, until) if time]
    if not times:
        return tournament.opened_at + SIGN_UP - now.uptime
    return min([MINUTE, *(time - now.unix for time in times if time > now.unix)])


def next_week(ended: Tournament, unix: float, seed: str) -> Tournament | None:
    """The sign-up that follows a weekly tournament, unless that was the last."""
    if not (ended.starts_at and goes_on(ended)):
        return None
    return Tournament(
        server=ended.server,
        channel=ended.channel,
        locale=ended.locale,
        name=ended.name,
        game_name=ended.game_name,
        options=ended.options,
        format=ended.format,
        table_size=ended.table_size,
        pace=ended.pace,
        organiser=ended.organiser,
        seed=seed,
        length=ended.chosen_length,
        chosen_length=ended.chosen_length,
        starts_at=_next_time(ended.starts_at, unix),
        weekly=True,
        thin_weeks=ended.thin_weeks + 1 if ended.stage == Stage.TOO_FEW else 0,
    )


def goes_on(ended: Tournament) -> bool:
    one_more_try = ended.stage == Stage.TOO_FEW and ended.thin_weeks + 1 < THIN_WEEKS
    return ended.weekly and (ended.stage == Stage.FINISHED or one_more_try)


def _next_time(last: int, unix: float) -> int:
    """The same time in a later week, far enough off for people to join and be reminded."""
    return last + WEEK * max(1, ceil((unix + REMINDER - last) / WEEK))


def _is_here(entrant: Entrant, now: Now) -> bool:
    return entrant.here or now.unix - entrant.seen_at <= CHECK_IN


def _open_check_in(tournament: Tournament, now: Now) -> None:
    until = max(tournament.starts_at or 0, ceil(now.unix + SHORTEST_CHECK_IN))
    tournament.check_in = CheckIn(opened_at=now.uptime, until=until)
    for entrant in tournament.entrants:
        entrant.here = _is_here(entrant, now)


def _close_check_in(tournament: Tournament, check_in: CheckIn, now: Now) -> None:
    here = [entrant for entrant in tournament.entrants if entrant.here]
    all_here = len(here) == len(tournament.entrants) >= ENTRANTS[0]
    if all_here and now.unix >= (tournament.starts_at or 0):
        _start_with(tournament, here)
    elif now.unix >= check_in.until:
        # Nobody could check in while the bot was down, so that time is given back.
        owed = round(check_in.opened_at + SHORTEST_CHECK_IN - now.uptime)
        if owed > 0:
            check_in.until = ceil(now.unix + owed)
        else:
            _start_with(tournament, here)


def _start_with(tournament: Tournament, entrants: list[Entrant]) -> None:
    if len(entrants) >= ENTRANTS[0]:
        tournament.entrants = entrants
        entries.start(tournament)
    elif tournament.starts_at:
        tournament.stage = Stage.TOO_FEW
    else:
        _drop_check_in(tournament)


def _postpone(tournament: Tournament, now: Now) -> None:
    """A weekly tournament waits for its next time, and any other for someone to press Start."""
    missed = tournament.starts_at
    tournament.starts_at = _next_time(missed, now.unix) if missed and tournament.weekly else None
    tournament.opened_at = now.uptime
    tournament.reminded = False
    tournament.postponements += 1
    _drop_check_in(tournament)


def _drop_check_in(tournament: Tournament) -> None:
    tournament.check_in = None
    for entrant in tournament.entrants:
        entrant.here = False
