"""What organisers and moderators may do in a tournament, and people who leave the server."""

import discord
import pytest

from portside.tables import clocks
from portside.tournaments import fixture_results
from portside.tournaments.tournament import Stage
from portside.workers.tasks import Retry
from tests.bot.club import answers, buttons, whispered
from tests.bot.cup import Cup


@pytest.fixture
def cup(club):
    return Cup(club)


@pytest.fixture
def moderator(club):
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    return club.member("Mo", roles=[role])


async def test_an_organiser_who_plays_cancels_only_if_all_who_are_in_agree(club, cup):
    ada, bo, cy = club.members[:3]
    await cup.start(3, name="Spring Cup")
    [question] = answers(await club.slash(ada, "tournament cancel"))
    assert "Spring Cup" in question.content.splitlines()[0]
    for _ in range(2):
        assert "Your vote is in" in whispered(await club.confirm(ada, "tournament cancel"))
    assert cup.pinged_by("wants to cancel") == [{bo.id, cy.id}]
    assert "Only the organiser" in whispered(await cup.press(club.bystander, "cancel"))
    await club.confirm(bo, "tournament cancel")
    assert "2 of 3 players agree" in await cup.text()
    assert (await cup.stored()).stage == Stage.PLAYING

    [question] = answers(await cup.press(cy, "cancel"))
    await cy.click(question, label="Cancel the tournament")
    await cup.rest()
    assert (await cup.stored()).stage == Stage.CANCELLED
    assert cup.pinged_by("is cancelled") == [{ada.id, bo.id}]
    assert not any("players agree" in each.content for each in club.public())


async def test_a_vote_to_cancel_lapses_with_its_round(club, cup):
    await cup.start(3)
    await club.confirm(club.members[0], "tournament cancel")
    [table] = await cup.tables()
    await cup.resign(table, 0)
    assert club.card("tournament-cancel") is None
    assert "Only the organiser" in whispered(await club.slash(club.members[1], "tournament cancel"))


@pytest.mark.parametrize("crash", [False, True])
async def test_cancelling_tells_people_and_their_games_become_ordinary(
    club, cup, moderator, monkeypatch, crash
):
    def never(table):
        raise Retry(clocks.DAY)

    ada, bo, cy = club.members[:3]
    await club.slash(cy, "settings me", pings=False)
    await cup.start(3)
    [table] = await cup.tables()
    with monkeypatch.context() as patch:
        if crash:
            patch.setattr(fixture_results, "release", never)
        await club.confirm(moderator, "tournament cancel")
        await cup.rest()
    await club.restart()
    await cup.rest()
    assert cup.pinged_by("is cancelled") == [{ada.id, bo.id}]
    assert any("carry on as ordinary rated games" in each.content for each in club.public())
    assert await club.services.tournaments.all_open() == []

    await cup.resign(table, 0)
    closing = cup.thread(table).history()[-1]
    assert "Rematch" in buttons(closing)
    assert "tournament" not in closing.content


async def test_a_moderator_who_entered_has_no_power_in_it(club, cup, moderator):
    await cup.create(3)
    await cup.press(moderator, "join")
    await cup.press(moderator, "start")
    await cup.rest()
    [rivals] = [table for table in await cup.tables() if table.find(moderator.id) is None]
    refused = "You entered this tournament"
    assert refused in whispered(await moderator.slash(cup.thread(rivals), "table end"))
    leader = cup.member(rivals.people[0])
    assert refused in whispered(await club.slash(moderator, "tournament remove", player=leader))
    await club.confirm(moderator, "tournament withdraw")
    assert refused in whispered(await moderator.slash(cup.thread(rivals), "table end"))
    assert "Your vote is in" in whispered(await club.confirm(moderator, "tournament cancel"))
    assert not (await club.services.tables.get(rivals.id)).ending


async def test_a_moderator_who_has_ended_a_game_cannot_join_late(club, cup, moderator):
    await cup.start(4)
    table, _ = await cup.tables()
    [question] = answers(await moderator.slash(cup.thread(table), "table end"))
    assert (await cup.stored()).referees == []
    await moderator.click(question, custom_id=f"end-now:{table.id}")
    await cup.rest()
    assert (await cup.stored()).rounds[0].fixtures[0].places == (1, 1)
    assert "can't play in it" in whispered(await cup.press(moderator, "join"))


async def test_someone_removed_forfeits_and_cannot_come_back(club, cup, moderator):
    await cup.start(4)
    table, _ = await cup.tables()
    player = cup.member(table.people[0])
    stranger = await club.slash(moderator, "tournament remove", player=club.bystander)
    assert "isn't in this tournament" in whispered(stranger)
    await club.confirm(moderator, "tournament remove", player=player)
    await cup.rest()
    assert (await cup.stored()).rounds[0].fixtures[0].places == (None, 1)
    assert cup.pinged_by("removed you") == [{player.id}]
    assert "You were removed" in whispered(await cup.press(player, "join"))
    assert "can't play in it" in whispered(await cup.press(moderator, "join"))

    for person in (player, moderator):
        [question] = answers(await club.slash(person, "forget-me"))
        await person.click(question, custom_id="forget")
        assert str(person.id) not in (await cup.stored()).model_dump_json()


async def test_the_organiser_may_remove_someone_from_the_sign_up(club, cup):
    ada, bo, cy = club.members[:3]
    await cup.create(3)
    assert "Only the organiser" in whispered(await club.slash(bo, "tournament remove", player=cy))
    await club.confirm(ada, "tournament remove", player=cy)
    assert "Joined (2)" in await cup.text()
    assert "You were removed" in whispered(await cup.press(cy, "join"))


async def test_someone_who_has_left_the_server_is_not_paired(club, cup):
    await cup.create(5, pace="slow")
    club.guild.remove_member(club.members[4])
    await cup.press(club.members[0], "start")
    await cup.rest()
    seated = {person.id for table in await cup.tables() for person in table.people.values()}
    assert seated == {member.id for member in club.members[:4]}


async def test_someone_who_leaves_the_server_does_not_hold_their_table(club, cup):
    await cup.start(3, pace="slow")
    [table] = await cup.tables()
    club.guild.remove_member(cup.member(table.people[0]))
    for _ in range(2):
        await club.wait(clocks.DAY + clocks.HOUR * 12)
        await cup.rest()
    assert (await cup.stored()).rounds[0].fixtures[0].places == (None, 1)
