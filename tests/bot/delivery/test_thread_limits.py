"""Discord's limits on opening threads and on active ones, and when threads archive."""

import asyncio
import re
import sqlite3
import time
from contextlib import closing

import pytest

from storage.folder import DATABASE
from tests.loopback.harness import notes, say
from tests.loopback.rate_limits import THREADS, Limit
from tests.loopback.waiting import PATIENCE, until
from tests.soak.tournament import Cup

pytestmark = pytest.mark.asyncio(loop_scope="session")

NEW_THREAD = "POST .*/threads"
DAY = 1440
WEEK = 10080


def play(harness, channel, **options):
    """Someone new asks for a table of their own."""
    user = harness.discord.member(channel.guild, "Ada")
    return harness.discord.slash(user, channel, "play lashtan", private=True, **options)


async def busy_channel(harness):
    group = harness.group()
    await group.open("lashtan", seated=1)
    return group.channel


async def started_cup(harness, people, **options):
    cup = Cup(harness.discord, harness.saved, people, harness.guild)
    await cup.sign_up(**options)
    await cup.start()
    await until(lambda: cup.stored.rounds)
    return cup


def opened(cup):
    return sum(bool(fixture.table) for fixture in cup.stored.current)


async def announced(harness, cup, words):
    """The tournament's message, once it has these words."""
    async with asyncio.timeout(PATIENCE):
        while not (found := [each for each in cup.messages if words in each.content]):
            await harness.pass_time(0.5)
    return found[0].content


async def test_all_fifty_threads_can_be_used_and_then_people_are_told_how_long(harness):
    harness.discord.rate_limits.set_limits[NEW_THREAD] = THREADS
    channel = await busy_channel(harness)
    for count in range(10, 51, 10):
        await asyncio.gather(*(play(harness, channel) for _ in range(10)))
        await until(lambda count=count: sum(bool(t.messages) for t in channel.threads) == count)
    await harness.pass_time(60)
    assert await notes(play(harness, channel)) == [say("refused-threads-too-fast", minutes=4)]
    assert [call.status for call in harness.calls(NEW_THREAD)] == [200] * 50
    await harness.pass_time(240)
    play(harness, channel)
    await until(lambda: len(channel.threads) == 51)


async def test_a_tournament_of_256_opens_its_first_round_and_says_how_long_it_takes(harness):
    harness.discord.rate_limits.set_limits[NEW_THREAD] = THREADS
    cup = await started_cup(harness, 256, pace="slow")
    await announced(harness, cup, say("tournament-opening", tables=128, minutes=11))
    last = cup.discord.users[cup.stored.entrants[cup.stored.current[-1].seats[0]].person.id]
    page = await cup.discord.slash(last, cup.channel, "tournament standings").reply()
    assert 128 - opened(cup) <= int(re.search(r"number (\d+) in line", page.content)[1]) <= 128
    for count in (50, 100, 128):
        while (before := opened(cup)) < count:
            await harness.pass_time(300 if cup.stored.delay else 5)
            await until(lambda before=before: opened(cup) > before)
        if count < 128:
            await harness.pass_time(5)
            text = await announced(harness, cup, "The next table opens")
            await until(lambda: cup.channel.messages[-1].buttons)  # It is not buried.
            assert 30 < int(re.search(r"<t:(\d+):R>", text)[1]) - time.time() < 300
            first, last = map(int, re.findall(r"<t:(\d+):R>", text))
            assert f"{128 - opened(cup)} tables are waiting" in text
            assert last - first == {50: 330, 100: 30}[count]
    assert [call.status for call in harness.calls(NEW_THREAD)] == [200] * 128
    await harness.pass_time(5)
    await until(lambda: not re.search("opening|asked me to wait", cup.messages[-1].content))


