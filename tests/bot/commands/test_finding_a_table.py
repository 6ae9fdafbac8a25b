"""Threads, invitations, rematches, games in DMs, and the list of tables."""

import discord
import pytest

from bot.cli.setup import invitation
from portside.tables import clocks
from portside.tables.settings import ServerSettings
from tests.bot.club import answers, buttons, choices, parts, plain, whispered
from tests.bot.playing import by_tapping, by_typing, play


async def test_a_second_play_opens_a_thread_with_one_card_that_ends_on_the_result(club):
    await club.start("lashtan")
    cy, di = club.members[2:4]
    hall = club.channel
    before = len(club.public())
    await club.slash(cy, "play lashtan")
    [thread] = hall.threads
    card = club.public()[-1]
    assert f"<#{thread.id}>" in card.content and thread.name == "Lashtan Castle (simple) with Cy"
    assert [part["label"] for part in parts(card, 2)] == ["Join", "Watch"]
    assert parts(card, 2)[1]["url"].endswith(f"/{thread.id}")

    assert f"<#{thread.id}>" in whispered(await di.click(card, label="Join"))
    await club.restart()
    club.channel = thread
    await club.press(cy, "start")
    await play(club, by_typing)
    later = hall.history(viewer=club.bystander)[before:]
    [card] = [message for message in later if not message.is_system()]
    assert "🏆 Won by" in card.content


@pytest.mark.parametrize(("threads", "opened"), [("always", [1, 2]), ("never", [0, 0])])
async def test_a_server_may_have_threads_always_or_never(club, threads, opened):
    manage = club.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    await club.slash(club.member("Admin", roles=[manage]), "settings server", threads=threads)
    for member, count in zip(club.members, opened, strict=False):
        note = whispered(await club.open(member, "cartagena"))
        assert len(club.channel.threads) == count
    assert ("already has a table" in note) == (threads == "never")


async def test_a_table_that_would_be_refused_leaves_no_thread(club):
    await club.services.settings.change(ServerSettings, club.guild.id, threads="always")
    ada, bo = club.members[:2]
    assert "taken" in whispered(await club.slash(ada, "play lashtan", invite=bo, computers=3))
    assert not club.channel.threads


async def test_without_the_permission_for_threads_the_refusal_names_it(club):
    everyone = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    club.channel = club.guild.create_text_channel("strict", overwrites=everyone)
    await club.slash(club.members[0], "play lashtan")
    assert "Create Public Threads" in whispered(await club.open(club.members[1], "lashtan"))
    assert int(invitation(1).split("permissions=")[1].split("&")[0]) >> 35 & 1


async def test_an_invitation_holds_a_seat_and_pings_once(club):
    ada, bo, cy, di, ed = club.members
    await club.slash(ada, "play lashtan", invite=bo, computers=1)
    await club.invite(ada, cy)
    assert "Seats saved for: Bo, Cy" in await club.text()
    assert "saved for invited players" in whispered(await club.press(di, "join"))

    await club.restart()
    await club.press(cy, "decline-invitation", club.card("decline-invitation"))
    again = await club.invite(ada, cy)
    assert "said no to this game" in whispered(again)
    await club.press(ed, "join")
    assert [club.pings_of(member) for member in (bo, cy)] == [1, 1]
    await club.press(bo, "join", club.card("decline-invitation"))
    assert club.card("decline-invitation") is None
    assert {*await club.seated()} == {ada, None, ed, bo} and (await club.table()).started


async def test_the_opener_can_remove_someone_who_then_stays_out(club):
    ada, bo, cy = club.members[:3]
    await club.slash(ada, "play cartagena")
    for member in (bo, cy):
        await club.press(member, "join")
    assert not choices(await club.options(bo))
    await club.pick(ada, await club.options(ada), str(bo.id))
    assert "removed" in whispered(await club.press(bo, "join"))
    assert await club.seated() == [ada, cy]

    await club.press(club.members[3], "join")
    options = await club.options(ada)
    await club.press(ada, "stand-up")
    await club.press(ada, "join")
    assert "Only Cy" in whispered(await club.pick(ada, options, str(cy.id)))


