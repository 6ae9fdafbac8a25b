"""What a finished game means in its tournament, and where its players go next."""

from bot.messages.tournaments import pairings
from bot.messages.tournaments.bracket import side
from bot.messages.tournaments.view import TournamentView
from portside.tables.table import Table
from portside.tournaments import bracket, fixture_results, rounds
from portside.tournaments.bracket import RoundKind
from portside.tournaments.standings import standings
from portside.tournaments.tournament import Fixture


def lines(view: TournamentView, table: Table) -> list[str]:
    """The director may not have noted the result yet, so it is noted in a copy."""
    for number, round_ in enumerate(view.tournament.rounds, 1):
        for index, fixture in enumerate(round_.fixtures):
            if fixture.table == table.id and (fixture.places or not view.tournament.over):
                if fixture.places is None:
                    view = _with_result(view, index, table)
                fixture = view.tournament.rounds[number - 1].fixtures[index]
                tell = _of_knockout if view.knockout else _of_points
                channel = view.say("outcome-follow", channel=f"<#{view.tournament.channel}>")
                return [*tell(view, number, fixture), channel]
    return []


def _with_result(view: TournamentView, index: int, table: Table) -> TournamentView:
    tournament = view.tournament.model_copy(deep=True)
    fixture_results.record(tournament, tournament.rounds[-1].fixtures[index], table)
    rounds.settle(tournament)
    return TournamentView(tournament, view.say)


def _of_points(view: TournamentView, number: int, fixture: Fixture) -> list[str]:
    say = view.say
    tournament = view.tournament
    so_far = tournament.model_copy(update={"rounds": tournament.rounds[:number]})
    totals = [
        say("outcome-total", name=view.name(row.entrant), points=view.points(row.points))
        for row in standings(so_far)
        if row.entrant in fixture.seats
    ]
    lines = [say("outcome-totals", round=number, totals=totals)]
    if number == tournament.length:
        lines.append(say("outcome-next.last"))
    elif view.remaining.intersection(fixture.seats):
        lines.append(say("outcome-next.round" if tournament.length else "outcome-next.perhaps"))
    return lines


def _of_knockout(view: TournamentView, number: int, fixture: Fixture) -> list[str]:
    say = view.say
    round_ = view.tournament.rounds[number - 1]
    legs = [each for each in round_.fixtures if each.number == fixture.number]
    score = pairings.score(view, legs[: fixture.leg])
    lines = [say("outcome-score", round=view.round_name(number), score=score)]
    if following := legs[fixture.leg :]:
        leg = pairings.leg_name(legs[: fixture.leg + 1])
        names = [view.name(n) for n in following[0].seats]
        lines.append(say(f"outcome-leg.{leg}", names=names))
        if leg == "second":
            return lines
        return lines + _out(view, [n for n in fixture.seats if n not in following[0].seats])
    winner = bracket.winner(round_, legs)
    if winner is None:
        return [*lines, say("pairing-nobody")]
    if bracket.decision(round_, legs) == bracket.Decision.LOT:
        lines.append(say("outcome-lot", name=view.name(winner)))
    if bracket.kind_of(view.tournament, round_) == RoundKind.FINAL:
        return [*lines, say("tournament-champion", people=[f"**{view.name(winner)}**"])]
    lines.append(_through(view, number, winner))
    return lines + _out(view, [n for n in fixture.seats if n != winner])


def _through(view: TournamentView, number: int, winner: int) -> str:
    say = view.say
    tournament = view.tournament
    kind = bracket.kind_of(tournament, tournament.rounds[number - 1], rounds_later=1)
    sentences = [say("outcome-through", name=view.name(winner), kind=str(kind))]
    if rivals := _next_rivals(view, number, winner):
        sentences.append(say("outcome-against", rival=side(view, rivals)))
    return " ".join([*sentences, say("outcome-ping")])


def _next_rivals(view: TournamentView, number: int, winner: int) -> list[int]:
    """The one or two people of whom they will meet one, where that is known."""
    tournament = view.tournament
    if tournament.table_size > 2:
        return []
    if number < len(tournament.rounds):
        tables = (fixture.seats for fixture in tournament.rounds[number].fixtures)
        return [n for n in next((t for t in tables if winner in t), ()) if n != winner]
    ties = [tie for tie in bracket.next_ties(tournament) if [winner] in tie]
    return [n for tie in ties for each in tie for n in each if n != winner]


def _out(view: TournamentView, entrants: list[int]) -> list[str]:
    return [view.say("outcome-out", names=[view.name(n) for n in entrants])] if entrants else []
