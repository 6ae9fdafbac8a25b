"""Playing in plain words."""

from datetime import timedelta

import discord

from bot.framework import freshness
from portside.opponents.opponent import Level
from tests.bot.auctions import acknowledged, auction, text
from tests.bot.club import buttons


async def test_the_bot_asks_for_no_privileged_intent(club):
    intents = club.env.bot.intents
    assert not (intents.message_content or intents.members or intents.presences)


async def test_a_move_is_typed_plainly_in_the_dm(club):
    a, b = await club.start("cartagena")
    await b.send_dm("0 flag")
    assert "isn't your turn" in text(club.dms(b)[-1])
    _, action = await club.next_action()
    said = await a.send_dm(f"{action.space} {action.symbol}")
    assert await club.lines() == [f"A {action}"]
    assert acknowledged(club, said)
    await club.bystander.send_dm("0 flag")
    assert "aren't in a game" in text(club.dms(club.bystander)[-1])


async def test_with_two_games_the_dm_asks_which(club):
    await club.start("cartagena")
    club.channel = club.guild.create_text_channel("more")
    a, _ = await auction(club, ["B3"], players=2)
    await a.send_dm("40%")
    asked = club.dms(a)[-1]
    assert await club.lines() == []
    [code] = [code for label, code in buttons(asked).items() if "Lashtan" in label]
    await a.user.click(asked, custom_id=code)
    assert await club.lines() == ["A offer B3 40%"]


async def test_a_whole_game_in_the_dm_is_played_in_words(club):
    me = club.members[0]
    await me.user.slash("play lashtan", level="normal")
    [table] = await club.services.tables.of_person(me.id)
    kit = club.services.kits["lashtan"]
    while not (table := await club.services.tables.get(table.id)).ending:
        view = table.match.view(table.find(me.id))
        if table.in_auction:
            ship = next(name for name, owed in table.match.questions.items() if view.seat in owed)
            assert any(m.components and "what do you say?" in m.content for m in club.dms(me))
            is_own = ship[0] == view.seat.name
            await me.send_dm(f"not renting {ship}" if is_own else f"pass on {ship}")
        else:
            assert club.dms(me)[-1].attachments, "the board is the last message"
            sowing = kit.opponent(view, Level.EASY, 0)
            await me.send_dm(f"{sowing.ship} {sowing.order}")
        await club.wait(1)
        assert (await club.services.tables.get(table.id)).played > table.played
    assert table.match.state.season == 3


async def test_words_that_arrive_late_do_nothing_and_a_wrong_clock_costs_only_one_try(
    club, monkeypatch
):
    a, _ = await club.start("cartagena")
    move = str((await club.next_action())[1])
    monkeypatch.setattr(freshness, "utcnow", lambda: discord.utils.utcnow() + timedelta(minutes=5))
    await a.send_dm(move)
    assert "reached me late" in club.dms(a)[-1].content
    assert await club.lines() == []
    await a.send_dm(move)
    assert await club.lines() == [f"A {move}"]
