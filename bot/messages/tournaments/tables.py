"""The line that a table's thread is made from, and that thread's name."""

from bot.messages.message import Message
from bot.messages.tournaments.view import TournamentView
from portside.tournaments.pairing.knockout import ordinary_legs
from portside.tournaments.tournament import Match


def line(view: TournamentView, match: Match, named: bool) -> Message:
    return Message([_label(view, match, [view.name(n) for n in match.seats if named])])


def thread_name(view: TournamentView, match: Match, named: bool) -> str:
    return _label(view, match, [view.name(n, plain=True) for n in match.seats if named])


def _label(view: TournamentView, match: Match, names: list[str]) -> str:
    """A table with no names goes by its number."""
    rounds = view.tournament.rounds
    first = next(each for each in rounds[-1].matches if each.number == match.number)
    legs = ordinary_legs(first) if view.knockout else 1
    leg = "decider" if match.leg > legs else "only" if legs == 1 else f"leg{match.leg}"
    return view.say("tournament-table", round=len(rounds), leg=leg, names=names or [match.number])