async def test_a_rematch_invites_the_same_people_rotates_them_and_starts_by_itself(club):
    a, b, c = await club.start("lashtan", people=3)
    await play(club, by_typing)
    closing = await club.board()
    await club.press(b, "rematch", closing)
    assert set(club.pinged()) == {a.id, c.id}
    assert "Season 3 is over" in whispered(await club.slash(a, "history"))
    await club.press(a, "rematch", closing)
    assert not (await club.table()).started
    await c.click(club.card("decline-invitation"), label="Accept")
    assert (await club.table()).started and await club.seated() == [b, c, a]


@pytest.mark.parametrize("asker", [0, 1])
async def test_a_rematch_takes_in_whoever_gave_up(club, asker):
    seated = a, b = await club.start("lashtan")
    await club.confirm(a, "table leave")
    await club.press(seated[asker], "rematch", await club.board())
    assert club.pinged() == [seated[1 - asker].id]
    await seated[1 - asker].click(club.card("decline-invitation"), label="Accept")
    assert await club.seated() == [b, a]
    assert "rematch" in await club.text() and "is random" not in await club.text()


@pytest.mark.parametrize("game", ["cartagena", "lashtan"])
async def test_a_whole_game_in_a_dm_with_its_moves_on_the_first_message(club, game):
    ada = club.members[0]
    club.channel = ada.user.dm_channel
    club.members[0] = club.bystander = ada.user
    await club.slash(ada.user, f"play {game}", level="easy")
    table = await club.table()
    assert table.started and clocks.first_deadline(table) is None
    codes = [*buttons(await club.board()).values(), *choices(await club.board())]
    assert any("forward" in code or "sow" in code for code in codes)

    await play(club, by_tapping, actions=6)
    await club.slash(ada.user, "board")
    await play(club, by_typing)
    assert "🏆" in await club.text()
    assert "history, page" in whispered(await club.press(ada.user, "history"))
    assert "Review" in whispered(await club.press(ada.user, "review"))
    assert "🏆" in await club.text()
    assert "against easy computers" in whispered(await club.slash(ada.user, "stats"))
    await club.press(ada.user, "rematch")
    assert (await club.table()).id != table.id and (await club.table()).started


async def test_alone_there_is_no_clock_unless_one_is_asked_for(club):
    await club.start("lashtan", people=1, computers=1)
    assert clocks.first_deadline(await club.table()) is None
    club.channel = club.guild.create_text_channel("slow")
    await club.start("lashtan", people=1, computers=1, pace="slow")
    table = await club.table()
    assert clocks.first_deadline(table) - table.clock.now == pytest.approx(3 * clocks.DAY, abs=60)


async def test_the_list_has_my_turns_first_and_then_what_i_may_join_or_watch(club):
    a, b = await club.start("lashtan")
    played = club.channel
    cy = club.members[2]
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[cy] = hidden[club.guild.me] = discord.PermissionOverwrite(view_channel=True)
    lobby = club.guild.create_text_channel("open")
    for channel in (lobby, club.guild.create_text_channel("staff", overwrites=hidden)):
        await cy.slash(channel, "play cartagena")

    mine = whispered(await club.slash(a, "table list")).splitlines()
    assert mine[0] == "**It's your turn**" and mine[2] == "**To join**" and len(mine) == 4
    assert mine[1].startswith(
        f"<#{played.id}>: Lashtan Castle (simple), with {b.name}. Time runs out"
    )
    assert f"<#{lobby.id}>" in mine[3]
    assert "To watch" in whispered(await club.slash(club.bystander, "table list"))
    in_dm = await club.slash(a.user, "table list")
    assert f"/{club.guild.id}/{played.id}" in plain(answers(in_dm)[0].content)


async def test_the_list_begins_with_an_invitation(club):
    ada, bo = club.members[:2]
    await club.slash(ada, "play lashtan", invite=bo)
    heading, line = whispered(await club.slash(bo, "table list")).splitlines()
    assert heading == "**You are invited**" and f"<#{club.channel.id}>" in line


async def test_a_second_game_in_a_dm_is_not_sent_to_a_thread(club):
    ada = club.members[0].user
    await ada.slash("play lashtan")
    [refusal] = answers(await ada.slash("play cartagena"))
    assert "already have a game here" in refusal.content
