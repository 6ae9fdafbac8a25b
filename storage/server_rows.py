"""Servers that the bot has been removed from, and the erasing of their data."""

from storage.database import Database, Writes


async def known(db: Database) -> set[int]:
    """Every server with data that is not yet marked as left."""
    # The query steps from one server to the next in the index, however many games each has.
    sql = """WITH RECURSIVE servers(id) AS (
                 SELECT min(server) FROM tables WHERE server > 0
                 UNION ALL
                 SELECT (SELECT min(server) FROM tables WHERE server > servers.id)
                 FROM servers WHERE servers.id IS NOT NULL
             )
             SELECT id FROM servers WHERE id IS NOT NULL
             UNION SELECT server FROM tournaments
             UNION SELECT owner FROM settings WHERE scope = 'server'
             EXCEPT SELECT server FROM departures"""
    return {row[0] for row in await db.read(sql)}


async def left_before(db: Database, time: float) -> set[int]:
    return {row[0] for row in await db.read("SELECT server FROM departures WHERE at <= ?", time)}


def mark_left(server: int, now: float) -> Writes:
    return [("INSERT OR IGNORE INTO departures VALUES (?, ?)", (server, now))]


def mark_back(server: int) -> Writes:
    return [("DELETE FROM departures WHERE server = ?", (server,))]


def erase(server: int) -> Writes:
    return [
        ("DELETE FROM tables WHERE server = ?", (server,)),
        ("DELETE FROM tournaments WHERE server = ?", (server,)),
        ("DELETE FROM standings WHERE server = ?", (server,)),
        *mark_back(server),
    ]
