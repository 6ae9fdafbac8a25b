"""Who has won a server's tournaments.

A title is read from its tournament and never copied, so whoever is forgotten there is gone here.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from portside.tables.players import Person
from portside.tournaments.standings import champions, standings
from portside.tournaments.tournament import Format, Tournament
from storage import tournament_rows
from storage.database import Database
from storage.leader_rows import Page


class Title(NamedTuple):
    name: str
    game: str
    format: Format
    entrants: int
    time: float  # Its last game began at this Unix time.
    champions: list[Person | None]  # None is someone who has been forgotten.


async def of_server(
    database: Database, server: int, channels: Collection[int] | None, page: Page
) -> list[Title | None]:
    """The newest first, in these channels or entered by the reader. None is an unreadable one."""
    bodies = await tournament_rows.finished(database, server, channels, page)
    return [await asyncio.to_thread(_title, body) for body in bodies]


def _title(body: str) -> Title | None:
    with suppress(ValueError):
        tournament = Tournament.model_validate_json(body)
        winners = champions(tournament, standings(tournament))
        # The ids of tables and tournaments are their times of opening, in milliseconds.
        tables = (fixture.table for fixture in tournament.fixtures() if fixture.table)
        return Title(
            name=tournament.name,
            game=tournament.game_name,
            format=tournament.format,
            entrants=len(tournament.entrants),
            time=max(tables, default=tournament.id) / 1000,
            champions=[tournament.entrants[n].person for n in winners],
        )
    return None
