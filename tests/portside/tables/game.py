"""One table of an engine, and short ways to act at it."""

from contextlib import suppress
from random import Random

from portside.games.refusals import Refusal
from portside.tables import play
from portside.tables.refusals import AlreadySo
from portside.tables.undo import undo


class Game:
    def __init__(self, engine, table_id):
        self.engine = engine
        self.id = table_id
        self._lot = Random(0)

    async def table(self):
        return await self.engine.tables.get(self.id)

    async def do(self, command, person, *arguments):
        """Computers have answered by the time that this returns."""
        await self.engine.tables.change(self.id, lambda t: command(t, person.id, *arguments))
        await self.engine.scheduler.tasks.wait()
        return await self.table()

    async def move(self, person=None):
        """Any legal action."""
        table = await self.table()
        person = person or table.people[table.awaited_people[0]]
        legal = table.match.game.legal_actions
        with suppress(AlreadySo):  # The same offer again.
            await self.do(play.by_person, person, lambda view: [self._lot.choice(legal(view))])
        return await self.table()

    async def turn(self):
        while (await self.move()).match.mid_turn:
            pass

    async def try_move_and_undo(self, person):
        with suppress(Refusal):
            await self.move(person)
            await self.do(undo, person)

    async def results(self):
        """By name: how this game was counted, and whether it was won."""
        rows = await self.engine.database.read("SELECT name, against, won FROM standings")
        return {name: (against, won) for name, against, won in rows}
