"""Whatever happens to its threads, its channel or the bot, a tournament goes on or waits."""

import asyncio

import pytest

from portside.tables import clocks
from portside.tournaments.tournament import Delay, Obstacle, Stage
from portside.tournaments.venue import Delayed
from tests.bot.club import answers, whispered
from tests.bot.cup import Cup


@pytest.fixture
def cup(club):
    return Cup(club)


async def lose(club, channel, how):
    thread = club.env.bot.get_channel(channel)
    await (thread.delete() if how == "deleted" else thread.edit(locked=True))


@pytest.mark.parametrize("how", ["deleted", "locked"])
async def test_a_game_goes_on_in_a_new_thread_as_often_as_it_loses_one(club, cup, how):
    await cup.start(3, game="lashtan", format="knockout")
    [table] = await cup.tables()
    await cup.take_turns(table, table.people[0])
    for _ in range(2):
        [before] = await cup.tables()
        await lose(club, before.channel, how)
        await cup.rest()
        [moved] = await cup.tables()
        assert (moved.id, moved.ending, moved.clock.suspended) == (table.id, None, False)
        assert moved.match.state == before.match.state and moved.played
        assert moved.channel != before.channel
        assert f"/{moved.channel})" in await cup.text()
        [board] = [each for each in cup.thread(moved).history() if each.components]
        for person in moved.people.values():
            assert f"<@{person.id}>" in board.content and person.name in cup.thread(moved).name

    await club.restart()
    await cup.resign(moved, 1)
    [second_leg] = await cup.tables()
    assert (await cup.stored()).rounds[0].fixtures[0].places == (1, None)
    assert second_leg.channel == moved.channel


async def test_a_game_that_waits_long_for_its_new_thread_is_not_drawn(club, cup):
    await cup.start(3)
    [table] = await cup.tables()
    route = f"/channels/{club.channel.id}/messages/*/threads"
    club.env.inject_error("POST", route, status=400, code=160006, times=4)
    await lose(club, table.channel, "deleted")
    await cup.rest()
    assert "as many open threads as Discord allows" in await cup.text()
    for _ in range(5):
        await club.wait(10 * clocks.MINUTE if (await cup.stored()).delay else 0)
    [moved] = await cup.tables()
    assert (moved.id, moved.ending, moved.clock.suspended) == (table.id, None, False)
    assert not any(player.misses for player in moved.players)


@pytest.mark.parametrize("saved", range(4))
async def test_a_crash_at_any_step_of_moving_doubles_no_thread(club, cup, monkeypatch, saved):
    """The loss, the new thread's id, the table's move and its end are saved in turn."""
    await cup.start(3)
    [table] = await cup.tables()
    database = club.services.database
    commit = database.commit
    steps = []

    async def failing(writes):
        if any("tournaments SET open" in sql or "SET channel" in sql for sql, _ in writes):
            steps.append(writes)
            if len(steps) > saved:
                raise asyncio.CancelledError
        await commit(writes)

    monkeypatch.setattr(database, "commit", failing)
    await lose(club, table.channel, "locked")
    await club.wait(1)
    assert len(steps) > saved
    await club.restart()
    await cup.rest()
    [moved] = await cup.tables()
    assert (moved.id, moved.clock.suspended) == (table.id, False)
    assert [thread.id for thread in club.channel.threads] == [table.channel, moved.channel]


async def test_a_game_that_cannot_be_shown_in_a_sound_thread_is_a_draw_in_the_end(club, cup):
    await cup.start(3)
    [table] = await cup.tables()
    route = f"/channels/{table.channel}/messages"
    club.env.inject_error("POST", route, status=403, code=50013, times=99)
    await cup.take_turns(table, table.people[0])
    await club.wait(1)
    await club.wait(11 * clocks.MINUTE)
    assert len((await cup.stored()).rounds) == 1
    await club.restart()
    await club.wait(2 * clocks.MINUTE)
    await cup.rest()
    first, _ = (await cup.stored()).rounds
    assert first.fixtures[0].places == (1, 1)


async def test_a_second_leg_does_not_wait_behind_pairings_that_lack_a_thread(club, cup):
    await cup.create(4, format="knockout")
    threads = club.env.bot.director._venue
    open_channel = threads.open_channel

    async def only_one(tournament, fixture):
        if fixture.number > 1:
            raise Delayed(Delay(obstacle=Obstacle.TOO_MANY_THREADS), 600)
        return await open_channel(tournament, fixture)

    threads.open_channel = only_one
    await cup.press(club.members[0], "start")
    await cup.rest()
    first = await club.services.tables.get((await cup.stored()).current[0].table)
    await cup.resign(first, 0)
    waiting, second_leg = (await cup.stored()).current
    assert waiting.table is None and second_leg.table
    assert "as many open threads" in await cup.text()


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
    [table] = await cup.tables()
    [thread] = club.channel.threads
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
    commit = database.commit
    marks = ['"rounds":', '],"channel":', '"table":']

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
    database = club.services.database
    bo = club.members[1]
    spoil = "UPDATE tournaments SET body = replace(body, ?, ?)"
    await database.commit([(spoil, ("swiss", "spoilt"))])
    assert "can't load" in whispered(await club.slash(bo, "tournament standings"))
    await club.services.tournaments.forget_person(bo.id)
    await cup.create(0)
    await database.commit([(spoil, ("spoilt", "swiss"))])
    [(first,), _] = await database.read("SELECT id FROM tournaments ORDER BY id")
    mended = await club.services.tournaments.get(first)
    assert [each.person and each.person.name for each in mended.entrants] == ["Ada", None, "Cy"]
    caplog.clear()


async def test_a_server_that_the_bot_has_long_left_loses_its_tournaments(club, cup):
    await cup.create(2)
    eraser = club.services.eraser
    database = club.services.database
    await eraser.reconcile_servers(set())
    club.services.clock.skip(31 * clocks.DAY)
    await eraser.reconcile_servers(set())
    for name in ("tournaments", "tournament_people"):
        assert await database.read(f"SELECT * FROM {name}") == []
