"""What people are told while a round's tables are being opened."""

from math import ceil

from bot.messages.tournaments.view import TournamentView
from portside.tournaments.pacing import seconds_to_open
from portside.tournaments.tournament import Fixture, Obstacle

WORTH_TELLING_SECONDS = 30


def for_everyone(view: TournamentView) -> list[str]:
    """It does not count down, which would cost an edit for every table."""
    tournament = view.tournament
    if all(fixture.table for fixture in tournament.current):
        return []
    lines = []
    tables = len(tournament.rounds[-1].ties)
    first_legs = any(fixture.table is None and fixture.leg == 1 for fixture in tournament.current)
    if first_legs and (seconds := seconds_to_open(tables)) >= WORTH_TELLING_SECONDS:
        lines.append(view.say("tournament-opening", tables=tables, minutes=ceil(seconds / 60)))
    if delay := tournament.delay:
        lines.append(view.say(f"tournament-delay.{delay.obstacle}", when=f"<t:{delay.until}:R>"))
    return lines


def for_player(view: TournamentView, fixture: Fixture) -> str:
    """The lines for everyone stand above it, and name any obstacle."""
    tournament = view.tournament
    delay = tournament.delay
    if delay and delay.obstacle != Obstacle.RATE_LIMIT:
        return view.say("tournament-your-table.held")
    fixtures = tournament.rounds[-1].fixtures
    opened = sum(each.table is not None for each in fixtures)
    in_line = [each for each in tournament.current if each.table is None]
    place = in_line.index(fixture) + 1
    if (
        not delay
        and seconds_to_open(opened + place) - seconds_to_open(opened) < WORTH_TELLING_SECONDS
    ):
        return view.say("tournament-you.opening")
    return view.say("tournament-your-table.in-line", place=place)
