"""`/play` offers the lobbies that fit, and a server's role hears of new ones."""

import discord
import pytest

from portside.tables.clocks import DAY, HOUR
from tests.bot.club import answers, buttons, plain, whispered


def move_to(club, name, **more):
    club.channel = club.guild.create_text_channel(name, **more)
    return club.channel


def only_for(club, *members):
    readers = {each: discord.PermissionOverwrite(view_channel=True) for each in members}
    return {club.guild.default_role: discord.PermissionOverwrite(view_channel=False), **readers}


def role_pings(club):
    """The channel of each."""
    posts = [
        sent.message for step in club.promises.steps for sent in step.sent if sent.verb == "post"
    ]
    return [message.channel_id for message in posts if message.ping_role_ids]


@pytest.fixture
def admin(club):
    manage = club.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return club.member("Admin", roles=[manage])


@pytest.fixture
async def role(club, admin):
    role = club.guild.create_role("Players", mentionable=True)
    await club.slash(admin, "settings server", role=role)
    return role


async def test_two_people_who_each_type_play_get_one_game(club):
    ada, bo = club.members[:2]
    hall = club.channel
    await club.slash(ada, "play cartagena")
    elsewhere = move_to(club, "elsewhere")
    [offer] = answers(await club.slash(bo, "play cartagena"))
    assert list(buttons(offer)) == ["1. Join Ada", "Open my own table"]
    assert f"<#{hall.id}>" in whispered(await club.press(bo, "join-offered", offer))
    assert not club.public() and not elsewhere.threads
    club.channel = hall
    await club.wait(DAY)
    assert (await club.table()).started and {*await club.seated()} == {ada, bo}


async def test_your_own_table_has_all_that_you_asked_for(club):
    ada, bo = club.members[:2]
    asked = {"variant": "tortuga", "moves_per_turn": 1, "pace": "slow", "rated": False}
    asked |= {"players": 3, "level": "hard"}
    await club.slash(ada, "play cartagena", **asked)
    first = await club.table()
    move_to(club, "elsewhere")
    await club.press(bo, "play", answers(await club.slash(bo, "play cartagena", **asked))[0])
    assert (await club.table()).setup == first.setup and await club.seated() == [bo]


@pytest.mark.parametrize(
    ("theirs", "mine", "fits"),
    [
        ({"variant": "tortuga", "pace": "slow", "rated": False, "players": 3}, {}, True),
        ({}, {"variant": "jamaica", "pace": "daily", "rated": True}, True),
        ({}, {"variant": "tortuga"}, False),
        ({}, {"pace": "live"}, False),
        ({}, {"rated": False}, False),
        ({"computers": 1}, {"rated": True}, False),
        ({"players": 4}, {"players": 2}, False),
        ({"private": True}, {}, False),
        ({}, {"private": True}, False),
        ({}, {"computers": 1}, False),
    ],
)
async def test_a_lobby_fits_unless_something_else_was_asked_for(club, theirs, mine, fits):
    ada, bo = club.members[:2]
    await club.slash(ada, "play cartagena", **theirs)
    assert ("already waiting" in whispered(await club.slash(bo, "play cartagena", **mine))) == fits
    assert len(club.channel.threads) == (not fits)


async def test_no_lobby_is_offered_that_one_cannot_read_or_join(club):
    ada, bo, cy = club.members[:3]
    hall = club.channel
    move_to(club, "staff", overwrites=only_for(club, ada, cy, club.guild.me))
    await club.slash(ada, "play lashtan")
    club.channel = hall
    assert "Ada" in whispered(await club.slash(cy, "play lashtan"))
    assert whispered(await club.slash(bo, "play lashtan")) == ""
    await club.press(cy, "join")
    await club.pick(bo, await club.options(bo), str(cy.id))
    assert "Bo" not in whispered(await club.slash(cy, "play lashtan"))


async def test_an_offer_that_came_too_late_says_so(club):
    ada, bo, cy = club.members[:3]
    await club.slash(ada, "play lashtan", players=2)
    [offer] = answers(await club.slash(bo, "play lashtan"))
    await club.press(cy, "join")
    assert "already started" in whispered(await club.press(bo, "join-offered", offer))
    await club.press(bo, "play", offer)
    assert len(club.channel.threads) == 1


async def test_only_a_manager_names_the_role_and_only_a_fit_one(club, admin):
    role = club.guild.create_role("Players", mentionable=True)
    quiet = club.guild.create_role("Quiet")
    refusals = [
        (club.members[0], role, "Manage Server"),
        (admin, club.guild.default_role, "won't ping everyone"),
        (admin, quiet, "can't ping that role"),
    ]
    for member, named, refusal in refusals:
        assert refusal in whispered(await club.slash(member, "settings server", role=named))
    [settings] = answers(await club.slash(admin, "settings server", role=role))
    assert f"<@&{role.id}>" in settings.content
    assert not buttons(answers(await club.slash(club.members[0], "settings server"))[0])
    assert "No role" in whispered(await admin.click(settings, label="Stop pinging the role"))
    await club.slash(admin, "play lashtan")
    assert role_pings(club) == []


async def test_the_role_is_pinged_once_and_never_in_a_thread(club, role):
    ada, bo, cy = club.members[:3]
    hall = club.channel
    await club.slash(ada, "play lashtan")
    assert f"<@&{role.id}> Players wanted" in plain(club.public()[-1].content)
    await club.press(cy, "join")
    await club.slash(ada, "board")
    await club.restart()
    await club.slash(bo, "play cartagena")
    assert len(hall.threads) == 1 and role_pings(club) == [hall.id, hall.id]


async def test_a_lobby_in_someones_thread_pings_from_its_channel(club, role):
    ada, bo = club.members[:2]
    hall = club.channel
    for game in ("lashtan", "cartagena"):
        await club.slash(ada, f"play {game}", private=True)
    [club.channel] = hall.threads
    await club.press(ada, "stand-up")
    await club.slash(bo, "play lashtan")
    assert role_pings(club) == [hall.id]


async def test_twice_an_hour_and_once_a_day_for_each_opener(club, role):
    async def pings(member):
        before = len(role_pings(club))
        await club.slash(member, "play lashtan")
        await club.press(member, "stand-up")
        return len(role_pings(club)) - before

    ada, bo, cy = club.members[:3]
    assert [await pings(member) for member in (ada, ada, bo, cy)] == [1, 0, 1, 0]
    await club.press(bo, "forget", answers(await club.slash(bo, "forget-me"))[0])
    await club.restart()
    assert await pings(cy) == 0
    await club.wait(HOUR)
    assert [await pings(member) for member in (ada, cy)] == [0, 1]
    await club.wait(DAY - HOUR)
    assert await pings(ada) == 1


@pytest.mark.parametrize(
    ("options", "pings"),
    [({"private": True}, 0), ({"computers": 1}, 0), ({"computers": 1, "players": 3}, 1)],
)
async def test_the_role_hears_only_of_lobbies_that_need_people(club, role, options, pings):
    await club.slash(club.members[0], "play lashtan", **options)
    assert len(role_pings(club)) == pings


async def test_a_role_that_is_no_longer_mentionable_is_left_alone(club, role):
    await club.env.bot.get_guild(club.guild.id).get_role(role.id).edit(mentionable=False)
    await club.env.settle()
    await club.slash(club.members[0], "play lashtan")
    assert len(club.public()) == 1
