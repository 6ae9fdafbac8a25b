"""Which messages show each table, and which version of it they show."""

from storage.database import Database, Writes

AFRESH = -1  # in place of a version, when the messages may no longer be as they were noted


async def load(db: Database, table: int) -> tuple[int, str]:
    rows = await db.read("SELECT shown, display FROM tables WHERE id = ?", table)
    return (rows[0][0], rows[0][1]) if rows else (0, "{}")


async def behind(db: Database) -> list[int]:
    sql = "SELECT id FROM tables INDEXED BY tables_behind WHERE shown < version AND NOT set_aside"
    return [table for (table,) in await db.read(sql)]


def save(table: int, shown: int, display: str) -> Writes:
    return [("UPDATE tables SET shown = ?, display = ? WHERE id = ?", (shown, display, table))]


def forget_messages() -> Writes:
    """Another application can neither edit this one's messages nor use its DMs."""
    messages = "'$.board', '$.old_boards', '$.cards', '$.hands'"
    sql = f"""UPDATE tables SET shown = {AFRESH}, display = json_remove(display, {messages})
              WHERE (open OR shown < version) AND json_valid(display)"""
    return [(sql, ())]
