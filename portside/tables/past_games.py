"""A person's latest finished games, and the level that they suggest."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from enum import StrEnum
from heapq import nlargest
from math import exp
from statistics import fmean
from typing import NamedTuple

from portside.opponents.opponent import LADDER, Level
from portside.tables import results
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.service import TableService
from portside.tables.table import Ending, Table
from storage import table_rows
from storage.database import Database

TABLES_READ = 40  # Older tables say little of how someone plays today.
FIRST_LEVEL = Level.TWO
LOG_ODDS_PER_LEVEL = 1.1  # A level beats the one below about 3 to 1.
MOST_LEVELS_PER_GAME = 1.4  # A sure upset moves the level this far, and an even game half as far.


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"
    MIXED = "mixed"  # They tied with a computer, or beat only some.


class Score(NamedTuple):
    level: Level
    share: float  # They beat this share of the computers.
    resigned: bool = False

    @property
    def outcome(self) -> Outcome:
        if self.resigned:
            return Outcome.RESIGNED
        return {0.0: Outcome.LOST, 1.0: Outcome.WON}.get(self.share, Outcome.MIXED)


class MatchedLevel(NamedTuple):
    level: Level
    before: Level  # It was this until their last game.
    last: Score | None


class PastGames:
    def __init__(self, database: Database, tables: TableService) -> None:
        self._database = database
        self._tables = tables

    async def of(self, person: int) -> AsyncGenerator[Table, None]:
        """A person's finished tables in every server, the newest first."""
        for table_id in nlargest(TABLES_READ, await table_rows.naming(self._database, person)):
            with suppress(NoTable, TableUnreadable):
                table = await self._tables.get(table_id)
                if table.ending and table.started and table.has_sat(person):
                    yield table

    async def matched_level(self, person: int, game: str) -> Level:
        return (await self.match(person, game)).level

    async def match(self, person: int, game: str) -> MatchedLevel:
        played = [table async for table in self.of(person) if table.setup.game == game]
        scores = [score for table in reversed(played) if (score := _score(table, person))]
        last = scores[-1] if scores else None
        return MatchedLevel(even_level(scores), even_level(scores[:-1]), last)


def even_level(scores: Sequence[Score]) -> Level:
    """Elo's rule on the ladder's own scale, over scores that come oldest first."""
    skill = float(FIRST_LEVEL.number)
    # Anyone may choose a high level, so it says something only of those who beat it.
    if scores and scores[0].outcome == Outcome.WON:
        skill = max(skill, scores[0].level.number)
    for score in scores:
        expected = 1 / (1 + exp(LOG_ODDS_PER_LEVEL * (score.level.number - skill)))
        skill += MOST_LEVELS_PER_GAME * (score.share - expected)
        skill = min(max(skill, 1), len(LADDER))
    return LADDER[round(skill) - 1]


def _score(table: Table, person: int) -> Score | None:
    """How they did against the computers, if it was a real game and all their own."""
    computers = [other for other in table.seats if table.first_players[other].level]
    if table.voided or table.setup.start or not computers:
        return None
    if any(past.resigned for past in table.past_seats(person)):
        return Score(table.setup.level, 0, resigned=True)
    seat = table.find(person)
    if seat is None or table.assisted or table.ending != Ending.PLAYED or table.past_holders:
        return None
    places = results.places(table)
    beaten = ((places[seat] < places[c]) + (places[seat] == places[c]) / 2 for c in computers)
    return Score(table.setup.level, fmean(beaten))
