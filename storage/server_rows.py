"""Servers that the bot has been removed from, and the erasing of their data."""

from storage.database import Connection


async def known(db: Connection) -> set[int]:
    """Every server with data that is not yet marked as left."""
    # Steps from one server to the next in the index, however many games each has.
    sql = """WITH RECURSIVE servers(id) AS (
                 SELECT min(server) FROM tables
                 UNION ALL
                 SELECT (SELECT min(server) FROM tables WHERE server > servers.id)
                 FROM servers WHERE servers.id IS NOT NULL
             )
             SELECT id FROM servers WHERE id IS NOT NULL
             UNION SELECT owner FROM settings WHERE scope = 'server'
             EXCEPT SELECT server FROM departures"""
    return {row[0] for row in await db.run(sql)}


async def left_before(db: Connection, time: float) -> set[int]:
    return {row[0] for row in await db.run("SELECT server FROM departures WHERE at <= ?", time)}


async def mark_left(db: Connection, server: int, now: float) -> None:
    await db.run("INSERT OR IGNORE INTO departures VALUES (?, ?)", server, now)


async def mark_back(db: Connection, server: int) -> None:
    await db.run("DELETE FROM departures WHERE server = ?", server)


async def erase(db: Connection, server: int) -> None:
    await db.run("DELETE FROM tables WHERE server = ?", server)
    await db.run("DELETE FROM standings WHERE server = ?", server)
    await mark_back(db, server)
