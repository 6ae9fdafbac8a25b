"""Someone who changes their name is shown by the newest one that the bot has seen."""

from tests.bot.club import whispered
from tests.bot.commands.test_results import win
from tests.bot.cup import Cup


async def rename(club, member, name):
    await club.env.bot.http.edit_member(club.guild.id, member.id, nick=name)
    await club.slash(member, "table list")
    await club.wait(3)


async def test_leaderboards_head_to_heads_and_a_running_board_take_the_new_name(club):
    ada, bo = club.members[:2]
    await win(club, ada, bo)
    await club.start("lashtan")
    await rename(club, ada, "Countess")
    all_time = (await club.slash(bo, "leaderboard")).response
    month = (await bo.click(all_time, label="This month")).response.content
    texts = whispered(await club.slash(bo, "leaderboard")), whispered(await club.slash(bo, "stats"))
    for text in (*texts, month, await club.text()):
        assert "Countess" in text and "Ada" not in text

    await club.confirm(bo, "table leave")
    assert "Countess" in whispered(await club.slash(bo, "leaderboard"))


async def test_a_name_in_another_server_or_a_dm_changes_nothing_here(club):
    ada, bo = club.members[:2]
    await win(club, ada, bo)
    await rename(club, ada, "Countess")
    await club.slash(ada.user, "stats")
    assert "Countess" in whispered(await club.slash(bo, "leaderboard"))


async def test_a_tournament_seats_an_entrant_under_the_new_name(club):
    cup = Cup(club)
    await cup.create(4)
    await rename(club, club.members[1], "Bosun")
    await cup.press(club.members[0], "start")
    await cup.rest()
    names = {person.name for table in await cup.tables() for person in table.people.values()}
    assert names == {"Ada", "Bosun", "Cy", "Di"}
