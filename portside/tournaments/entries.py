"""Setting a tournament up, and people coming and going."""

from typing import Any

from portside.games.game import AnyGame
from portside.tables.players import Person
from portside.tables.setup import Pace
from portside.tournaments import refusals
from portside.tournaments.tournament import (
    ENTRANTS,
    MAX_NAME,
    ROUNDS,
    Entrant,
    Format,
    Stage,
    Tournament,
)


def create(
    game: AnyGame,
    options: dict[str, Any],
    format_: Format,
    organiser: int,
    seed: str,
    *,
    pace: Pace,
    table_size: int = 2,
    rounds: int | None = None,
    name: str = "",
) -> Tournament:
    name = " ".join(name.split())
    if table_size not in game.players:
        raise refusals.BadTableSize(game.players[0], game.players[-1])
    if rounds is not None and format_ != Format.SWISS:
        raise refusals.RoundsAreForSwiss
    if rounds is not None and rounds not in ROUNDS:
        raise refusals.BadRounds(ROUNDS[-1])
    if pace == Pace.UNTIMED:
        raise refusals.TournamentNeedsClock
    if len(name) > MAX_NAME:
        raise refusals.NameTooLong(MAX_NAME)
    return Tournament(
        name=name,
        game_name=game.name,
        options=options,
        format=format_,
        table_size=table_size,
        pace=pace,
        organiser=organiser,
        seed=seed,
        length=rounds,
        chosen_length=rounds,
    )


def join(tournament: Tournament, person: Person, now: float = 0) -> None:
    """Sign up, check in, come late, or come back after a withdrawal. `now` is a Unix time."""
    check_open(tournament)
    number = tournament.find(person.id)
    if number is not None and not tournament.entrants[number].withdrawn:
        _check_awaited(tournament, tournament.entrants[number])
    else:
        _check_admitted(tournament, person.id)
    entrant = Entrant(person=person, seen_at=now, here=tournament.check_in is not None)
    if number is not None:
        tournament.entrants[number] = entrant
    elif len(tournament.entrants) == ENTRANTS[-1]:
        raise refusals.TournamentFull(ENTRANTS[-1])
    else:
        tournament.entrants.append(entrant)


def takes_latecomers(tournament: Tournament) -> bool:
    running_swiss = tournament.stage == Stage.PLAYING and tournament.format == Format.SWISS
    return running_swiss and len(tournament.rounds) != tournament.length


def entry(tournament: Tournament, person: int) -> int:
    """The entrant's number of someone who is still in the tournament."""
    check_open(tournament)
    number = tournament.find(person)
    if number is None or number not in tournament.remaining:
        raise refusals.NotEntered
    return number


def withdraw(tournament: Tournament, person: int) -> None:
    take_out(tournament, entry(tournament, person))


def drop(tournament: Tournament, people: list[int]) -> None:
    """These people have left the server."""
    check_open(tournament)
    for person in people:
        if (number := tournament.find(person)) is not None:
            take_out(tournament, number)


def forget(tournament: Tournament, person: int) -> None:
    """A forgotten person's results stay, unnamed, since the others' standings rest on them."""
    if tournament.organiser == person:
        tournament.organiser = None
    for people in (tournament.removed, tournament.referees):
        people[:] = [other for other in people if other != person]
    for notice in tournament.notices:
        notice.people = [other for other in notice.people if other != person]
        if notice.by == person:
            notice.by = None
    if (number := tournament.find(person)) is not None:
        tournament.entrants[number].person = None
        if not (tournament.over and tournament.rounds):
            take_out(tournament, number)


def check_can_start(tournament: Tournament) -> None:
    check_open(tournament)
    if tournament.stage != Stage.SIGN_UP:
        raise refusals.TournamentStarted
    if len(tournament.entrants) < ENTRANTS[0]:
        raise refusals.TooFewEntrants(ENTRANTS[0])


def start(tournament: Tournament) -> None:
    check_can_start(tournament)
    count = len(tournament.entrants)
    tournament.stage = Stage.PLAYING
    tournament.check_in = None
    tournament.lots("numbers").shuffle(tournament.entrants)
    if tournament.format == Format.SWISS and tournament.length is None:
        tournament.length = max(3, (count - 1).bit_length())
    elif tournament.is_round_robin:
        tournament.length = count - 1 + count % 2


def cancel(tournament: Tournament) -> None:
    check_open(tournament)
    tournament.stage = Stage.CANCELLED


def take_out(tournament: Tournament, number: int) -> None:
    if tournament.stage == Stage.PLAYING:
        tournament.entrants[number].withdrawn = True
    else:
        del tournament.entrants[number]


def check_open(tournament: Tournament) -> None:
    if tournament.over:
        raise refusals.TournamentOver


def _check_awaited(tournament: Tournament, entrant: Entrant) -> None:
    if tournament.check_in is None:
        raise refusals.AlreadyEntered
    if entrant.here:
        raise refusals.AlreadyHere


def _check_admitted(tournament: Tournament, person: int) -> None:
    if person in tournament.removed:
        raise refusals.RemovedFromTournament
    if tournament.stage == Stage.SIGN_UP:
        return
    if tournament.find(person) is None and tournament.format != Format.SWISS:
        raise refusals.TournamentStarted
    if tournament.format == Format.KNOCKOUT:
        raise refusals.NoWayBack
    if len(tournament.rounds) == tournament.length:
        raise refusals.NoRoundLeft
    if person in tournament.referees:
        raise refusals.RefereedTournament
