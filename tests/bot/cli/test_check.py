"""`portside check` on whether the bot runs, whether its token works, and what is stuck."""

import asyncio
import os
import time
from pathlib import Path

import pytest

from portside.tables.settings import HostNotes, Settings
from portside.tournaments.service import TournamentService
from portside.tournaments.tournament import Delay, Obstacle, Tournament
from storage.database import Database
from tests.loopback.faults import RESET
from tests.loopback.permissions import SEND_IN_THREADS, SEND_MESSAGES, VIEW_CHANNEL
from tests.portside.tables.engine import Engine

DATA = Path("data")


@pytest.fixture
def check(discord, online, monkeypatch):
    """Gives the exit status, and each part's verdict and words by its name."""
    monkeypatch.setenv("DISCORD_TOKEN", discord.token)

    async def parts(*options):
        result = await online("check", *options)
        lines = result.stdout.replace("\n" + " " * 11, " ").splitlines()
        found = {line[9:].partition(":")[0]: " ".join(line.split()) for line in lines}
        return result.exit_code, found

    return parts


async def suspend_in(*channels):
    async with Database(DATA) as database:
        engine = Engine(database)
        for channel in channels:
            server = channel.guild.id if channel.guild else 0
            table_id = await engine.start("lashtan", channel=channel.id)
            await engine.tables.suspend(table_id, announce=False)
            moving = "UPDATE tables SET server = ? WHERE id = ?"
            await database.commit([(moving, (server, table_id))])
        await engine.close()


async def test_it_says_whether_the_bot_is_running(check):
    assert (await check())[1]["Bot"].startswith("NOTE Bot: not running")
    assert not await asyncio.to_thread(DATA.exists)
    async with Database(DATA):
        assert (await check())[1]["Bot"] == "ok Bot: running."
    status, parts = await check()
    assert (status, parts["Bot"][:21]) == (0, "NOTE Bot: not running")


async def test_discord_is_asked_about_the_token(discord, check, monkeypatch):
    assert (await check())[1]["Token"].startswith("ok Token: Discord accepts it, for Portside")
    assert discord.gateway.logins == 0

    discord.application.details["interactions_endpoint_url"] = "https://example.org"
    assert "Empty Interactions Endpoint URL" in (await check())[1]["Token"]

    monkeypatch.setenv("DISCORD_TOKEN", "a.wrong.one")
    status, parts = await check()
    assert (status, parts["Token"][:30]) == (1, "PROBLEM Token: Discord refused")


async def test_another_applications_token_is_a_problem(check):
    async with Database(DATA) as database:
        await Settings(database).change(HostNotes, application=7)
    status, parts = await check()
    assert (status, "belong to application 7" in parts["Token"]) == (1, True)


async def test_with_no_network_it_says_so_and_checks_the_rest(discord, check):
    await suspend_in(channel := discord.channel(discord.guild()))
    await check("--offline")
    assert not discord.calls

    discord.faults.add(".", RESET, times=99)
    _, parts = await check()
    assert parts["Token"].startswith("NOTE Token: set, but not tried. Discord could not be reached")
    assert parts["Database"].startswith("ok Database: sound")
    assert f"/{channel.id} " in parts["Games"]
    assert "couldn't ask Discord why" in parts["Games"]


def lacks_permission(discord, channel):
    discord.deny(channel, SEND_MESSAGES)
    return channel


def hidden(discord, channel):
    discord.deny(channel, VIEW_CHANNEL)
    return channel


def thread_lacks_permission(discord, channel):
    discord.deny(channel, SEND_IN_THREADS)
    return discord.thread(channel)


def locked(discord, channel):
    return discord.thread(channel, locked=True, archived=True)


def kicked(discord, channel):
    discord.remove_bot(channel.guild)
    return channel


def timed_out(discord, channel):
    member = discord.bot.member_payload(channel.guild)
    muted = member | {"communication_disabled_until": "2100-01-01T00:00:00+00:00"}
    discord.bot.member_payload = lambda guild: muted
    return channel


def deleted(discord, channel):
    discord.delete_channel(channel)
    return channel


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lacks_permission, "I need Send Messages there"),
        (thread_lacks_permission, "I need Send Messages in Threads there"),
        (hidden, "Give me View Channel"),
        (locked, "Unlock it"),
        (kicked, "Invite me back"),
        (timed_out, "Remove the timeout"),
        (deleted, "was deleted"),
        (lambda _, channel: channel, "The permissions are fine"),
    ],
)
async def test_a_stuck_table_is_named_with_its_cause_and_cure(discord, check, harm, words):
    await suspend_in(place := harm(discord, discord.channel(discord.guild())))
    status, parts = await check()
    assert (status, parts["Games"][:23]) == (1, "PROBLEM Games: 1 stuck.")
    assert f"https://discord.com/channels/{place.guild.id}/{place.id}" in parts["Games"]
    assert words in parts["Games"]
    assert not discord.violations


@pytest.mark.parametrize(
    ("delay", "words"),
    [
        (None, "nothing is stuck"),
        (Delay(obstacle=Obstacle.RATE_LIMIT, until=1), "nothing is stuck"),
        (Delay(obstacle=Obstacle.TOO_MANY_THREADS), "as many open threads"),
        (Delay(obstacle=Obstacle.TOO_MANY_TABLES), "as many open tables"),
    ],
)
async def test_a_tournament_is_stuck_only_by_what_will_not_pass(discord, check, delay, words):
    channel = discord.channel(discord.guild())
    cup = {"name": "Cup", "game_name": "lashtan", "options": {}, "format": "swiss", "pace": "live"}
    place = {"server": channel.guild.id, "channel": channel.id}
    tournament = Tournament(**cup, **place, table_size=2, organiser=1, seed="s", delay=delay)
    async with Database(DATA) as database:
        await TournamentService(database, time.time).open(tournament)
    assert words in (await check())[1]["Games"]


async def test_games_that_cannot_be_read_are_stuck(discord, check):
    await suspend_in(discord.channel(discord.guild()))
    async with Database(DATA) as database:
        await database.commit(
            [
                ("UPDATE tables SET body = 'cut sh', set_aside = 1", ()),
                ("INSERT INTO tournaments (id, server, channel) VALUES (5, 1, 1)", ()),
            ]
        )
    games = (await check())[1]["Games"]
    assert ("2 stuck" in games, games.count("can't read this game")) == (True, 1)


async def test_many_tables_with_one_cause_are_counted_and_cost_one_refused_call(discord, check):
    guild = discord.guild()
    await suspend_in(*(discord.channel(guild) for _ in range(13)))
    discord.remove_bot(guild)
    games = (await check())[1]["Games"]
    assert (games.count("Invite me back"), "and 3 more" in games) == (1, True)
    assert discord.counts["refused"] == 1


async def test_closed_dms_are_no_problem_of_the_hosts(discord, check):
    await suspend_in(discord.member(discord.guild(), "Ada").dm)
    status, parts = await check()
    assert (status, "DMs are closed" in parts["Games"]) == (0, True)


async def test_an_old_backup_and_the_last_error_are_noted(check):
    async with Database(DATA):
        (copy := DATA / "portside.daily-2026-01-01.sqlite3").touch()
    os.utime(copy, (0, time.time() - 5.5 * 24 * 3600))
    lines = "2026-01-02 03:04:05,678 ERROR It broke\n  File x\n2026-01-03 00:00:00,000 INFO Ready\n"
    (DATA / "portside.log.1").write_text(lines)
    _, parts = await check()
    assert "is 5 days old" in parts["Backup"]
    assert parts["Log"].endswith("has an error from 2026-01-02 03:04: It broke")
