"""The door keeps tables in memory, and these must never differ from what is on disk."""

import asyncio
import sqlite3
from random import Random

import pytest

from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.registry import GAMES
from portside.tables import lobby, play, seating
from portside.tables.display import SentHand
from portside.tables.door import Door
from portside.tables.players import Person
from portside.tables.refusals import ChannelBusy, NotSaved
from portside.tables.table import Pace, Table
from storage.database import Database

PEOPLE = [Person(n, name) for n, name in enumerate(("Ada", "Bo", "Cy", "Di"), 1)]


@pytest.fixture
async def door(tmp_path):
    async with Database(tmp_path) as database:
        yield Door(database, GAMES, lambda: 0)


async def start(door, game, channel=1):
    options = GAMES[game].options().model_dump()
    table = Table(game_name=game, options=options, pace=Pace.LIVE, level=Level.EASY)
    table.server, table.channel = 1, channel
    async with door.opening(table):
        for person in PEOPLE[:3]:
            lobby.join(table, person)
        lobby.start(table, 1)
    return table.id


def move(table, lot):
    person = table.people[lot.choice(table.waiting_for)]
    play.by_person(table, person.id, lambda view: [lot.choice(table.game.legal_actions(view))])


def swap(table, lot):
    if table.swap:
        seating.agree_to_swap(table, lot.choice(PEOPLE).id, False, table.swap.asked)
    else:
        newcomer = next(person for person in PEOPLE if table.find(person.id) is None)
        seating.ask_swap(table, table.people[0].id, False, table.seats[1], newcomer)


async def facts(door, table_id):
    table = await door.table(table_id)
    steps = [item.step for item in table.actions]
    whole = table.model_dump_json(exclude={"swap": {"ayes"}}), table.swap, table.state, steps
    return *whole, table.version, table.shown, table.display, await door.history(table)


@pytest.mark.parametrize("game", GAMES)
async def test_memory_agrees_with_the_disk_whatever_is_refused(door, game):
    lot, table_id, saved = Random(game), await start(door, game), 0
    for _ in range(120):
        try:
            async with door.changing(table_id) as table:
                lot.choice([move, move, swap])(table, lot)
                if lot.random() < 0.3:
                    raise Refusal
            saved += 1
            if lot.random() < 0.2:
                await door.take_back(table_id, lot.choice(PEOPLE).id, ())
        except Refusal:
            shown = (await door.table(table_id)).draft()
            shown.display.since = shown.version
            shown.display.hands.setdefault(shown.seats[0], SentHand(holder=1)).digest += "x"
            if lot.random() < 0.5:
                await door.mark_shown(shown, caught_up=lot.random() < 0.5)
        restarted = Door(door.database, GAMES, lambda: 0)
        assert await facts(door, table_id) == await facts(restarted, table_id)
    assert saved > 40


async def test_a_change_is_not_seen_until_it_is_saved(door, monkeypatch):
    table_id = await start(door, "cartagena")
    before = await facts(door, table_id)

    async def full_disk(writes):
        assert await facts(door, table_id) == before
        raise sqlite3.OperationalError

    monkeypatch.setattr(door.database, "commit", full_disk)
    with pytest.raises(NotSaved):
        async with door.changing(table_id) as table:
            move(table, Random(0))
    assert await facts(door, table_id) == before


async def test_of_two_tables_opened_at_once_in_a_channel_one_is_refused(door):
    first, second = await asyncio.gather(
        start(door, "cartagena"), start(door, "lashtan"), return_exceptions=True
    )
    assert (await door.latest_in(1)).id == first
    assert isinstance(second, ChannelBusy)


async def test_games_that_end_at_once_are_each_counted(door):
    async def walk_out(table_id):
        async with door.changing(table_id) as table:
            for person in PEOPLE[:3]:
                seating.leave(table, person.id)

    await asyncio.gather(*map(walk_out, [await start(door, "cartagena", n) for n in range(5)]))
    assert await door.database.read("SELECT played FROM standings") == [(5,)] * 3
