"""A moderator voids a finished game from `/games`."""

import discord
import pytest

from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.commands.test_results import win
from tests.bot.cup import Cup
from tests.bot.upgrading import chat_of, upgrade
from tests.portside.tables.scripted import counts

MODERATING = discord.Permissions(manage_messages=True)


def moderator(club, name="Mo", permissions=MODERATING):
    return club.member(name, roles=[club.guild.create_role(name, permissions=permissions)])


async def opened(club, member, player, table_id):
    [page] = answers(await club.slash(member, "games", player=player))
    return answers(await club.pick(member, page, str(table_id)))[0]


async def void(club, member, player, table_id):
    """Returns the question that was asked, and what was said after it."""
    game = await opened(club, member, player, table_id)
    [question] = answers(await club.press(member, "void", game))
    asked = plain(question.content)
    return asked, whispered(await club.press(member, "void-now", question))


async def forget(club, member):
    await club.press(member, "forget", answers(await club.slash(member, "forget-me"))[0])


def stored(club):
    return b"".join(path.read_bytes() for path in club.folder.glob("*.sqlite3*"))


async def test_a_voided_game_leaves_the_counts_stays_listed_and_its_players_are_told(club):
    ada, bo, cy = club.members[:3]
    await win(club, ada, cy)
    before = await counts(club.services), whispered(await club.slash(ada, "leaderboard"))
    await win(club, ada, bo)
    table = await club.table()
    closing = await club.board()
    mo = moderator(club)
    pings = [club.pings_of(member) for member in (ada, bo, cy)]

    asked, done = await void(club, mo, ada, table.id)
    assert all(name in asked for name in ("Lashtan Castle", "Ada", "Bo", "<t:"))
    assert "Voided: Lashtan Castle" in done
    assert (await counts(club.services), whispered(await club.slash(ada, "leaderboard"))) == before
    assert "voided by **Mo**: Lashtan Castle" in plain(club.public()[-1].content)
    assert [club.pings_of(member) for member in (ada, bo, cy)] == [
        pings[0] + 1,
        pings[1] + 1,
        pings[2],
    ]
    assert (await club.board()).id == closing.id
    assert "Voided by **Mo**" in await club.text() and "Ratings" not in await club.text()

    await club.restart()
    assert "with Ada: 🚫 voided by Mo" in whispered(await club.slash(bo, "games"))
    assert "Void this game" not in buttons(await opened(club, mo, ada, table.id))
    assert club.pings_of(ada) == pings[0] + 1


async def test_later_games_stay_as_they_were_rated(club):
    ada, bo, cy = club.members[:3]
    await win(club, ada, bo)
    first = await club.table()
    await win(club, ada, cy)
    of_cy = whispered(await club.slash(cy, "stats"))
    [[latest, _]] = [await club.services.archive.games(club.guild.id, ada.id, 0, 9)]
    await void(club, moderator(club), ada, first.id)
    assert whispered(await club.slash(cy, "stats")) == of_cy
    of_ada = whispered(await club.slash(ada, "stats"))
    assert f"won 1 of 1, rating **{1000 + latest.rating_change:,}**" in of_ada


async def test_nothing_happens_until_it_is_confirmed_and_it_happens_once(club):
    ada, bo = club.members[:2]
    for _ in range(2):
        await win(club, ada, bo)
    table = await club.table()
    mo = moderator(club)
    max_ = moderator(club, "Max")
    questions = [
        answers(await club.press(member, "void", await opened(club, member, ada, table.id)))[0]
        for member in (mo, mo, max_)
    ]
    await mo.click(questions[0], label="Keep the result")
    assert "won 2 of 2" in whispered(await club.slash(ada, "stats"))
    await club.press(mo, "void-now", questions[1])
    assert "already been voided" in whispered(await club.press(max_, "void-now", questions[2]))
    assert "won 1 of 1" in whispered(await club.slash(ada, "stats"))


async def test_only_a_moderator_of_its_channel_who_did_not_play_is_offered_it(club):
    mo, bo, cy = moderator(club), *club.members[1:3]
    await win(club, bo, mo)
    table = await club.table()
    own_room = {cy: discord.PermissionOverwrite(manage_messages=True)}
    club.channel = club.guild.create_text_channel("cys-room", overwrites=own_room)
    for member in (mo, cy, club.bystander):
        assert "Void this game" not in buttons(await opened(club, member, bo, table.id))
    assert "Void this game" in buttons(await opened(club, moderator(club, "Max"), bo, table.id))


