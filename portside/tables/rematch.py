"""The same people and settings again, with each moved on by one seat."""

from dataclasses import replace

from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.tables import guests, results, starting, who_played
from portside.tables.players import Person, Player
from portside.tables.setup import Setup
from portside.tables.table import Table


class DidNotPlay(Refusal):
    pass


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


def check_played(last: Table, person: int) -> None:
    if not last.has_sat(person):
        raise DidNotPlay


def seat_players(table: Table, game: AnyGame, last: Table, host: Person) -> None:
    players = _rotated(last, host)
    computers = [Player(level=table.setup.level) for player in players if player.level]
    table.players = (Player(person=host, seen_at=table.clock.now), *computers)
    if others := [p.person for p in players if p.person and p.person.id != host.id]:
        guests.invite(table, game, host.id, others)
    elif computers:
        keep_order(table, last)
        starting.start(table, game, host.id)


def keep_order(table: Table, last: Table) -> None:
    """With anyone missing or added, the order is drawn as usual."""
    wanted = _rotated(last, guests.opener(table))
    seated = {_who(player): player for player in table.players}
    same = sorted(map(_who, wanted)) == sorted(map(_who, table.players))
    if same:
        table.players = tuple(seated[_who(player)] for player in wanted)
    table.setup = replace(table.setup, seats_in_order=same)


def _players(last: Table, host: Person) -> list[Player]:
    """Whoever resigned is asked again, and a computer that only stood in is left out.

    A host who was replaced has their own seat back.
    """
    resigned = results.resigned(last)
    players = [who_played.placed(last, s) if s in resigned else last.players[s] for s in last.seats]
    if (seat := who_played.seat_of(last, host.id)) is not None:
        players[seat] = Player(person=host)
    return [p for p in players if p.person or (p.level and not p.stands_in)]


def _rotated(last: Table, host: Person) -> list[Player]:
    players = _players(last, host)
    return [*players[1:], *players[:1]]


def _who(player: Player) -> int:
    return player.person.id if player.person else 0
