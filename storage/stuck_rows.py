"""The open tables that are not running, and the open tournaments, any of which may be stuck."""

import sqlite3
from typing import NamedTuple

from storage.database import Database

_TABLES = """
    SELECT id, server, channel, set_aside,
           CASE WHEN json_valid(body) THEN json_extract(body, '$.table.setup.parent') END
    FROM tables INDEXED BY one_open_table_in_a_channel
    WHERE open AND due IS NULL AND (set_aside OR CASE WHEN json_valid(body)
                                    THEN json_extract(body, '$.table.clock.suspended') END)
"""
_TOURNAMENTS = "SELECT id, server, channel, body FROM tournaments WHERE open"


class StoppedTable(NamedTuple):
    id: int
    server: int
    channel: int
    set_aside: bool
    parent: int | None  # The bot opened the table's thread in this channel.


class OpenTournament(NamedTuple):
    id: int
    server: int
    channel: int
    body: str


Row = StoppedTable | OpenTournament


async def in_server(db: Database, server: int) -> list[Row]:
    tournaments = await db.read(f"{_TOURNAMENTS} AND server = ?", server)
    tables = await db.read(f"{_TABLES} AND server = ?", server)
    return [*map(OpenTournament._make, tournaments), *map(StoppedTable._make, tables)]


def everywhere(connection: sqlite3.Connection) -> list[Row]:
    """The rows of every server, for a reader outside the bot's process."""
    tournaments = connection.execute(_TOURNAMENTS)
    tables = connection.execute(_TABLES)
    return [*map(OpenTournament._make, tournaments), *map(StoppedTable._make, tables)]
