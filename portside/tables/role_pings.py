"""How often a server's role may be pinged for a new lobby."""

from portside.tables import guests
from portside.tables.clocks import DAY, HOUR
from portside.tables.requests import Topic
from portside.tables.table import Table
from storage import request_rows
from storage.database import Database, Writes
from storage.request_rows import RequestRow

IN_A_SERVER_AN_HOUR = 2


async def is_allowed(database: Database, new: Table, now: float) -> bool:
    """Each opener has one ping a day in a server."""
    servers = await _made(database, new.server, new.server, now - HOUR)
    openers = await _made(database, guests.opener(new).id, new.server, now - DAY)
    return servers < IN_A_SERVER_AN_HOUR and not openers


def count(new: Table, now: float) -> Writes:
    """The server has a row of its own, which stays if the opener asks to be forgotten."""
    row = RequestRow(new.server, Topic.ROLE, new.id, now)
    return request_rows.add(new.server, row) + request_rows.add(guests.opener(new).id, row)


async def _made(database: Database, asker: int, server: int, since: float) -> int:
    rows = await request_rows.made_since(database, asker, since)
    return sum(row.topic == Topic.ROLE and row.asked == server for row in rows)
