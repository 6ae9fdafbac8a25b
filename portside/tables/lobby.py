"""Sitting down, standing up, and setting the game up. `starting` says when it begins."""

import secrets
from dataclasses import replace

from portside.games.game import AnyGame, AnyState
from portside.games.refusals import Refusal
from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.match import Match
from portside.tables.news import NoticeKind
from portside.tables.phases.current import phase_of
from portside.tables.players import Guest, Person, Player
from portside.tables.refusals import (
    AlreadySeated,
    AlreadyStarted,
    ComputersAreCasual,
    Stale,
    TableFull,
    TooFewPlayers,
)
from portside.tables.requests import Answer, Topic
from portside.tables.setup import Pace
from portside.tables.table import Ending, Table, new_id


class NotInvited(Refusal):
    pass


class WasRemoved(Refusal):
    pass


def join(table: Table, game: AnyGame, person: Person) -> None:
    check_lobby(table)
    if table.find(person.id) is not None:
        raise AlreadySeated
    if status(table, person.id) == "removed":
        raise WasRemoved
    if table.setup.private and table.players and status(table, person.id) is None:
        raise NotInvited
    if table.people and not table.setup.tournament:
        hosts = tuple(host.id for host in table.people.values())
        table.note(Answer(person.id, Topic.PLAY, yes=True, hosts=hosts))
        note_guest(table, Guest(person=person, status="joined", version=table.version))
    _seat(table, game, Player(person=person, seen_at=table.clock.now))


def leave(table: Table, person: int) -> None:
    check_lobby(table)
    _unseat(table, table.seat_of(person))
    if not table.people:
        table.end(Ending.DESERTED)


def status(table: Table, person: int) -> str | None:
    return next((guest.status for guest in table.guests if guest.person.id == person), None)


def note_guest(table: Table, guest: Guest) -> None:
    table.guests = (*(g for g in table.guests if g.person.id != guest.person.id), guest)


def invited(table: Table) -> list[Guest]:
    """The guests who have yet to answer."""
    return [guest for guest in table.guests if guest.status == "invited"]


def seats(table: Table, game: AnyGame) -> int:
    return table.setup.players or game.players[-1]


def free_seats(table: Table, game: AnyGame) -> int:
    return seats(table, game) - len(table.players) - len(invited(table))


def is_open_to(table: Table, game: AnyGame, person: int) -> bool:
    """Whether they could join now, as a guest or uninvited."""
    if table.started or table.ending or table.find(person) is not None:
        return False
    has_room = free_seats(table, game) > 0 and not table.setup.private
    return status(table, person) == "invited" or (has_room and status(table, person) != "removed")


def computers(table: Table) -> int:
    return len(table.players) - len(table.people)


def add_computers(table: Table, game: AnyGame, person: int, count: int) -> None:
    check_seated(table, person)
    for _ in range(count):
        _seat(table, game, Player(level=table.setup.level))


def change_computers(table: Table, game: AnyGame, person: int, before: int, after: int) -> None:
    """Naming the count before makes a button that is pressed twice act once."""
    check_seated(table, person)
    if computers(table) != before:
        raise Stale
    if after > before:
        add_computers(table, game, person, after - before)
    else:
        _unseat(table, max(seat for seat in table.seats if seat not in table.people))


def set_rated(table: Table, person: int, rated: bool) -> None:
    check_seated(table, person)
    if rated and computers(table):
        raise ComputersAreCasual
    if rated == table.setup.rated:
        raise Stale
    table.setup = replace(table.setup, rated=rated)


def begin(table: Table, game: AnyGame, seed: str | None = None) -> None:
    """Start with the seats as they are."""
    if len(table.players) not in game.players:
        raise TooFewPlayers(game.players[0])
    if table.solo and table.setup.untimed_alone:
        table.setup = replace(table.setup, pace=Pace.UNTIMED)
    table.guests = ()
    seed = seed or secrets.token_hex(16)
    table.started_match = Match(game=game, seed=seed, base=first_state(table, game, seed))
    table.decision = new_id()
    table.notice(NoticeKind.BEGAN, Seat.A)
    clocks.note_activity(table)
    phase_of(table).begin(table)
    clocks.start_turn(table, table.awaited_people)


def first_state(table: Table, game: AnyGame, seed: str) -> AnyState:
    setup = table.setup
    players = len(table.players)
    options = game.options.model_validate(setup.options)
    if setup.start is None:
        return AnyState(game.set_up(options, players, seed))
    return AnyState(game.restore(options, players, seed, setup.start))


def _seat(table: Table, game: AnyGame, player: Player) -> None:
    if not free_seats(table, game):
        raise TableFull(seats(table, game))
    table.players += (player,)


def _unseat(table: Table, seat: Seat) -> None:
    table.players = table.players[:seat] + table.players[seat + 1 :]


def check_seated(table: Table, person: int) -> None:
    check_lobby(table)
    table.seat_of(person)


def check_lobby(table: Table) -> None:
    table.check_open()
    if table.started:
        raise AlreadyStarted
