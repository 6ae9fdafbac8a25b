"""What happens at a table with no person acting: clocks ring, and computers play."""

import logging
import os
from collections.abc import Mapping
from functools import partial
from typing import Any

from portside.games.seats import Seat
from portside.opponents.opponent import Level, Opponent
from portside.tables import clocks, play
from portside.tables.door import Door
from portside.tables.happenings import Happening
from portside.tables.refusals import Stale
from portside.tables.table import Actor, Table
from portside.workers.pool import Pool

log = logging.getLogger(__name__)

ABSENT_LEVEL = Level.NORMAL
MAX_WORKERS = 4


class StandIns:
    def __init__(self, door: Door, opponents: Mapping[str, Opponent], seconds: float) -> None:
        self._door, self._opponents, self._seconds = door, opponents, seconds
        self.pool = Pool(min(os.cpu_count() or 1, MAX_WORKERS))

    async def tend(self, table_id: int) -> None:
        """Do all that is due, until the table waits for a person or for time to pass."""
        table = await self._door.table(table_id)
        while (due := clocks.due(table)) is not None and due <= table.now:
            if clocks.alarm(table) <= table.now:
                async with self._door.changing(table_id) as table:
                    clocks.ring(table)
            else:
                table = await self._act(table)

    async def hint(self, table: Table, person: int) -> tuple[Table, Any]:
        """The strongest computer's action, from this person's own view."""
        table.check_playing()
        seat, seen = table.seat_of(person), table.state
        play.check_awaited(table, seat)
        action = await self._think(table, seat, Level.HARD)
        async with self._door.changing(table.id, visibly=len(table.people) > 1) as table:
            table.check_playing()
            if table.state != seen or table.seat_of(person) != seat:
                raise Stale
            table.hinted = True
            if len(table.people) > 1:
                table.notice(Happening.HINTED, seat)
        return table, action

    async def _act(self, seen: Table) -> Table:
        choice = await self._choose(seen)
        async with self._door.changing(seen.id) as table:
            if table.ending or (table.state, table.players) != (seen.state, seen.players):
                return table  # someone acted meanwhile, so think again
            if choice is None:
                table.holding = True
            else:
                seat, action = choice
                actor = Actor.CLOCK if seat in table.people else Actor.COMPUTER
                play.apply(table, seat, action, actor)
        return table

    async def _choose(self, table: Table) -> tuple[Seat, Any] | None:
        """None if all that is left is to close deals that people may yet want to answer."""
        for seat in table.awaited_computers:
            level = table.players[seat].level
            if level is None and table.in_auction:
                return seat, table.game.abstentions(table.view(seat))[0]
            action = await self._think(table, seat, level or ABSENT_LEVEL)
            if not table.game.closes_deal(action) or table.now >= clocks.grace_ends(table):
                return seat, action
        return None

    async def _think(self, table: Table, seat: Seat, level: Level) -> Any:
        """A worker that dies or overruns costs one quick move, made here."""
        choose = partial(self._opponents[table.game_name], table.view(seat), level)
        try:
            return await self.pool.run(partial(choose, self._seconds), self._seconds)
        except Exception as error:
            kind = type(error).__name__
            log.warning("Table %d: a computer player's worker failed (%s)", table.id, kind)
            return choose(0)
