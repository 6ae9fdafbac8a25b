"""A database from each release opens whole. The dumps are never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.delivery.sent_messages import SentMessages
from bot.games.registry import PRESENTERS
from bot.services import Services
from portside.games.record import replay
from portside.registry import GAMES, KITS
from portside.tables import clocks
from portside.tables.holidays import Holidays
from portside.tables.settings import PersonSettings
from portside.tables.table import Ending
from storage import coach_rows, sent_rows
from storage.folder import DATABASE


def restore(name, folder):
    dump = Path(__file__).with_name("released") / name
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))


async def test_format_1_opens_whole(tmp_path):
    restore("format1.sql", tmp_path)
    services = Services(tmp_path, KITS, PRESENTERS, 0)
    await services.open()
    try:
        finished, race, auction, lobby = [await services.tables.get(n) for n in range(1, 5)]
        for table in (finished, race, auction):
            record = await services.tables.record(table, ["?"] * len(table.players))
            assert replay(record, GAMES)[1] == table.match.state
        assert finished.ending == Ending.PLAYED
        assert race.past_holders[0].left and race.seat_proposal.newcomer.name == "Ed"
        _, display = await sent_rows.load(services.database, "table", race.id)
        assert SentMessages.model_validate_json(display).of("hand B").message
        assert auction.in_auction and clocks.first_deadline(auction)
        assert not lobby.started and lobby.setup.options["variant"] == "tortuga"

        [ada] = [person for person in finished.people.values() if person.name == "Ada"]
        assert (await services.settings.of(PersonSettings, ada.id)).language == "tr"
        [standing] = await services.standings.of_person(finished.server, ada.id)
        assert standing.played == 1
        while await services.archive.fill(services.tables.store.parse):
            pass
        [result] = await services.archive.games(finished.server, ada.id, 0, 9)
        assert (result.table_id, result.place == 1) == (1, bool(standing.won))
        [pair] = await services.archive.head_to_heads(finished.server, ada.id)
        assert (pair.rival_name, pair.ahead, pair.ahead + pair.behind) == ("Bo", standing.won, 1)
    finally:
        await services.close()


async def test_format_5_opens_whole(tmp_path):
    restore("format5.sql", tmp_path)
    services = Services(tmp_path, KITS, PRESENTERS, 0)
    await services.open()
    try:
        ids = await services.database.read("SELECT id FROM tables ORDER BY id")
        tables = [await services.tables.get(table_id) for (table_id,) in ids]
        finished, race, lobby, auction, in_dm, in_tournament = tables
        for table in (finished, race, auction, in_dm, in_tournament):
            record = await services.tables.record(table, ["?"] * len(table.players))
            assert replay(record, GAMES)[1] == table.match.state
        assert finished.players[0].rating
        assert await coach_rows.review(services.database, finished.id)
        assert await services.coach.stored(finished.id) is None  # It will be made again.
        assert race.past_holders[0].left and race.seat_proposal.newcomer.name == "Ed"
        assert lobby.setup.private and lobby.setup.parent == race.channel and lobby.guests
        assert auction.in_auction and clocks.first_deadline(auction)
        _, display = await sent_rows.load(services.database, "table", auction.id)
        assert any("auction" in key for key in SentMessages.model_validate_json(display).live)
        assert not in_dm.server and in_dm.solo

        [tournament] = await services.tournaments.all_open()
        [match] = (await services.tournaments.get(tournament)).current
        assert match.table == in_tournament.id
        [ada] = [person for person in finished.people.values() if person.name == "Ada"]
        assert (await services.settings.of(PersonSettings, ada.id)).language == "tr"
        assert len(await services.archive.games(finished.server, ada.id, 0, 9)) == 1
    finally:
        await services.close()


async def test_format_9_opens_whole(tmp_path):
    restore("format9.sql", tmp_path)
    services = Services(tmp_path, KITS, PRESENTERS, 0)
    await services.open()
    try:
        ids = await services.database.read("SELECT id FROM tables ORDER BY id")
        tables = [await services.tables.get(table_id) for (table_id,) in ids]
        resigned, voided, race, auction, lobby, challenge, *in_tournament = tables
        for table in (resigned, voided, race, auction, *in_tournament):
            record = await services.tables.record(table, ["?"] * len(table.players))
            assert replay(record, GAMES)[1] == table.match.state
        assert resigned.ending == Ending.RESIGNED and not resigned.voided
        assert await services.coach.stored(resigned.id)
        assert voided.voided.by.name == "Mo"
        assert auction.in_auction and auction.match.talk
        assert not lobby.started and lobby.setup.players == 3
        assert challenge.setup.challenge and challenge.guests

        running, weekly = [
            await services.tournaments.get(tournament)
            for tournament in sorted(await services.tournaments.all_open())
        ]
        assert {fixture.table for fixture in running.current} == {t.id for t in in_tournament}
        assert len(in_tournament) == 2
        assert weekly.weekly and weekly.starts_at and weekly.name == "Games night"

        people = {person.name: person.id for person in race.people.values()}
        assert (await services.settings.of(Holidays, people["Cy"])).current(services.clock.now())
        assert (await services.settings.of(PersonSettings, people["Ada"])).language == "tr"
        assert (await services.solvers.of(people["Ada"], "lashtan")).streak(740_000) == 1
        [standing] = await services.standings.of_person(race.server, people["Ada"])
        assert (standing.played, standing.won) == (1, 1)
    finally:
        await services.close()
