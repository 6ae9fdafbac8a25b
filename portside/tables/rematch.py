"""The same people and settings again, with each moved on by one seat."""

from portside.games.game import AnyGame
from portside.tables import guests, lobby, results, who_played
from portside.tables.players import Person, Player
from portside.tables.setup import Setup
from portside.tables.table import Table


def setup(last: Table) -> Setup:
    old = last.setup
    return Setup(
        game=old.game,
        options=old.options,
        pace=old.pace,
        level=old.level,
        matched=old.matched,
        rated=old.rated,
        private=old.private,
        parent=old.parent,
        rematch_of=last.id,
    )


def people(last: Table) -> list[Person]:
    return [player.person for player in _players(last) if player.person]


def seat_players(table: Table, game: AnyGame, last: Table, host: Person) -> None:
    computers = [Player(level=table.setup.level) for player in _rotated(last) if player.level]
    table.players = (Player(person=host), *computers)
    if others := [person for person in people(last) if person.id != host.id]:
        guests.invite(table, game, host.id, others)
    start_if_complete(table, game, last)


def start_if_complete(table: Table, game: AnyGame, last: Table) -> None:
    """With anyone missing or added, the lobby waits for Start as usual."""
    wanted = _rotated(last)
    seated = {_who(player): player for player in table.players}
    same = sorted(map(_who, wanted)) == sorted(map(_who, table.players))
    if same and len(wanted) in game.players:
        table.players = tuple(seated[_who(player)] for player in wanted)
        lobby.begin(table, game)


def _players(last: Table) -> list[Player]:
    """Whoever resigned is asked again, and a computer that only stood in is left out."""
    resigned = results.resigned(last)
    players = (who_played.placed(last, s) if s in resigned else last.players[s] for s in last.seats)
    return [p for p in players if p.person or (p.level and not p.stands_in)]


def _rotated(last: Table) -> list[Player]:
    players = _players(last)
    return [Player(person=p.person, level=p.level) for p in (*players[1:], *players[:1])]


def _who(player: Player) -> int:
    return player.person.id if player.person else 0
