"""The line that a table's thread is made from, and that thread's name."""

from bot.messages.message import Message
from bot.messages.tournaments.view import TournamentView
from portside.tournaments.pairing.knockout import ordinary_legs
from portside.tournaments.tournament import Fixture


def line(view: TournamentView, fixture: Fixture, named: bool) -> Message:
    return Message([_label(view, fixture, [view.name(n) for n in fixture.seats if named])])


def thread_name(view: TournamentView, fixture: Fixture, named: bool) -> str:
    return _label(view, fixture, [view.name(n, plain=True) for n in fixture.seats if named])


def _label(view: TournamentView, fixture: Fixture, names: list[str]) -> str:
    """A table with no names goes by its number."""
    rounds = view.tournament.rounds
    first = next(each for each in rounds[-1].fixtures if each.number == fixture.number)
    legs = ordinary_legs(first) if view.knockout else 1
    leg = "decider" if fixture.leg > legs else "only" if legs == 1 else f"leg{fixture.leg}"
    return view.say("tournament-table", round=len(rounds), leg=leg, names=names or [fixture.number])
