"""A moderator's voiding of a finished game. The commit that saves it takes back its counts."""

from collections.abc import Collection

from portside.games.refusals import Refusal
from portside.tables.players import Person
from portside.tables.refusals import Stale
from portside.tables.table import Table, Voiding


class AlreadyVoid(Refusal):
    pass


class PlayedInIt(Refusal):
    pass


class PlayedInItsTournament(Refusal):
    pass


def check(table: Table, moderator: int, entrants: Collection[int]) -> None:
    """`entrants` are everyone who entered the game's tournament, if it has one."""
    if not (table.started and table.ending):
        raise Stale
    if table.voided:
        raise AlreadyVoid
    if table.has_sat(moderator):
        raise PlayedInIt
    if moderator in entrants:
        raise PlayedInItsTournament


def void(table: Table, moderator: Person, entrants: Collection[int], ended_at: float) -> None:
    check(table, moderator.id, entrants)
    table.voided = Voiding(by=moderator, version=table.version, ended_at=ended_at)


def concerned(table: Table) -> list[Person]:
    """Everyone who had a seat in the game, each once."""
    players = [*table.players, *(past.player for past in table.past_holders)]
    return list({each.person.id: each.person for each in players if each.person}.values())
