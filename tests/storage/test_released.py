"""A database from each released format opens whole. These dumps are never edited."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.games.registry import SHELF
from bot.house import House
from portside.games.record import replay
from portside.tables.settings import PersonSettings
from portside.tables.table import Ending
from storage import standing_rows
from storage.folder import DATABASE


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).with_name("released").glob("*.sql")), ids=lambda p: p.stem
)
async def test_it_opens_whole(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    house = House(tmp_path, SHELF, time.time, 0)
    await house.open()
    try:
        finished, race, auction, lobby = [await house.door.table(n) for n in range(1, 5)]
        for table in (finished, race, auction):
            record = table.record(["?"] * len(table.players), await house.door.history(table))
            assert replay(record, house.door.games)[1] == table.state
        assert finished.ending == Ending.PLAYED
        assert race.formers[0].resigned and race.swap.newcomer.name == "Ed" and race.display.hands
        assert auction.in_auction and auction.deadline
        assert not lobby.started and lobby.options["variant"] == "tortuga"

        [ada] = [person for person in finished.people.values() if person.name == "Ada"]
        assert (await house.settings.of(PersonSettings, ada.id)).language == "tr"
        [standing] = await standing_rows.of_person(house.database, finished.server, ada.id)
        assert standing.played == 1
    finally:
        await house.close()
