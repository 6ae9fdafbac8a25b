"""The club remembers earlier months, and who won them and its tournaments."""

from datetime import UTC, datetime

import discord
import pytest

from bot.commands import leaderboard
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import size
from bot.messages import leaderboard as words
from bot.messages.message import MAX_TEXT
from portside.tables.players import Person
from portside.tournaments.titles import Title
from portside.tournaments.tournament import Format
from storage.leader_rows import Leader, Leaders
from tests.bot.club import buttons, plain, whispered
from tests.bot.commands.test_results import win
from tests.bot.commands.test_voiding import forget, moderator, void
from tests.bot.cup import Cup


def turn_to(club, year, month):
    club.services.wall_clock.source = datetime(year, month, 15, tzinfo=UTC).timestamp


async def page(club, member, *labels):
    message = (await club.slash(member, "leaderboard")).response
    for label in labels:
        message = (await member.click(message, label=label)).response
    return message


async def text(club, member, *labels):
    return plain((await page(club, member, *labels)).content)


async def hold_tournament(club, name):
    """Returns its champion."""
    cup = Cup(club)
    await cup.start(3, game="lashtan", table_size=3, rounds=1, name=name)
    [table] = await cup.tables()
    await cup.resign(table, 0)
    await cup.resign(table, 1)
    return cup.member(table.people[2])


async def test_it_turns_back_to_the_months_in_which_people_played(club, monkeypatch):
    monkeypatch.setattr(leaderboard, "MONTHS_A_PAGE", 1)
    ada, bo, cy = club.members[:3]
    for (year, month), winner in {(2030, 11): ada, (2031, 1): bo, (2031, 2): ada}.items():
        turn_to(club, year, month)
        await win(club, winner, cy)

    january = await text(club, cy, "This month", "January 2031")
    assert "**Lashtan Castle**, January 2031\n**1** · Bo: won **1** of 1" in january
    november = await page(club, cy, "This month", "January 2031", "November 2030")
    assert "**1** · Ada" in plain(november.content)
    assert [label for label in buttons(november) if "20" in label] == ["January 2031"]

    newest = await text(club, cy, "Monthly champions")
    assert "**January 2031**\n🏆 Lashtan Castle: Bo, won 1 of 1 game" in newest
    assert "February" not in newest
    oldest = await page(club, cy, "Monthly champions", "Next")
    assert "**November 2030**\n🏆 Lashtan Castle: Ada" in plain(oldest.content)
    assert "Next" not in buttons(oldest)


async def test_a_months_title_follows_voiding_and_forgetting(club):
    ada, bo, cy = club.members[:3]
    turn_to(club, 2030, 5)
    await win(club, bo, cy)
    await win(club, ada, cy)
    await win(club, ada, cy)
    assert "No month has a champion yet" in await text(club, cy, "Monthly champions")
    turn_to(club, 2030, 6)
    assert ": Ada, won 2 of 2" in await text(club, cy, "Monthly champions")
    await void(club, moderator(club), ada, (await club.table()).id)
    assert ": Ada, Bo, won 1 of 1" in await text(club, cy, "Monthly champions")
    await forget(club, ada)
    assert ": Bo, won 1 of 1" in await text(club, cy, "Monthly champions")
    await forget(club, bo)
    assert "**May 2030**\nNo champion" in await text(club, cy, "Monthly champions")


async def test_a_tournaments_champion_is_listed_until_forgotten_and_its_games_are_marked(club):
    watcher = club.bystander
    champion = await hold_tournament(club, "Winter Cup")
    await Cup(club).create(3, name="Not played yet")
    listed = await text(club, watcher, "Tournament champions")
    assert f"🏆 **{champion.name}** · Winter Cup" in listed and "3 people" in listed
    assert "Not played yet" not in listed

    await win(club, *club.members[:2])
    _, ordinary, marked = whispered(await club.slash(club.members[0], "games")).splitlines()
    assert "(tournament)" in marked and "(tournament)" not in ordinary

    await forget(club, champion)
    assert "🏆 **Former player** · Winter Cup" in await text(club, watcher, "Tournament champions")


async def test_a_tournament_in_a_hidden_channel_is_listed_only_for_its_entrants(club):
    champion = await hold_tournament(club, "Secret Cup")
    hidden = club.env.bot.get_channel(club.channel.id)
    await hidden.set_permissions(hidden.guild.me, view_channel=True)
    unseen = discord.PermissionOverwrite(view_channel=False)
    await hidden.set_permissions(hidden.guild.default_role, overwrite=unseen)
    club.channel = club.guild.create_text_channel("lounge")
    await club.wait(1)

    assert "Secret Cup" not in await text(club, club.bystander, "Tournament champions")
    own = await page(club, champion, "Tournament champions")
    assert "Secret Cup" in own.content
    await champion.click(own, label="Post in the channel")
    assert "No tournament has finished" in club.public()[-1].content


async def test_stats_do_not_deny_a_game_that_is_void(club):
    ada, bo = club.members[:2]
    await win(club, ada, bo)
    await void(club, moderator(club), ada, (await club.table()).id)
    assert "has no games that count" in whispered(await club.slash(ada, "stats"))
    assert "has not finished a game" in whispered(await club.slash(club.bystander, "stats"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_list_fits_with_the_worst_names(code):
    say = Words(language(code))
    name = "_" * 60
    rows = [Leader(1, n, name, 1000, 1000, 30) for n in range(leaderboard.PAGE)]
    ladders = dict.fromkeys(["cartagena", "lashtan"], Leaders(rows, 10_000, 10_000))
    months = {f"2030-{n + 8}": ladders for n in range(leaderboard.MONTHS_A_PAGE)}
    title = Title(name, "lashtan", Format.SWISS, 256, 2e9, [Person(1, name)] * 9)
    for lines in (
        words.ladders(say, ladders, "2030-09"),
        words.month_champions(say, months),
        words.tournament_champions(say, [title] * leaderboard.TOURNAMENTS_A_PAGE),
    ):
        assert size(lines) <= MAX_TEXT
