"""Sitting down, standing up, and starting the game."""

import secrets
from dataclasses import replace

from portside.games.game import AnyGame, AnyState
from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.match import Match
from portside.tables.news import NoticeKind
from portside.tables.players import Person, Player
from portside.tables.refusals import (
    AlreadySeated,
    AlreadyStarted,
    ComputersAreCasual,
    Stale,
    TableFull,
    TooFewPlayers,
)
from portside.tables.table import Ending, Table, new_id


def join(table: Table, game: AnyGame, person: Person) -> None:
    _check_lobby(table)
    if table.find(person.id) is not None:
        raise AlreadySeated
    _seat(table, game, Player(person=person))


def leave(table: Table, person: int) -> None:
    _check_lobby(table)
    _unseat(table, table.seat_of(person))
    if not table.people:
        table.end(Ending.DESERTED)


def computers(table: Table) -> int:
    return len(table.players) - len(table.people)


def add_computers(table: Table, game: AnyGame, person: int, count: int) -> None:
    """The game starts if they fill the table."""
    _check_seated(table, person)
    for _ in range(count):
        _seat(table, game, Player(level=table.setup.level))
    if len(table.players) == game.players[-1]:
        start(table, game, person)


def change_computers(table: Table, game: AnyGame, person: int, before: int, after: int) -> None:
    """Naming the count before makes a button that is pressed twice act once."""
    _check_seated(table, person)
    if computers(table) != before:
        raise Stale
    if after > before:
        add_computers(table, game, person, after - before)
    else:
        _unseat(table, max(seat for seat in table.seats if seat not in table.people))


def set_rated(table: Table, person: int, rated: bool) -> None:
    _check_seated(table, person)
    if rated and computers(table):
        raise ComputersAreCasual
    if rated == table.setup.rated:
        raise Stale
    table.setup = replace(table.setup, rated=rated)


def start(table: Table, game: AnyGame, person: int) -> None:
    """Seats are drawn by lot."""
    _check_seated(table, person)
    table.players = tuple(secrets.SystemRandom().sample(table.players, len(table.players)))
    begin(table, game)


def begin(table: Table, game: AnyGame, seed: str | None = None) -> None:
    """Start with the seats as they are."""
    if len(table.players) not in game.players:
        raise TooFewPlayers(game.players[0])
    seed = seed or secrets.token_hex(16)
    table.started_match = Match(game=game, seed=seed, base=first_state(table, game, seed))
    table.decision = new_id()
    table.notice(NoticeKind.BEGAN, Seat.A)
    table.ping()
    clocks.note_activity(table)
    clocks.open_auction(table)
    clocks.start_turn(table, table.awaited_people)


def first_state(table: Table, game: AnyGame, seed: str) -> AnyState:
    setup, players = table.setup, len(table.players)
    options = game.options.model_validate(setup.options)
    if setup.start is None:
        return AnyState(game.set_up(options, players, seed))
    return AnyState(game.restore(options, players, seed, setup.start))


def _seat(table: Table, game: AnyGame, player: Player) -> None:
    if len(table.players) == game.players[-1]:
        raise TableFull(len(table.players))
    table.players += (player,)


def _unseat(table: Table, seat: Seat) -> None:
    table.players = table.players[:seat] + table.players[seat + 1 :]


def _check_seated(table: Table, person: int) -> None:
    _check_lobby(table)
    table.seat_of(person)


def _check_lobby(table: Table) -> None:
    table.check_open()
    if table.started:
        raise AlreadyStarted
