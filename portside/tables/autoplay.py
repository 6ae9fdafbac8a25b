"""Computers' moves, for their own seats and for people who are late or away, and hints."""

import logging
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from portside.games.game import AnyAction
from portside.games.seats import Seat
from portside.opponents.opponent import Level, Opponent
from portside.tables import clocks, play
from portside.tables.news import Actor, NoticeKind
from portside.tables.refusals import NoHintsWhenRated, Stale
from portside.tables.service import TableService
from portside.tables.table import Table
from portside.workers.pool import Pool

log = logging.getLogger(__name__)

ABSENT_LEVEL = Level.NORMAL
MAX_WORKERS = 4


class Autoplay:
    def __init__(
        self, tables: TableService, opponents: Mapping[str, Opponent], seconds: float
    ) -> None:
        self._tables, self._opponents, self._seconds = tables, opponents, seconds
        self.pool = Pool(min(os.cpu_count() or 1, MAX_WORKERS))

    async def act(self, seen: Table) -> None:
        """One action. It is dropped if someone else acts while the computer thinks."""
        choice = await self._choose(seen)

        def change(table: Table) -> None:
            if not _is_as_seen(table, seen):
                return
            if choice:
                seat, action = choice
                actor = Actor.CLOCK if seat in table.people else Actor.COMPUTER
                play.apply(table, seat, action, actor)
            elif table.auction:
                table.auction = replace(table.auction, holding=True)

        await self._tables.change(seen.id, change)

    async def hint(self, seen: Table, person: int) -> tuple[Table, AnyAction]:
        """The strongest computer's action, from this person's own view. Other people are told."""
        seen.check_playing()
        seat = seen.seat_of(person)
        if seen.rated:
            raise NoHintsWhenRated
        play.check_awaited(seen, seat)
        action = await self._think(seen, seat, Level.HARD)

        def change(table: Table) -> None:
            if not _is_as_seen(table, seen):
                raise Stale
            if len(table.people) > 1:
                table.notice(NoticeKind.HINTED, seat)

        return await self._tables.change(seen.id, change), action

    async def _choose(self, table: Table) -> tuple[Seat, AnyAction] | None:
        """None if all that is left is to close deals that people may yet want to answer."""
        game = table.match.game
        for seat in table.awaited_computers:
            level = table.players[seat].level
            if level is None and table.in_auction:
                return seat, game.abstentions(table.match.view(seat))[0]
            action = await self._think(table, seat, level or ABSENT_LEVEL)
            if not game.closes_deal(action) or table.clock.now >= clocks.grace_ends(table):
                return seat, action
        return None

    async def _think(self, table: Table, seat: Seat, level: Level) -> AnyAction:
        """A worker that dies or overruns costs one quick move, which is made here."""
        choose = partial(self._opponents[table.setup.game], table.match.view(seat), level)
        try:
            return AnyAction(
                await self.pool.run(partial(choose, self._seconds, table.id), self._seconds)
            )
        except Exception as error:
            kind = type(error).__name__
            log.warning("Table %d: a computer player's worker failed (%s)", table.id, kind)
            return AnyAction(choose(0, table.id))


def _is_as_seen(table: Table, seen: Table) -> bool:
    same_seats = (table.people, table.awaited_computers) == (seen.people, seen.awaited_computers)
    return same_seats and not table.ending and table.match.state == seen.match.state
