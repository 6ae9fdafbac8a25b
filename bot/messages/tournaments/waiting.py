"""What people are told while a round's tables are being opened."""

from math import ceil

from bot.messages.tournaments.view import TournamentView
from portside.tournaments.pacing import seconds_to_open
from portside.tournaments.tournament import Fixture, Obstacle

WORTH_TELLING_SECONDS = 30


def for_everyone(view: TournamentView) -> list[str]:
    """It does not count down, which would cost an edit for every table."""
    tournament = view.tournament
    say = view.say
    if not (in_line := _in_line(view)):
        return []
    if not (delay := tournament.delay):
        tables = len(tournament.rounds[-1].ties)
        seconds = seconds_to_open(tables)
        first_legs = any(fixture.table is None and fixture.leg == 1 for fixture in in_line)
        if first_legs and seconds >= WORTH_TELLING_SECONDS:
            return [say("tournament-opening", tables=tables, minutes=ceil(seconds / 60))]
        return []
    lines = [say(f"tournament-delay.{delay.obstacle}", when=f"<t:{delay.until}:R>")]
    # Discord's own time replaces the estimate, since other threads may have used up its limit.
    if delay.until and len(in_line) > 1:
        last = delay.until + seconds_to_open(len(in_line))
        lines.append(say("tournament-still-to-open", tables=len(in_line), when=f"<t:{last}:R>"))
    return lines


def for_player(view: TournamentView, fixture: Fixture) -> str:
    """The lines for everyone stand above it, and name any obstacle."""
    tournament = view.tournament
    delay = tournament.delay
    if delay and delay.obstacle != Obstacle.RATE_LIMIT:
        return view.say("tournament-your-table.held")
    opened = sum(legs[0].table is not None for legs in tournament.rounds[-1].ties)
    place = _in_line(view).index(fixture) + 1
    seconds = seconds_to_open(opened + place) - seconds_to_open(opened)
    if not delay and (seconds < WORTH_TELLING_SECONDS or fixture.leg > 1):
        return view.say("tournament-you.opening")
    return view.say("tournament-your-table.in-line", place=place)


def _in_line(view: TournamentView) -> list[Fixture]:
    return [fixture for fixture in view.tournament.current if fixture.needs_opening]
