"""Every request pings someone, so a no holds for a day, and silence is soon taken as one."""

from math import ceil

from portside.games.refusals import Refusal
from portside.tables.clocks import DAY, HOUR
from portside.tables.requests import Answer, Request, Topic
from portside.tables.table import Table
from storage import request_rows
from storage.database import Database, Writes
from storage.request_rows import RequestRow

UNANSWERED_BY_ONE = 3  # This many requests to one person may go unanswered in a day.
UNACCEPTED_BY_ALL = 30  # This many invitations may go unaccepted in a day.


class SaidNo(Refusal):
    name: str
    hours: int


class HasNotAnswered(Refusal):
    name: str
    hours: int


class TooManyInvitations(Refusal):
    hours: int


async def admit(database: Database, table: Table, now: float) -> Writes:
    """What to store of the requests and answers in this draft, unless a request is refused."""
    writes: Writes = []
    for item in table.requests:
        if isinstance(item, Answer):
            writes += _answered(table, item, now)
            continue
        earlier = await request_rows.made_since(database, item.asker, now - DAY)
        _check(item, table.id, earlier, now)
        writes += request_rows.add(item.asker, RequestRow(item.asked.id, item.topic, table.id, now))
        if item.topic == Topic.PLAY:  # Whoever asks someone to play is willing to be asked back.
            writes += request_rows.clear_between(item.asked.id, item.asker, item.topic)
    return writes


def _check(request: Request, table_id: int, earlier: list[RequestRow], now: float) -> None:
    """A no to playing holds at every table. A no to a proposal holds in its own game."""
    anywhere = request.topic == Topic.PLAY
    alike = [r for r in earlier if r.topic == request.topic and (anywhere or r.table == table_id)]
    theirs = [row for row in alike if row.asked == request.asked.id]
    if declined := [row for row in theirs if row.declined]:
        raise SaidNo(request.asked.name, _hours_left(declined[-1], now))
    if len(theirs) >= UNANSWERED_BY_ONE:
        raise HasNotAnswered(request.asked.name, _hours_left(theirs[-UNANSWERED_BY_ONE], now))
    if len(alike) >= UNACCEPTED_BY_ALL:
        raise TooManyInvitations(_hours_left(alike[-UNACCEPTED_BY_ALL], now))


def _answered(table: Table, answer: Answer, now: float) -> Writes:
    if not answer.yes:
        return request_rows.decline(answer.person, answer.topic, table.id, now)
    writes = request_rows.clear_at(answer.person, answer.topic, table.id)
    for host in answer.hosts:  # To sit down with someone takes back a no said to them elsewhere.
        writes += request_rows.clear_between(host, answer.person, answer.topic)
    return writes


def _hours_left(row: RequestRow, now: float) -> int:
    return ceil((row.at + DAY - now) / HOUR)
