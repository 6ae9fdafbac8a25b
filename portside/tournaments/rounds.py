"""From one round to the next."""

from portside.tournaments.pairing import groups, knockout, league, swiss
from portside.tournaments.pairing_history import History
from portside.tournaments.tournament import Fixture, Format, Round, Stage, Tournament


def settle(tournament: Tournament) -> None:
    """Settle what follows from the results so far, short of a new round."""
    if tournament.format == Format.KNOCKOUT and tournament.rounds:
        knockout.settle(tournament)


def walk_over(tournament: Tournament, fixture: Fixture) -> None:
    """Take the withdrawn from a fixture that has no table yet. Someone left alone has won it."""
    staying = tuple(n for n in fixture.seats if not tournament.entrants[n].withdrawn)
    if len(staying) > 1:
        fixture.seats = staying
    else:
        fixture.places = tuple(1 if n in staying else None for n in fixture.seats)


def needs_round(tournament: Tournament) -> bool:
    return tournament.stage == Stage.PLAYING and not tournament.current


def next_round(tournament: Tournament) -> Round | None:
    """The next round, or None if the tournament is complete. It is slow, so a worker runs it."""
    people = tournament.remaining
    if len(people) < 2 or len(tournament.rounds) == tournament.length:
        return None
    if tournament.is_round_robin:
        return league.pair(tournament)
    history = History(tournament)
    lots = tournament.lots()
    if tournament.format == Format.KNOCKOUT:
        return knockout.pair(tournament, history)
    if tournament.table_size == 2:
        return swiss.pair(tournament, history)
    lots.shuffle(people)
    if tournament.format == Format.SWISS:
        people.sort(key=lambda n: -history.points[n])
        return Round.of(groups.seat(people, history, history.points, lots), [])
    unmet = {n: sum(not history.met[n][other] for other in people) - 1 for n in people}
    if not any(unmet.values()):
        return None
    people.sort(key=lambda n: -unmet[n])
    return Round.of(groups.seat(people, history, [0] * len(history.points), lots), [])


def begin(tournament: Tournament, round_: Round | None) -> None:
    tournament.cancel_votes = None
    if round_ is None:
        tournament.stage = Stage.FINISHED
    else:
        tournament.rounds.append(round_)
