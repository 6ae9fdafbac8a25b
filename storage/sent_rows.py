"""Which messages show each table and tournament, and which version of it they show."""

from typing import Literal

from storage.database import Database, Writes

Kind = Literal["table", "tournament"]

AFRESH = -1  # This replaces a version when the messages may no longer be as they were noted.


async def load(db: Database, kind: Kind, row_id: int) -> tuple[int, str]:
    rows = await db.read(f"SELECT shown, display FROM {kind}s WHERE id = ?", row_id)
    return (rows[0][0], rows[0][1]) if rows else (0, "{}")


async def behind(db: Database, kind: Kind) -> list[int]:
    sql = {
        "table": """SELECT id FROM tables INDEXED BY tables_behind
                    WHERE shown < version AND NOT set_aside""",
        "tournament": "SELECT id FROM tournaments WHERE shown < version",
    }
    return [row_id for (row_id,) in await db.read(sql[kind])]


def save(kind: Kind, row_id: int, shown: int, sent: str) -> Writes:
    return [(f"UPDATE {kind}s SET shown = ?, display = ? WHERE id = ?", (shown, sent, row_id))]


def forget_messages() -> Writes:
    """Another application can neither edit this one's messages nor use its DMs."""
    sql = f"""UPDATE {{}} SET shown = {AFRESH},
                  display = json_remove(display, '$.live', '$.retired')
              WHERE (open OR shown < version) AND json_valid(display)"""
    return [(sql.format(table), ()) for table in ("tables", "tournaments")]
