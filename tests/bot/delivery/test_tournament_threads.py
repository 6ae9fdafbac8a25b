"""Whatever happens to its threads, its channel or the bot, a tournament goes on or waits."""

import asyncio

import pytest

from portside.tables import clocks
from portside.tournaments.tournament import Stage
from tests.bot.club import answers, whispered
from tests.bot.cup import Cup


@pytest.fixture
def cup(club):
    return Cup(club)


async def test_a_game_with_no_result_or_no_thread_is_a_draw(club, cup):
    await cup.start(4)
    agreed, deleted = await cup.tables()
    for person in agreed.people.values():
        await cup.member(person).slash(cup.thread(agreed), "table end")
    await club.env.bot.get_channel(deleted.channel).delete()
    await cup.rest()
    tournament = await cup.stored()
    assert [fixture.places for fixture in tournament.rounds[0].fixtures] == [(1, 1), (1, 1)]
    assert "Round 2 of 3" in await cup.text()


async def test_a_locked_thread_is_waited_for_and_then_counts_as_a_draw(club, cup):
    await cup.start(3)
    [table] = await cup.tables()
    await club.env.bot.get_channel(table.channel).edit(locked=True)
    await club.wait(1)
    await club.wait(11 * clocks.MINUTE)
    assert len((await cup.stored()).rounds) == 1
    await club.restart()
    await club.wait(2 * clocks.MINUTE)
    await cup.rest()
    first, _ = (await cup.stored()).rounds
    assert first.fixtures[0].places == (1, 1)


async def test_it_waits_while_its_whole_channel_is_out_of_reach(club, cup):
    await cup.start(3)
    [table] = await cup.tables()
    await cup.allow(send_messages_in_threads=False)
    for _ in range(3):
        await club.wait(clocks.HOUR)
    note = await club.slash(club.members[0], "tournament standings")
    assert "Send Messages in Threads" in whispered(note)
    await cup.allow(send_messages_in_threads=True)
    await cup.rest()
    [same] = await cup.tables()
    assert (same.id, same.ending, same.clock.suspended) == (table.id, None, False)


async def test_a_server_that_is_full_of_tables_is_named_as_the_cause(club, cup, monkeypatch):
    monkeypatch.setattr("portside.tables.service.MAX_OPEN_TABLES", 1)
    await cup.start(4)
    assert "as many open tables as I can run" in await cup.text()
    assert len(club.channel.threads) == 1
    first = await club.services.tables.get((await cup.stored()).current[0].table)
    await cup.play_out(first)
    await cup.rest()
    await cup.rest()
    assert len(club.channel.threads) == 2
    assert "as many open tables" not in await cup.text()


async def test_a_deleted_message_is_posted_again(club, cup):
    await cup.create(1)
    await (await cup.message()).delete()
    await club.slash(club.bystander, "tournament standings")
    assert "Joined (1)" in await cup.text()


@pytest.mark.parametrize(
    ("path", "status", "code", "name"),
    [
        ("messages/*/threads", 404, 10008, "Round 1: 1"),  # Its line has been deleted.
        ("messages/*/threads", 400, 200001, "Round 1: 1"),  # AutoMod objects to a name.
        ("messages/*/threads", 500, 0, ", "),
        ("messages", 400, 200000, ", "),
    ],
)
async def test_a_table_opens_though_its_first_try_is_refused(club, cup, path, status, code, name):
    await cup.create(3)
    route = f"/channels/{club.channel.id}/{path}"
    club.env.inject_error("POST", route, status=status, code=code, times=1)
    await cup.press(club.members[0], "start")
    await cup.rest()
    [table], [thread] = await cup.tables(), club.channel.threads
    assert thread.id == table.channel
    assert name in thread.name


async def test_it_is_cancelled_when_its_channel_is_deleted(club, cup):
    await cup.start(3)
    [table] = await cup.tables()
    await club.env.bot.get_channel(table.channel).delete()
    await club.env.bot.get_channel(club.channel.id).delete()
    await cup.rest()
    assert (await cup.stored()).stage == Stage.CANCELLED


@pytest.mark.parametrize("saved", range(3))
async def test_a_crash_at_any_step_of_opening_doubles_nothing(club, cup, monkeypatch, saved):
    """The round, the thread's id and the table's id are saved in turn. The bot dies at one."""
    await cup.create(3)
    database = club.services.database
    commit, marks = database.commit, ['"rounds":', '],"channel":', '"table":']

    async def failing(writes):
        if any(marks[saved] in str(v) for sql, values in writes if "tourn" in sql for v in values):
            raise asyncio.CancelledError
        await commit(writes)

    monkeypatch.setattr(database, "commit", failing)
    await club.members[0].click(await cup.message(), label="Start")
    assert all(fixture.table is None for fixture in (await cup.stored()).current)
    await club.restart()
    await cup.rest()
    [table] = await cup.tables()
    assert [each.table for each in await club.services.tables.locations()] == [table.id]
    assert [thread.id for thread in club.channel.threads] == [table.channel]


async def test_someone_forgotten_leaves_no_trace_and_holds_nobody_up(club, cup):
    await cup.start(4)
    ada = club.members[0]
    [question] = answers(await club.slash(ada, "forget-me"))
    await ada.click(question, custom_id="forget")
    await cup.rest()
    [other] = await cup.tables()
    await cup.resign(other, 0)
    assert "Round 2" in await cup.text()
    assert "Former player: **0**" in await cup.text()
    stored = b"".join(path.read_bytes() for path in club.folder.glob("*.sqlite3*"))
    assert b"Bo" in stored
    assert b'"Ada"' not in stored
    assert str(ada.id).encode() not in stored


async def test_a_damaged_tournament_forgets_people_too_and_gives_up_its_channel(club, cup, caplog):
    await cup.create(3)
    database, bo = club.services.database, club.members[1]
    spoil = "UPDATE tournaments SET body = replace(body, ?, ?)"
    await database.commit([(spoil, ("swiss", "spoilt"))])
    assert "damaged" in whispered(await club.slash(bo, "tournament standings"))
    await club.services.tournaments.forget_person(bo.id)
    await cup.create(0)
    await database.commit([(spoil, ("spoilt", "swiss"))])
    [(first,), _] = await database.read("SELECT id FROM tournaments ORDER BY id")
    mended = await club.services.tournaments.get(first)
    assert [each.person and each.person.name for each in mended.entrants] == ["Ada", None, "Cy"]
    caplog.clear()


async def test_a_server_that_the_bot_has_long_left_loses_its_tournaments(club, cup):
    await cup.create(2)
    eraser, database = club.services.eraser, club.services.database
    await eraser.reconcile_servers(set())
    club.services.clock.skip(31 * clocks.DAY)
    await eraser.reconcile_servers(set())
    for name in ("tournaments", "tournament_people"):
        assert await database.read(f"SELECT * FROM {name}") == []
