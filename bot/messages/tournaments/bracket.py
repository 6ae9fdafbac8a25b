"""The rounds of a knockout that are still to come, and who may meet whom in them."""

from bot.messages.tournaments import pairings
from bot.messages.tournaments.view import TournamentView
from portside.tournaments import bracket
from portside.tournaments.bracket import RoundKind


def rounds_ahead(view: TournamentView, most: int) -> list[str]:
    """The next round, with so many of its ties at most, and the final if that follows it."""
    tournament = view.tournament
    say = view.say
    number = len(tournament.rounds)
    round_ = tournament.rounds[-1]
    if tournament.over or bracket.kind_of(tournament, round_) == RoundKind.FINAL:
        return []
    if not (ties := bracket.next_ties(tournament)):
        return [say("bracket-drawn-again")] if tournament.table_size == 2 else _winners(view, 1)
    if len(ties) > most:
        return []
    lines = [f"**{view.round_name(number, rounds_later=1)}**"]
    lines += ["▫️ " + pairings.versus(view, *(side(view, each) for each in tie)) for tie in ties]
    return lines + _winners(view, 2) if len(ties) == 2 else lines


def side(view: TournamentView, entrants: list[int]) -> str:
    """Whoever is through, or the two who are playing for the place."""
    names = [view.name(n) for n in entrants]
    return view.say("bracket-either", one=names[0], other=names[1]) if names[1:] else names[0]


def _winners(view: TournamentView, rounds_later: int) -> list[str]:
    name = view.round_name(len(view.tournament.rounds), rounds_later)
    return [f"**{name}**", view.say("bracket-winners")]
