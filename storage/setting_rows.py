"""Small JSON documents that belong to a person, a server or the host."""

from storage.database import Connection


async def load(db: Connection, scope: str, owner: int) -> str:
    rows = await db.run("SELECT body FROM settings WHERE scope = ? AND owner = ?", scope, owner)
    return str(rows[0][0]) if rows else "{}"


async def save(db: Connection, scope: str, owner: int, body: str) -> None:
    await db.run("REPLACE INTO settings VALUES (?, ?, ?)", scope, owner, body)


async def erase(db: Connection, scope: str, owner: int) -> None:
    await db.run("DELETE FROM settings WHERE scope = ? AND owner = ?", scope, owner)
