"""What players see of fair play: names, pings, proposals and confirmations."""

import re

from bot.messages.board import board
from portside.tables.clocks import DAY
from portside.tables.table import Ending
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.commands.test_seats import moderator
from tests.bot.playing import by_typing, play


async def test_a_rated_game_offers_no_hint_and_stays_rated(club):
    a, _ = await club.start("lashtan")
    assert "Hint" not in buttons(await club.board())
    assert "rated" in whispered(await club.slash(a, "hint"))
    assert (await club.table()).rated


async def test_the_past_keeps_its_names_and_the_old_holder_is_told(club):
    a, b = await club.start("cartagena", variant="tortuga", moves_per_turn=1, pace="live")
    newcomer = club.members[2]
    for _ in range(3):
        await club.wait(241)
        await play(club, by_typing, actions=1)
    await club.slash(b, "table replace", seat="A", newcomer=newcomer)
    assert sorted(club.pinged()) == sorted([a.id, newcomer.id])
    await club.press(newcomer, "agree-seat", club.card("agree-seat"))
    assert a.id in club.pinged()

    chat = plain("\n".join(message.content for message in club.public()))
    for story in (chat, whispered(await club.slash(b, "history"))):
        before, _ = story.split(f"Seat A passes from {a.name} to **{newcomer.name}**")
        assert before.count(f"**{a.name}** (A)") >= 3
        assert f"**{newcomer.name}** (A)" not in before


async def test_a_proposal_to_end_pings_the_others_and_a_no_pings_its_maker(club):
    a, b, c = await club.start("cartagena", people=3)
    await club.slash(c, "table end")
    assert sorted(club.pinged()) == sorted([a.id, b.id])
    await club.press(b, "decline-end", club.card("decline-end"))
    assert (club.pinged(), club.card("agree-end")) == ([c.id], None)
    assert "would rather play on" in await club.text()


async def test_a_newcomer_is_asked_and_may_decline(club):
    a, b = await club.start("lashtan")
    await club.confirm(b, "table replace", newcomer=club.members[2])
    assert club.pinged() == [club.members[2].id]
    await club.press(club.members[2], "decline-seat", club.card("decline-seat"))
    assert (club.pinged(), await club.seated()) == ([b.id], [a, b])
    assert "Someone said no" in await club.text()


async def test_the_end_of_a_game_pings_whoever_did_not_bring_it_about(club):
    a, b = await club.start("lashtan", pace="untimed")
    await club.wait(14 * DAY)
    assert sorted(club.pinged()) == sorted([a.id, b.id])
    assert f"the win goes to **{b.name}**" in await club.text()


async def test_a_seated_moderator_has_one_vote_and_any_other_is_asked_first(club):
    seated = club.members[0] = moderator(club)
    await club.start("lashtan")
    await club.confirm(seated, "table end")
    assert club.card("agree-end") and not (await club.table()).ending

    outsider = moderator(club)
    [question] = answers(await club.slash(outsider, "table end"))
    assert not (await club.table()).ending
    await club.press(outsider, "end-now", question)
    assert (await club.table()).ending == Ending.MODERATOR


async def test_a_moderator_is_told_that_ending_gives_the_win_to_who_stayed(club):
    a, b = await club.start("lashtan")
    club.guild.remove_member(a)
    await club.confirm(b, "table replace", seat="A")
    [question] = answers(await club.slash(outsider := moderator(club), "table end"))
    assert "who stayed wins" in question.content
    await club.press(outsider, "end-now", question)
    assert f"**{b.name}** (B) takes the win" in await club.text()


async def test_leaving_with_the_win_is_refused_if_the_other_has_come_back_meanwhile(club):
    a, b = await club.start("cartagena", variant="tortuga", moves_per_turn=1, pace="live")
    for _ in range(3):
        await club.wait(241)
        await play(club, by_typing, actions=1)
    [question] = answers(await club.slash(b, "table leave"))
    assert "you can take the win" in question.content
    await club.press(a, "back")
    assert "old board" in whispered(await club.press(b, "claim-now", question))
    assert await club.seated() == [a, b]


async def test_an_undo_names_its_move_and_leaves_the_rest_in_the_chat(club):
    a, b = await club.start("cartagena", variant="tortuga")
    await play(club, by_typing, until=lambda table: table.waiting_for == (1,))
    await play(club, by_typing, actions=1)

    async def as_text():
        table_view = await club.services.public_view(await club.table(), as_text=True)
        return board(table_view, (await club.sent()).of("board").news_after).lines

    kept = [line for line in await as_text() if re.match(r"\*\*.*(→|back to)", line)]
    await play(club, by_typing, actions=1)
    await club.slash(b, "undo")
    lines = (await club.text()).splitlines()
    assert [plain(line).split("**")[1] for line in kept] == [a.name, b.name]
    assert set(kept) < set(await as_text())
    assert any(line.startswith(f"**{b.name}** (B) took back: ") for line in lines)


async def test_a_command_in_a_dm_asks_which_of_two_games(club):
    ada = club.members[0]
    await club.start("cartagena", variant="tortuga")
    await play(club, by_typing, until=lambda table: table.people[table.waiting_for[0]].id == ada.id)
    await play(club, by_typing, actions=1)
    first = club.channel
    played = await club.lines()
    club.channel = club.guild.create_text_channel("second")
    await club.start("cartagena")

    [question] = answers(await ada.user.slash("undo"))
    club.channel = first
    assert len(buttons(question)) == 2 and await club.lines() == played
    await club.press(ada.user, str((await club.table()).id), question)
    assert await club.lines() == played[:-1]
