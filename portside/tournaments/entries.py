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
    )


def join(tournament: Tournament, person: Person) -> None:
    """Sign up, or come back after a withdrawal."""
    _check_open(tournament)
    if (number := tournament.find(person.id)) is not None:
        if not tournament.entrants[number].withdrawn:
            raise refusals.AlreadyEntered
        if tournament.format == Format.KNOCKOUT:
            raise refusals.NoWayBack
        tournament.entrants[number] = Entrant(person=person)
    elif tournament.stage != Stage.SIGN_UP:
        raise refusals.TournamentStarted
    elif len(tournament.entrants) == ENTRANTS[-1]:
        raise refusals.TournamentFull(ENTRANTS[-1])
    else:
        tournament.entrants.append(Entrant(person=person))


def entry(tournament: Tournament, person: int) -> int:
    """The entrant's number of someone who is still in the tournament."""
    _check_open(tournament)
    number = tournament.find(person)
    if number is None or number not in tournament.remaining:
        raise refusals.NotEntered
    return number


def withdraw(tournament: Tournament, person: int) -> None:
    _take_out(tournament, entry(tournament, person))


def check_in_charge(tournament: Tournament, person: int, moderator: bool) -> None:
    _check_open(tournament)
    if person != tournament.organiser and not moderator:
        raise refusals.OrganiserOnly


def forget(tournament: Tournament, person: int) -> None:
    """A forgotten person's results stay, unnamed, since the others' standings rest on them."""
    if tournament.organiser == person:
        tournament.organiser = None
    if (number := tournament.find(person)) is not None:
        tournament.entrants[number].person = None
        if not (tournament.over and tournament.rounds):
            _take_out(tournament, number)


def start(tournament: Tournament) -> None:
    _check_open(tournament)
    count = len(tournament.entrants)
    if tournament.stage != Stage.SIGN_UP:
        raise refusals.TournamentStarted
    if count < ENTRANTS[0]:
        raise refusals.TooFewEntrants(ENTRANTS[0])
    tournament.stage = Stage.PLAYING
    tournament.lots("numbers").shuffle(tournament.entrants)
    if tournament.format == Format.SWISS and tournament.length is None:
        tournament.length = max(3, (count - 1).bit_length())
    elif tournament.format == Format.LEAGUE and tournament.table_size == 2:
        tournament.length = count - 1 + count % 2


def cancel(tournament: Tournament) -> None:
    _check_open(tournament)
    tournament.stage = Stage.CANCELLED


def expire(tournament: Tournament) -> None:
    if tournament.stage == Stage.SIGN_UP:
        tournament.stage = Stage.EXPIRED


def _take_out(tournament: Tournament, number: int) -> None:
    if tournament.stage == Stage.PLAYING:
        tournament.entrants[number].withdrawn = True
    else:
        del tournament.entrants[number]


def _check_open(tournament: Tournament) -> None:
    if tournament.over:
        raise refusals.TournamentOver
