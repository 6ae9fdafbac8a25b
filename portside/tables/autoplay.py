"""Computers' moves, for their own seats and for people who are late or away, and hints."""

import logging
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from portside.games.auction_log import Said
from portside.games.game import AnyAction
from portside.games.seats import Seat
from portside.opponents.opponent import Level
from portside.registry import GameKit
from portside.tables import auctions, play
from portside.tables.news import Actor, NoticeKind
from portside.tables.refusals import NoHintsWhenRated, Stale
from portside.tables.service import TableService
from portside.tables.table import Table
from portside.workers.pool import Pool

log = logging.getLogger(__name__)

ABSENT_LEVEL = Level.NORMAL
MAX_WORKERS = 4
ROUND_IN_TURNS = 2.4  # Many computers share this much time, so that a person's wait stays short.

Thought = TypeVar("Thought")


class Autoplay:
    def __init__(self, tables: TableService, kits: Mapping[str, GameKit], seconds: float) -> None:
        self._tables, self._kits, self._seconds = tables, kits, seconds
        self.pool = Pool(min(os.cpu_count() or 1, MAX_WORKERS))

    async def act(self, seen: Table) -> None:
        """One action. It is dropped if someone else acts while the computer thinks."""
        choice = await self._choose(seen)

        def change(table: Table) -> None:
            if not _is_as_seen(table, seen):
                return
            if choice:
                actor = Actor.CLOCK if choice.seat in table.people else Actor.COMPUTER
                play.apply(table, choice.seat, choice.action, actor, choice.price)
            elif table.auction:
                table.auction = replace(table.auction, held_for=tuple(table.awaited_people))
            auctions.announce(table)

        await self._tables.change(seen.id, change)

    async def hint(self, seen: Table, person: int) -> tuple[Table, AnyAction]:
        """The strongest computer's action, from this person's own view. Other people are told."""
        seen.check_playing()
        seat = seen.seat_of(person)
        if seen.rated:
            raise NoHintsWhenRated
        play.check_awaited(seen, seat)
        said = await self._answer(seen, seat, Level.HARD, waiting_for=None)
        assert said, "with nobody to wait for, there is always an answer"

        def change(table: Table) -> None:
            if not _is_as_seen(table, seen):
                raise Stale
            if len(table.people) > 1:
                table.notice(NoticeKind.HINTED, seat)

        return await self._tables.change(seen.id, change), said.action

    async def _choose(self, table: Table) -> Said | None:
        """None if all that is left is to close deals on which people have yet to answer."""
        match, seats = table.match, table.awaited_computers
        if table.in_auction and (silent := [s for s in seats if table.players[s].level is None]):
            return Said(silent[0], match.game.abstentions(match.view(silent[0]), match.talk)[0])
        for seat in seats:
            level = table.players[seat].level or ABSENT_LEVEL
            if said := await self._answer(table, seat, level, table.awaited_people):
                return said
        return None

    async def _answer(
        self, table: Table, seat: Seat, level: Level, waiting_for: Collection[Seat] | None
    ) -> Said | None:
        kit, view = self._kits[table.setup.game], table.match.view(seat)
        if table.in_auction and kit.bargainer:
            talk = auctions.talk(table)
            return await self._think(table, partial(kit.bargainer, view, talk, waiting_for, level))
        choose = partial(kit.opponent, view, level, salt=table.id)
        return Said(seat, await self._think(table, choose))

    async def _think(self, table: Table, think: Callable[[float], Thought]) -> Thought:
        """A worker that dies or overruns costs one quick move, which is made here."""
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
