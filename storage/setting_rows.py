"""Small JSON documents that belong to a person, a server or the host."""

from storage.database import Database, Writes


async def load(db: Database, scope: str, owner: int) -> str:
    rows = await db.read("SELECT body FROM settings WHERE scope = ? AND owner = ?", scope, owner)
    return str(rows[0][0]) if rows else "{}"


async def owners(db: Database, scope: str) -> list[int]:
    return [
        owner for (owner,) in await db.read("SELECT owner FROM settings WHERE scope = ?", scope)
    ]


def save(scope: str, owner: int, body: str) -> Writes:
    return [("REPLACE INTO settings VALUES (?, ?, ?)", (scope, owner, body))]


def erase(scope: str, owner: int) -> Writes:
    return [("DELETE FROM settings WHERE scope = ? AND owner = ?", (scope, owner))]
