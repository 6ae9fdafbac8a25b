"""No game is lost to a bug, a damaged row or a cancelled task."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from portside.registry import GAMES
from portside.tables import clocks, results, snapshot
from portside.tables.players import Person
from portside.tables.refusals import TableUnreadable
from portside.tables.service import TableService
from portside.tables.settings import PersonSettings, Settings
from tests.portside.tables import engine as engine_module
from tests.portside.tables.engine import PEOPLE, move


@pytest.fixture
def bug(monkeypatch):
    """No table loads until it is undone."""
    monkeypatch.setattr(snapshot, "from_json", lambda body, games: [][0])
    return monkeypatch


async def set_aside(engine, game):
    engine.tables.store.evict(lambda table: True)
    with pytest.raises(TableUnreadable):
        await game.table()


async def test_a_table_that_a_bug_set_aside_comes_back_with_its_clock_stopped(engine, bug):
    game = await engine.game("cartagena")
    before = await game.move()
    await set_aside(engine, game)
    await engine.wait(15 * clocks.DAY)

    bug.undo()
    await engine.tables.take_up_set_aside()
    await engine.tables.resume(game.id)
    await engine.wait(1)
    table = await game.table()
    assert (table.match.state, table.ending) == (before.match.state, None)
    assert clocks.first_deadline(table) == table.clock.now + 240


async def test_it_waits_for_its_channel_if_another_game_has_begun_there(engine, bug):
    game = await engine.game("cartagena")
    await set_aside(engine, game)
    bug.undo()
    other = await engine.game("lashtan", people=2)
    await engine.tables.take_up_set_aside()
    assert (await engine.tables.in_channel(1)).id == other.id

    while not (await other.move()).ending:
        pass
    await engine.tables.take_up_set_aside()
    assert (await engine.tables.in_channel(1)).id == game.id


@pytest.mark.parametrize("name", ["Zebedee", "A", "key", 'a "b" \\'])
async def test_forgetting_someone_does_not_harm_a_table_that_is_set_aside(engine, bug, name):
    person = Person(10**17, name, "tr")
    bug.setattr(engine_module, "PEOPLE", [person, *PEOPLE])
    game = await engine.game("cartagena")
    before = await game.table()
    await set_aside(engine, game)
    await engine.eraser.forget_person(person.id)
    [(body,)] = await engine.database.read("SELECT body FROM tables")
    assert str(person.id) not in body and "Zebedee" not in body

    bug.undo()
    await engine.tables.take_up_set_aside()
    table = await game.table()
    assert table.match.state == before.match.state
    assert list(table.people.values()) == PEOPLE[:2]
    assert [player.person for player in results.leavers(table)] == [None]


async def test_a_spoilt_settings_row_gives_the_defaults_and_blocks_no_erasure(engine):
    await engine.database.commit([("INSERT INTO settings VALUES ('person', 1, '{x')", ())])
    assert await Settings(engine.database).of(PersonSettings, 1) == PersonSettings()
    await engine.eraser.forget_person(1)
    assert await engine.database.read("SELECT * FROM settings WHERE scope = 'person'") == []


async def test_memory_and_disk_agree_after_a_task_is_cancelled_in_its_commit(engine):
    game = await engine.game("cartagena")
    with closing(sqlite3.connect(engine.database.file)) as other:
        other.execute("BEGIN IMMEDIATE")  # The commit must wait for this.
        task = asyncio.create_task(engine.tables.change(game.id, partial(move, lot=Random(0))))
        await asyncio.sleep(0)
        task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task

    assert (await game.table()).played == 1
    table = await game.move()
    restarted = TableService(engine.database, GAMES, engine.clock)
    assert (await restarted.get(game.id)).match.state == table.match.state
    assert len(await restarted.lines(table)) == 2
