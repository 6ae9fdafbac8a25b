"""Which tables and tournaments are stuck, and the lines that say so."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import discord

from bot.delivery.errors import UNDELIVERED
from bot.delivery.health.causes import Cause, Inspector, Reason
from bot.i18n.catalogue import Words
from portside.tournaments.tournament import Obstacle, Tournament
from storage.stuck_rows import OpenTournament, Row, StoppedTable

LISTED = 10  # This many are listed for each cause.
# A rate limit is not among these, since it passes in minutes.
LASTING = {
    Obstacle.TOO_MANY_THREADS: Reason.TOO_MANY_THREADS,
    Obstacle.TOO_MANY_TABLES: Reason.TOO_MANY_TABLES,
}


class Stuck(NamedTuple):
    id: int
    server: int
    channel: int
    home: int  # Whoever can read this channel can read that one. It is a public thread's parent.
    is_tournament: bool
    cause: Cause


async def diagnose(rows: Iterable[Row], client: discord.Client | None) -> list[Stuck]:
    """Without a client, or once a call has failed, only the database's word is taken."""
    inspector = Inspector(client) if client else None
    found = []
    for row in rows:
        try:
            cause = await _cause(row, inspector)
        except UNDELIVERED:
            inspector = None
            cause = await _cause(row, None)
        if cause:
            parent = row.parent if isinstance(row, StoppedTable) else None
            home = parent or (inspector and inspector.parent_of(row.channel)) or row.channel
            is_tournament = isinstance(row, OpenTournament)
            found.append(Stuck(row.id, row.server, row.channel, home, is_tournament, cause))
    return found


def report(found: Iterable[Stuck], say: Words, link: Callable[[Stuck], str]) -> list[str]:
    """Each cause with its cure, under those that it holds up."""
    by_cause = defaultdict(list)
    for stuck in found:
        by_cause[stuck.cause].append(stuck)
    lines = []
    for cause, held in by_cause.items():
        for stuck in held[:LISTED]:
            key = "stuck-tournament" if stuck.is_tournament else "stuck-table"
            lines.append(say(key, link=link(stuck)))
        if more := len(held[LISTED:]):
            lines.append(say("stuck-more", count=more))
        lines.append(cause.explain(say))
    return lines


async def _cause(row: Row, inspector: Inspector | None) -> Cause | None:
    if isinstance(row, StoppedTable):
        return await _table_cause(row, inspector)
    return await _tournament_cause(row, inspector)


async def _table_cause(row: StoppedTable, inspector: Inspector | None) -> Cause:
    if row.set_aside:
        return Cause(Reason.UNREADABLE)
    if not row.server:
        return Cause(Reason.DM)
    if inspector is None:
        return Cause(Reason.UNKNOWN)
    return await inspector.cause(row.server, row.channel, row.parent) or Cause(Reason.POST_FAILED)


async def _tournament_cause(row: OpenTournament, inspector: Inspector | None) -> Cause | None:
    try:
        delay = Tournament.model_validate_json(row.body).delay
    except ValueError:
        return Cause(Reason.UNREADABLE)
    if inspector and (cause := await inspector.cause(row.server, row.channel, tournament=True)):
        return cause
    return Cause(LASTING[delay.obstacle]) if delay and delay.obstacle in LASTING else None
