"""The line that a pairing's thread is made from, and that thread's name."""

from bot.messages.message import Message
from bot.messages.tournaments.view import TournamentView
from portside.tournaments.tournament import Fixture


def line(view: TournamentView, fixture: Fixture, named: bool) -> Message:
    return Message([_label(view, fixture, [view.name(n) for n in fixture.seats if named])])


def thread_name(view: TournamentView, fixture: Fixture, named: bool) -> str:
    return _label(view, fixture, [view.name(n, plain=True) for n in fixture.seats if named])


def _label(view: TournamentView, fixture: Fixture, names: list[str]) -> str:
    """A pairing with no names goes by its number."""
    round_ = view.round_name(len(view.tournament.rounds))
    return view.say("tournament-thread", round=round_, names=names or [fixture.number])