async def test_a_moderator_who_has_lost_the_role_cannot_confirm(club):
    ada, bo = club.members[:2]
    await win(club, ada, bo)
    table = await club.table()
    role = club.guild.create_role("Mods", permissions=MODERATING)
    mo = club.member("Mo", roles=[role])
    [question] = answers(await club.press(mo, "void", await opened(club, mo, ada, table.id)))
    await club.env.bot.get_guild(club.guild.id).get_role(role.id).delete()
    await club.wait(1)
    assert "Only a moderator" in whispered(await club.press(mo, "void-now", question))


async def test_an_entrant_cannot_void_any_game_of_their_tournament(club):
    mo = moderator(club)
    cup = Cup(club)
    club.members[3] = mo
    await cup.start(4, game="lashtan")
    [table] = [table for table in await cup.tables() if not table.has_sat(mo.id)]
    await cup.play_out(table)
    await cup.rest()
    player = cup.member(table.players[0].person)
    game = await opened(club, mo, player, table.id)
    assert "entered that game's tournament" in whispered(await club.press(mo, "void", game))

    rounds = (await cup.stored()).rounds
    asked, _ = await void(club, moderator(club, "Max"), player, table.id)
    await cup.rest()
    assert "points stay" in asked and (await cup.stored()).rounds == rounds
    assert "no games that count" in whispered(await club.slash(player, "stats"))


async def test_an_administrator_can_void_a_game_whose_channel_is_gone(club):
    ada, bo = club.members[:2]
    hall = club.channel
    club.channel = club.guild.create_text_channel("hideout")
    await win(club, ada, bo)
    table = await club.table()
    await club.env.bot.get_channel(club.channel.id).delete()
    club.channel = hall
    await club.wait(1)
    await void(
        club, moderator(club, "Boss", discord.Permissions(administrator=True)), ada, table.id
    )
    assert "voided by Boss" in whispered(await club.slash(ada, "games"))


async def test_a_player_who_was_forgotten_and_came_back_loses_nothing_by_it(club):
    ada, bo, cy = club.members[:3]
    await win(club, ada, bo)
    table = await club.table()
    await forget(club, ada)
    await win(club, ada, cy)
    of_ada = whispered(await club.slash(ada, "stats"))
    asked, _ = await void(club, moderator(club), bo, table.id)
    assert "Former player" in asked and "Ada" not in asked
    assert whispered(await club.slash(ada, "stats")) == of_ada
    assert "no games that count" in whispered(await club.slash(bo, "stats"))


@pytest.mark.parametrize("who", ["moderator", "player"])
async def test_forget_me_after_a_voiding_leaves_no_trace_and_the_game_void(club, who):
    bo = club.members[1]
    gone = moderator(club, "Zebedee")
    player = gone if who == "player" else club.members[0]
    await win(club, player, bo)
    await void(club, moderator(club) if who == "player" else gone, bo, (await club.table()).id)
    pings = club.pings_of(bo)
    await forget(club, gone)
    await club.wait(3)
    traces = b"Zebedee", str(gone.id).encode(), gone.id.to_bytes(8)
    assert not [trace for trace in traces if trace in stored(club)]
    listed = whispered(await club.slash(bo, "games"))
    assert ("voided by Mo" if who == "player" else "voided by a former member") in listed
    assert "Zebedee" not in club.public()[-1].content + await club.text()
    assert club.pings_of(bo) == pings


async def test_games_that_release_2_counted_are_taken_back_by_its_rules(club):
    """One of them was lost by a substitute, and another won against someone who left."""
    channels = await upgrade(club, "2.0.0")
    ada, _, cy, _, _ = club.members
    mo = moderator(club)
    chat = chat_of("2.0.0")
    club.channel = channels["finished"]
    await void(club, mo, ada, chat["channels"]["handed-over"]["table"])
    assert "won 1 of 3, rating **1,000**" in whispered(await club.slash(ada, "stats"))
    assert "won 0 of 1, rating **974**" in whispered(await club.slash(cy, "stats"))

    rest = await club.services.database.read(
        "SELECT table_id, min(person) FROM results WHERE place GROUP BY 1"
    )
    for table_id, person in rest:
        await void(club, mo, next(each for each in club.members if each.id == person), table_id)
    assert await counts(club.services) == ([], [], [])


async def test_a_game_from_release_1_leaves_the_counts_and_its_ratings_are_said_to_stay(club):
    # That release left buttons on messages of which it kept no note, so they cannot be found.
    club.promises.allowed.add("an old control is left")
    channels = await upgrade(club, "1.1.0")
    club.channel, bo = channels["finished"], club.members[1]
    await club.wait(1)
    asked, _ = await void(club, moderator(club), bo, (await club.table()).id)
    assert "so old" in asked
    assert await counts(club.services) == ([], [], [])
