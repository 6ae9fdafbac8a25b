"""Recent invitations and proposals that have not been accepted."""

from typing import NamedTuple

from storage.database import Database, Writes


class RequestRow(NamedTuple):
    asked: int
    topic: str
    table: int
    at: float
    declined: bool = False


async def made_since(db: Database, asker: int, time: float) -> list[RequestRow]:
    """The oldest first."""
    sql = """SELECT asked, topic, table_id, at, declined FROM requests
             WHERE asker = ? AND at > ? ORDER BY at"""
    return [RequestRow(*row) for row in await db.read(sql, asker, time)]


def add(asker: int, row: RequestRow) -> Writes:
    return [("INSERT INTO requests VALUES (?, ?, ?, ?, ?, ?)", (asker, *row))]


def decline(asked: int, topic: str, table: int, now: float) -> Writes:
    sql = f"""UPDATE requests SET declined = 1, at = ?4
              WHERE rowid = (SELECT max(rowid) FROM requests WHERE {_AT_TABLE})"""
    return [(sql, (asked, topic, table, now))]


def clear_at(asked: int, topic: str, table: int) -> Writes:
    return [(f"DELETE FROM requests WHERE {_AT_TABLE}", (asked, topic, table))]


def clear_between(asker: int, asked: int, topic: str) -> Writes:
    sql = "DELETE FROM requests WHERE asker = ? AND asked = ? AND topic = ?"
    return [(sql, (asker, asked, topic))]


def expire(before: float) -> Writes:
    """One that may still be declined is kept, since its row says who asked."""
    sql = """DELETE FROM requests WHERE at <= ?
             AND (declined OR NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id AND open))"""
    return [(sql, (before,))]


def erase(person: int) -> Writes:
    return [("DELETE FROM requests WHERE asker = ?1 OR asked = ?1", (person,))]


_AT_TABLE = "asked = ?1 AND topic = ?2 AND table_id = ?3"
