"""Each person's totals and rating. A result is counted by the commit that ends its game."""

from dataclasses import replace

from openskill.models import PlackettLuce

from portside.tables.players import Person, Player
from portside.tables.results import Placing, placings
from portside.tables.table import Table
from storage import leader_rows, standing_rows
from storage.database import Database, Writes
from storage.leader_rows import Leaders as Leaders
from storage.leader_rows import Page as Page
from storage.standing_rows import Standing

RATED = "rated"
CASUAL = "friendly"  # among people alone

_MODEL = PlackettLuce()


def rating(standing: Standing) -> int:
    """1000 for a newcomer. It is cautious, so it tends to rise as games are played."""
    return score_as_rating(standing.mu - 3 * standing.sigma)


def score_as_rating(score: float) -> int:
    return round(1000 + 20 * score)


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_person(self, server: int, person: int) -> list[Standing]:
        return await standing_rows.of_person(self._database, server, person)

    async def leaders(self, server: int, game: str, page: Page) -> Leaders:
        return await leader_rows.by_rating(self._database, server, game, RATED, page)

    async def count(self, table: Table) -> Writes:
        """The new totals. Changes of rating are also noted in the table's draft."""
        practice = table.assisted or table.setup.start
        placed, rivals = [] if practice else placings(table), rated_placings(table)
        others = [each for each in placed if each not in rivals]
        computers = any(player.level for player in table.first_players)
        against = table.setup.level if computers else CASUAL
        rows = await self._rerated(table, rivals)
        rows += [await self._standing(table, each.player.person, against) for each in others]
        return standing_rows.save(
            row._replace(name=person.name, played=row.played + 1, won=row.won + (each.place == 1))
            for row, each in zip(rows, [*rivals, *others], strict=True)
            if each.counts and (person := each.player.person)
        )

    async def _rerated(self, table: Table, rivals: list[Placing]) -> list[Standing]:
        rows = [await self._standing(table, each.player.person, RATED) for each in rivals]
        teams = [[_MODEL.rating(row.mu, row.sigma)] for row in rows]
        rated = _MODEL.rate(teams, ranks=[each.place for each in rivals]) if teams else []
        after = [
            r._replace(mu=new.mu, sigma=new.sigma) for r, [new] in zip(rows, rated, strict=True)
        ]
        for each, old, new in zip(rivals, rows, after, strict=True):
            if each.counts and each.player.person:
                _note_rating(table, each.player, (rating(old), rating(new)))
        return after

    async def _standing(self, table: Table, person: Person | None, against: str) -> Standing:
        """Someone who has been forgotten is rated against as a newcomer."""
        key = table.server, person.id if person else 0, table.setup.game, against
        for row in await self.of_person(*key[:2]):
            if row[:4] == key:
                return row
        return Standing(*key, name="", played=0, won=0, mu=_MODEL.mu, sigma=_MODEL.sigma)


def rated_placings(table: Table) -> list[Placing]:
    rivals = [p for p in placings(table) if table.rated and _began_the_game(table, p.player)]
    return rivals if len(rivals) > 1 else []


def _note_rating(table: Table, player: Player, ratings: tuple[int, int]) -> None:
    rated = replace(player, rating=ratings)
    table.players = tuple(rated if each == player else each for each in table.players)
    table.past_holders = tuple(
        replace(past, player=rated) if past.player == player else past
        for past in table.past_holders
    )


def _began_the_game(table: Table, player: Player) -> bool:
    """A newcomer's rating is not staked on a game that someone else began."""
    first = {first.person.id for first in table.first_players if first.person}
    return player.person.id in first if player.person else not player.substitute
