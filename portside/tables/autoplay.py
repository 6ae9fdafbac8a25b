"""Computers' moves, for their own seats and for people who are late or away, and hints."""

import logging
import os
from collections.abc import Collection, Mapping
from functools import partial

from portside.games.auction_log import Said
from portside.games.game import AnyAction
from portside.games.seats import Seat
from portside.opponents.opponent import Level
from portside.registry import GameKit
from portside.tables import play
from portside.tables.news import Actor, NoticeKind
from portside.tables.phases.current import phase_of
from portside.tables.refusals import NoHintsWhenRated, Stale
from portside.tables.service import TableService
from portside.tables.table import Table
from portside.workers.pool import Pool

log = logging.getLogger(__name__)

ABSENT_LEVEL = Level.NORMAL
MAX_WORKERS = 4
# All of a table's computers share this many turns' time, so that a person's wait stays short.
ROUND_IN_TURNS = 2.4


class Autoplay:
    def __init__(self, tables: TableService, kits: Mapping[str, GameKit], seconds: float) -> None:
        self._tables = tables
        self._kits = kits
        self._seconds = seconds
        self.pool = Pool(min(os.cpu_count() or 1, MAX_WORKERS))

    async def act(self, seen: Table) -> None:
        """Make one action. It is dropped if someone else acts while the computer thinks."""
        choice = await self._choose(seen)

        def change(table: Table) -> None:
            if not _is_as_seen(table, seen):
                return
            if choice:
                actor = Actor.CLOCK if choice.seat in table.people else Actor.COMPUTER
                play.apply(table, choice.seat, choice.action, actor, choice.remark)
            else:
                table.computers_wait_for = tuple(table.awaited_people)

        await self._tables.change(seen.id, change)

    async def hint(self, seen: Table, person: int) -> tuple[Table, AnyAction]:
        """The strongest computer's action, from this person's own view. Other people are told."""
        seen.check_playing()
        seat = seen.seat_of(person)
        if seen.rated:
            raise NoHintsWhenRated
        play.check_awaited(seen, seat)
        said = await self._search(seen, seat, Level.HARD, people=None)
        assert said, "with nobody to wait for, there is always an answer"

        def change(table: Table) -> None:
            if not _is_as_seen(table, seen):
                raise Stale
            if len(table.people) > 1:
                table.notice(NoticeKind.HINTED, seat)

        return await self._tables.change(seen.id, change, by=person), said.action

    async def _choose(self, table: Table) -> Said | None:
        """The next computer action, or None if the computers are waiting for people."""
        for seat in table.awaited_computers:
            absent = table.players[seat].level is None
            if absent and (action := phase_of(table).abstention(table, seat)) is not None:
                return Said(seat, action)
        people = [seat for seat in table.present if not table.players[seat].late]
        for seat in table.awaited_computers:
            level = table.players[seat].level or ABSENT_LEVEL
            if said := await self._search(table, seat, level, people):
                return said
        return None

    async def _search(
        self, table: Table, seat: Seat, level: Level, people: Collection[Seat] | None
    ) -> Said | None:
        """A worker that dies or overruns costs one quick move, which is made here."""
        think = phase_of(table).search(table, self._kits[table.setup.game], seat, level, people)
        computers = sum(not player.present for player in table.players)
        seconds = self._seconds * min(1, ROUND_IN_TURNS / max(computers, 1))
        try:
            return await self.pool.run(partial(think, seconds), seconds)
        except Exception as error:
            kind = type(error).__name__
            log.warning("Table %d: a computer player's worker failed (%s)", table.id, kind)
            return think(0)


def _is_as_seen(table: Table, seen: Table) -> bool:
    same_seats = (table.people, table.awaited_computers) == (seen.people, seen.awaited_computers)
    said = seen.match.state, seen.match.talk
    return same_seats and not table.ending and (table.match.state, table.match.talk) == said