async def test_no_table_gets_another_pairs_thread_after_a_backup_is_restored(harness, tmp_path):
    """Discord answers a recent nonce with the earlier message, and so with its thread."""
    cup = Cup(harness.discord, harness.saved, 6, harness.guild)
    await cup.sign_up(pace="slow")
    database = harness.bot.data / DATABASE
    with (
        closing(sqlite3.connect(database)) as live,
        closing(sqlite3.connect(tmp_path / "b")) as copy,
    ):
        live.backup(copy)
    await cup.start()
    await until(lambda: opened(cup) == 3)
    lost = cup.stored

    await harness.bot.kill9()
    with (
        closing(sqlite3.connect(database)) as live,
        closing(sqlite3.connect(tmp_path / "b")) as copy,
    ):
        copy.backup(live)
    await harness.start()
    await cup.discord.slash(cup.people[1], cup.channel, "tournament withdraw")
    await until(lambda: len(cup.stored.remaining) == 5)
    await cup.start()
    await until(lambda: opened(cup) == 2)

    def pairs(tournament):
        people = [entrant.person for entrant in tournament.entrants]
        return {each.channel: [people[n].name for n in each.seats] for each in tournament.current}

    assert list(pairs(cup.stored).values()) != list(pairs(lost).values())[:2]
    names = {thread.id: thread.name for thread in cup.channel.threads}
    for channel, pair in pairs(cup.stored).items():
        assert names[channel] == f"Round 1: {', '.join(pair)}"


async def test_a_limit_that_no_header_announced_is_met_only_once(harness):
    channel = await busy_channel(harness)
    harness.discord.faults.add(NEW_THREAD, 429, seconds=219)
    for _ in range(2):
        assert await notes(play(harness, channel)) == [say("refused-threads-too-fast", minutes=4)]
    assert len(harness.calls(NEW_THREAD)) == 1


async def test_one_channels_limit_holds_up_no_other(harness):
    harness.discord.rate_limits.set_limits[NEW_THREAD] = Limit(1, 300)
    for channel in (await busy_channel(harness), await busy_channel(harness)):
        play(harness, channel)
        await until(lambda channel=channel: channel.threads)


async def test_the_cap_on_active_threads_is_named(harness, monkeypatch):
    channel = await busy_channel(harness)
    monkeypatch.setattr(harness.discord.rate_limits, "active_threads", 1)
    chat = harness.discord.thread(channel)
    assert await notes(play(harness, channel)) == [say("refused-too-many-threads")]
    cup = await started_cup(harness, 4)
    await announced(harness, cup, say("tournament-delay.too-many-threads"))
    page = await cup.discord.slash(cup.people[0], cup.channel, "tournament standings").reply()
    assert say("tournament-your-table.held") in page.content
    harness.discord.archive(chat)
    await harness.pass_time(60)
    await until(lambda: opened(cup) == 1)


async def test_a_finished_tables_thread_archives_after_a_day_and_a_rematchs_after_a_week(harness):
    channel = await busy_channel(harness)
    group = harness.group(channel=channel)
    await group.slash(group.people[0], "play lashtan", computers=1, pace="slow")
    [group.channel] = await until(lambda: channel.threads)
    assert group.channel.auto_archive_duration == WEEK
    if not (await group.settled()).started:
        await group.press(group.people[0], "start")
        await group.settled()
    await end(group)
    await until(lambda: group.channel.auto_archive_duration == DAY)
    await group.settled()
    await group.press(group.people[0], "rematch")
    await until(lambda: group.channel.auto_archive_duration == WEEK)


async def test_a_thread_that_was_missed_gets_its_day_at_the_next_start_but_not_anothers(harness):
    channel = await busy_channel(harness)
    ours = harness.discord.thread(channel, owner=harness.discord.bot)
    theirs = harness.discord.thread(channel)
    with_no_answer = harness.discord.faults.add(r"PATCH /channels/\d+$", 503, times=1e9)
    for thread in (theirs, ours):
        group = harness.group(channel=thread)
        await group.open("lashtan", seated=1, pace="slow")
        await end(group)
    await until(lambda: with_no_answer.hits)
    await harness.bot.kill9()
    harness.discord.faults.clear()
    await harness.start()
    await until(lambda: ours.auto_archive_duration == DAY)
    assert not harness.calls(f"PATCH /channels/{theirs.id}$")


async def end(group):
    asked = await group.slash(group.people[0], "table end")
    await until(lambda: group.table.ending or any(m.viewer and m.buttons for m in asked.messages))
    if not group.table.ending:
        [question] = asked.messages
        await group.discord.click(group.people[0], question, question.buttons[0]["custom_id"])
    await until(lambda: group.table.ending)
