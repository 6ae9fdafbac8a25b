import secrets

from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.happenings import Happening
from portside.tables.players import Person, Player
from portside.tables.refusals import AlreadySeated, AlreadyStarted, Stale, TableFull, TooFewPlayers
from portside.tables.table import Ending, Table


def join(table: Table, person: Person) -> None:
    _check_lobby(table)
    if table.find(person.id) is not None:
        raise AlreadySeated
    _seat(table, Player(person=person))


def leave(table: Table, person: int) -> None:
    _check_lobby(table)
    del table.players[table.seat_of(person)]
    if not table.people:
        table.end(Ending.DESERTED)


def computers(table: Table) -> int:
    return len(table.players) - len(table.people)


def add_computers(table: Table, person: int, count: int) -> None:
    """The game starts if they fill the table."""
    _check_lobby(table)
    table.seat_of(person)
    for _ in range(count):
        _seat(table, Player(level=table.level))
    if len(table.players) == table.game.players[-1]:
        start(table, person)


def change_computers(table: Table, person: int, before: int, after: int) -> None:
    """Naming the count before makes a button pressed twice act once."""
    _check_lobby(table)
    table.seat_of(person)
    if computers(table) != before:
        raise Stale
    if after > before:
        add_computers(table, person, after - before)
    else:
        table.players.remove(Player(level=table.level))


def start(table: Table, person: int) -> None:
    _check_lobby(table)
    table.seat_of(person)
    game, players = table.game, len(table.players)
    if players not in game.players:
        raise TooFewPlayers(game.players[0])
    secrets.SystemRandom().shuffle(table.players)
    table.seed = secrets.token_hex(16)
    table.state = table.first_state()
    table.position = game.position(table.state)
    table.computers_at_start = computers(table) > 0
    table.decision = table.call = table.version
    table.active_at = table.now
    table.notice(Happening.BEGAN, Seat.A)
    clocks.call(table, table.awaited_people)


def _seat(table: Table, player: Player) -> None:
    if len(table.players) == table.game.players[-1]:
        raise TableFull(len(table.players))
    table.players.append(player)
    table.active_at = table.now


def _check_lobby(table: Table) -> None:
    table.check_open()
    if table.started:
        raise AlreadyStarted
