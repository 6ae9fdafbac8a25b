"""Where a server's totals and open tables hold someone's name."""

from storage.database import Database, Writes

_AS_RIVAL = """(person, server, rival) IN (
    SELECT rival, server, person FROM head_to_heads WHERE server = ?1 AND person = ?2)"""


async def is_outdated(db: Database, server: int, person: int, name: str) -> bool:
    """A month's row is written with a standing, so it is outdated only when that is."""
    sql = f"""SELECT 1 FROM standings WHERE server = ?1 AND person = ?2 AND name != ?3
              UNION ALL SELECT 1 FROM head_to_heads WHERE {_AS_RIVAL} AND rival_name != ?3
              LIMIT 1"""
    return bool(await db.read(sql, server, person, name))


async def outdated_tables(db: Database, server: int, person: int, name: str) -> list[int]:
    sql = """SELECT id FROM tables CROSS JOIN people ON table_id = id
             WHERE server = ? AND open = 1 AND person = ? AND name != ?"""
    return [table for (table,) in await db.read(sql, server, person, name)]


async def open_tournaments(db: Database, server: int, person: int) -> list[int]:
    sql = """SELECT id FROM tournament_people CROSS JOIN tournaments ON id = tournament
             WHERE server = ? AND person = ? AND open"""
    return [tournament for (tournament,) in await db.read(sql, server, person)]


def rename(server: int, person: int, name: str) -> Writes:
    statements = (
        "UPDATE standings SET name = ?3 WHERE server = ?1 AND person = ?2",
        "UPDATE months SET name = ?3 WHERE server = ?1 AND person = ?2",
        f"UPDATE head_to_heads SET rival_name = ?3 WHERE {_AS_RIVAL}",
    )
    return [(sql, (server, person, name)) for sql in statements]
