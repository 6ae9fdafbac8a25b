"""A challenge is one line, which holds no channel until it is accepted."""

import pytest

from portside.tables.clocks import DAY, MINUTE, ROLL_CALL
from portside.tables.refusals import NoTable
from portside.tables.settings import ServerSettings
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.upgrading import upgrade


async def challenge(club, challenger, rival, game="Lashtan Castle (simple)", pace=None):
    [question] = answers(await challenger.context_menu(club.channel, "Challenge", rival))
    if pace:
        [question] = answers(await club.pick(challenger, question, pace))
    return await challenger.click(question, label=game)


def line(club):
    return club.card("decline-invitation")


async def test_it_is_one_line_with_the_chosen_pace_and_variant(club):
    ada, bo, cy = club.members[:3]
    assert "That's you" in whispered(await ada.context_menu(club.channel, "Challenge", ada))
    await challenge(club, ada, bo, "Cartagena (Tortuga)", pace="slow")
    [message] = club.public()
    assert plain(message.content) == (
        f"<@{bo.id}>: **Ada** challenges you to Cartagena (Tortuga). "
        "It's rated, with 3 days a turn."
    )
    assert list(buttons(message)) == ["Accept", "Not now"] and club.pinged() == [bo.id]
    assert "private" in whispered(await cy.click(message, label="Accept"))
    assert "someone else" in whispered(await cy.click(message, label="Not now"))
    assert "You are invited" in whispered(await club.slash(bo, "table list"))

    await club.restart()
    await bo.click(line(club), label="Accept")
    table = await club.table()
    assert table.started and {*await club.seated()} == {ada, bo}
    assert (table.setup.pace, table.setup.options["variant"]) == ("slow", "tortuga")
    assert club.pings_of(ada) == 1 and line(club) is None


@pytest.mark.parametrize("threads", ["when-busy", "always"])
async def test_the_channel_stays_free_and_a_busy_one_sends_the_game_to_a_thread(club, threads):
    ada, bo, cy, di = club.members[:4]
    await challenge(club, cy, di)
    with pytest.raises(NoTable):
        await club.table()
    if threads == "when-busy":
        assert {*await club.start("cartagena")} == {ada, bo}
    await club.services.settings.change(ServerSettings, club.guild.id, threads=threads)
    assert not club.channel.threads

    note = whispered(await di.click(line(club), label="Accept"))
    assert line(club) is None and "Playing: " in club.public()[-1].content
    [club.channel] = club.channel.threads
    assert f"<#{club.channel.id}>" in note and club.channel.name.endswith("with Cy")
    await club.restart()
    assert (await club.table()).started and {*await club.seated()} == {cy, di}


async def test_with_nowhere_to_play_it_can_be_accepted_later(club):
    await club.services.settings.change(ServerSettings, club.guild.id, threads="never")
    cy, di = club.members[2:4]
    await challenge(club, cy, di)
    ada, _ = await club.start("cartagena")
    assert "already has a table" in whispered(await di.click(line(club), label="Accept"))
    await club.confirm(ada, "resign")
    await di.click(line(club), label="Accept")
    await club.confirm(cy, "resign")
    assert (await club.table()).setup.game == "lashtan"


async def test_a_no_closes_it_and_is_told_once(club):
    ada, bo = club.members[:2]
    await challenge(club, ada, bo)
    await bo.click(line(club), label="Not now")
    [message] = club.public()
    assert "Bo can't play" in plain(message.content) and not buttons(message)
    assert club.pings_of(ada) == 1
    assert await club.services.tables.locations() == []


@pytest.mark.parametrize("how", ["withdrawn", "unanswered", "rival forgotten"])
async def test_it_closes_when_it_can_come_to_nothing(club, how):
    ada, bo = club.members[:2]
    await challenge(club, ada, bo)
    if how == "withdrawn":
        await ada.click(line(club), label="Not now")
    elif how == "unanswered":
        await club.wait(DAY)
    else:
        await club.press(bo, "forget", answers(await club.slash(bo, "forget-me"))[0])
    assert line(club) is None and await club.services.tables.locations() == []
    assert (club.pings_of(ada), club.pings_of(bo)) == (how != "withdrawn", 1)


async def test_a_live_one_that_is_accepted_late_costs_an_absent_challenger_nothing(club):
    ada, bo = club.members[:2]
    await challenge(club, ada, bo, pace="live")
    await club.wait(40 * MINUTE)
    await bo.click(line(club), label="Accept")
    assert club.card("still-here") and club.pings_of(ada) == 1
    await club.wait(ROLL_CALL)
    table = await club.table()
    assert table.ending and not table.started and bo.id in club.pinged()


async def test_one_from_release_2_keeps_its_channel_and_starts_when_accepted(club):
    def as_challenges(dump):
        assert '"challenge":false' in dump
        return dump.replace('"challenge":false', '"challenge":true')

    club.channel = (await upgrade(club, "2.0.0", as_challenges))["lobby"]
    waiting = await club.table()
    await club.press(club.members[3], "join", line(club))
    table = await club.table()
    assert table.id == waiting.id and table.started and not table.setup.challenge
