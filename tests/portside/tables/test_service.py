"""Tables are kept in memory, and these must never differ from what is on disk."""

import asyncio
import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from portside.games.refusals import Refusal
from portside.registry import GAMES
from portside.tables import seating
from portside.tables.refusals import ChannelBusy, NotSaved
from portside.tables.service import TableService
from portside.tables.undo import undo
from tests.portside.tables.engine import PEOPLE, move


def swap(table, lot):
    if table.seat_proposal:
        seating.agree(table, lot.choice(PEOPLE).id, table.seat_proposal.id)
    else:
        newcomer = next(person for person in PEOPLE if table.find(person.id) is None)
        seating.propose(table, table.people[1].id, False, table.seats[1], newcomer)


def take_back(table, lot):
    undo(table, lot.choice(PEOPLE).id)


def sometimes_refused(table, lot):
    lot.choice([move, move, move, swap, take_back])(table, lot)
    if lot.random() < 0.3:
        raise Refusal


async def facts(tables, table_id):
    table = await tables.get(table_id)
    match = table.match.base, table.match.recent, table.played
    return replace(table, started_match=None), match, await tables.lines(table)


@pytest.mark.parametrize("game", GAMES)
async def test_memory_agrees_with_the_disk_whatever_is_refused(engine, game):
    lot = Random(game)
    table_id = await engine.start(game)
    saved = 0
    for _ in range(160):
        with suppress(Refusal):
            await engine.tables.change(table_id, partial(sometimes_refused, lot=lot))
            saved += 1
        restarted = TableService(engine.database, GAMES, engine.clock)
        assert await facts(engine.tables, table_id) == await facts(restarted, table_id)
        if (await restarted.get(table_id)).ending:
            break
    assert saved > 40


async def test_no_field_of_a_table_can_be_altered_in_place(engine):
    table = await engine.tables.change(await engine.start("lashtan"), partial(move, lot=Random(0)))
    for name, value in vars(table).items():
        assert name == "setup" or isinstance(hash(value), int)


async def test_a_change_is_neither_seen_nor_told_until_it_is_saved(engine, monkeypatch):
    table_id = await engine.start("cartagena")
    told = []
    before = await facts(engine.tables, table_id)
    engine.tables.subscribe(told.append)

    async def full_disk(writes):
        assert await facts(engine.tables, table_id) == before
        raise sqlite3.OperationalError

    monkeypatch.setattr(engine.database, "commit", full_disk)
    with pytest.raises(NotSaved):
        await engine.tables.change(table_id, partial(move, lot=Random(0)))
    assert (await facts(engine.tables, table_id), told) == (before, [])


async def test_of_two_tables_opened_at_once_in_a_channel_one_is_refused(engine):
    first, second = await asyncio.gather(
        engine.start("cartagena"), engine.start("lashtan"), return_exceptions=True
    )
    assert (await engine.tables.in_channel(1)).id == first
    assert isinstance(second, ChannelBusy)


async def test_games_that_end_at_once_are_each_counted(engine):
    def walk_out(table):
        for person in PEOPLE[:2]:
            seating.leave(table, person.id)

    tables = [await engine.start("cartagena", channel=n) for n in range(5)]
    await asyncio.gather(*(engine.tables.change(table_id, walk_out) for table_id in tables))
    assert await engine.database.read("SELECT played FROM standings") == [(5,)] * 3
