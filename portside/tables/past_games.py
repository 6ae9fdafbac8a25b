"""A person's latest finished games, and the level that they suggest."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from heapq import nlargest
from math import exp
from statistics import fmean

from portside.opponents.opponent import LADDER, Level
from portside.tables import results
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.service import TableService
from portside.tables.table import Ending, Table
from storage import table_rows
from storage.database import Database

LATEST = 40  # Older tables say little of how someone plays today.

FALSE_START = 5  # Resigning sooner says nothing of how well someone plays.
FIRST_LEVEL = Level.TWO
STEP = 1.1  # A level beats the one below about 3 to 1.
PACE = 1.4  # A result thought impossible moves the level this far, and an even game half as far.


class PastGames:
    def __init__(self, database: Database, tables: TableService) -> None:
        self._database = database
        self._tables = tables

    async def of(self, person: int) -> AsyncGenerator[Table, None]:
        """A person's finished tables in every server, the newest first."""
        for table_id in nlargest(LATEST, await table_rows.naming(self._database, person)):
            with suppress(NoTable, TableUnreadable):
                table = await self._tables.get(table_id)
                if table.ending and table.started and table.has_sat(person):
                    yield table

    async def matched_level(self, person: int, game: str) -> Level:
        played = [table async for table in self.of(person) if table.setup.game == game]
        scores = [(table.setup.level, _score(table, person)) for table in reversed(played)]
        return even_level([(level, score) for level, score in scores if score is not None])


def even_level(scores: Sequence[tuple[Level, float]]) -> Level:
    """Elo's rule on the ladder's own scale, over results from 0 to 1, the oldest first."""
    skill = float((scores[0][0] if scores else FIRST_LEVEL).number)
    for level, score in scores:
        skill += PACE * (score - 1 / (1 + exp(STEP * (level.number - skill))))
        skill = min(max(skill, 1), len(LADDER))
    return LADDER[round(skill) - 1]


def _score(table: Table, person: int) -> float | None:
    """The share of the computers that they beat, if it was a real game and all their own."""
    seat = table.find(person)
    computers = [other for other in table.seats if table.first_players[other].level]
    if table.assisted or table.voided or table.setup.start or not computers:
        return None
    if table.solo and table.ending == Ending.RESIGNED:
        return 0 if table.past_holders[0].player.own_turns >= FALSE_START else None
    if seat is None or table.ending != Ending.PLAYED or table.past_holders:
        return None
    places = results.places(table)
    return fmean((places[seat] < places[c]) + (places[seat] == places[c]) / 2 for c in computers)
