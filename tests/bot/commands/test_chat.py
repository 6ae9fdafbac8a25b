"""Playing in plain words."""

import logging
import re
from datetime import timedelta

import discord
import pytest

from bot.framework import freshness
from bot.games.lashtan.tutorial import staged
from portside.opponents.opponent import Level
from tests.bot.auctions import auction, card, card_text, castle, chat, open_ships, settle, text
from tests.bot.club import buttons


async def reply(club, member, subject, words):
    return await member.send(club.channel, words, reply_to=await card(club, subject))


async def mention(club, member, words):
    return await member.send(club.channel, f"<@{club.env.bot.user.id}> {words}")


def acknowledged(club, message):
    path = f"/messages/{message.id}/reactions/"
    return any(call.method == "PUT" and path in call.path for call in club.env.http_requests)


async def test_the_bot_asks_for_no_privileged_intent(club):
    intents = club.env.bot.intents
    assert not (intents.message_content or intents.members or intents.presences)


async def test_ships_are_haggled_for_in_words_alone(club):
    a, b, c = await auction(club, ["A3", "B3"])
    said = [
        await reply(club, a, "B3", "a third"),
        await mention(club, c, "I'll give 5 for B3"),
        await reply(club, b, "B3", "%90 isterim"),
        await reply(club, a, "B3", "نه ممنون"),
        await reply(club, c, "B3", "deal"),
        await mention(club, a, "no thanks"),
    ]
    assert await club.lines() == [
        *("A offer B3 33%", "C offer B3 5", "B ask B3 90%"),
        *("A pass B3", "C take B3 90%", "A decline A3"),
    ]
    assert all(acknowledged(club, message) for message in said)


async def test_the_castle_is_haggled_for_in_words_alone(club):
    a, b = await castle(club, players=2)
    await reply(club, a, "castle", "20 for two seasons")
    await reply(club, b, "castle", "no thanks")
    await reply(club, a, "castle", "24")
    await reply(club, b, "castle", "agreed")
    assert await club.lines() == ["A bid 20 2", "B pass", "A bid 24 2", "B agree 24 2"]


async def test_a_computers_answer_comes_below_the_words(club):
    seated = await club.start("lashtan", people=1, computers=1, level="normal")
    ship = "AB"[seated.index(None)] + "3"
    await open_ships(club, [ship])
    await reply(club, club.members[0], ship, "30%")
    assert "asks 70%" in text(club.public()[-1])
    await reply(club, club.members[0], ship, "40%")
    assert "comes down to 60%" in text(club.public()[-1])
    await reply(club, club.members[0], ship, "ok")
    assert f"take {ship} 60%" in "".join(await club.lines())


async def test_talk_does_nothing_costs_no_call_and_is_kept_nowhere(club, caplog):
    a, *_ = await auction(club, ["B3"])
    caplog.set_level(logging.DEBUG, "portside")
    calls, shown = len(club.env.http_requests), await card(club, "B3")
    await a.send(club.channel, "40% is robbery", reply_to=shown)
    await mention(club, a, "40% is robbery")
    await a.send(club.channel, "40%")
    await club.bystander.send(club.channel, "40%", reply_to=shown)
    assert (await club.lines(), len(club.env.http_requests)) == ([], calls)

    await reply(club, a, "B3", "how about forty percent?")
    assert await club.lines() == ["A offer B3 40%"]
    kept = b"".join(path.read_bytes() for path in club.folder.glob("*.sqlite3*"))
    assert b"offer B3 40%" in kept
    assert all(
        word.encode() not in kept and word not in caplog.text for word in ("robbery", "forty")
    )


@pytest.mark.parametrize(
    ("words", "cause"), [("200%", "0 to 24 goods"), ("deal", "No rent has been asked")]
)
async def test_a_refusal_is_told_and_then_cleared_away(club, words, cause):
    a, *_ = await auction(club, ["B3"])
    said = await reply(club, a, "B3", words)
    assert cause in text(club.public()[-1]) and not acknowledged(club, said)
    await club.wait(61)
    assert cause not in chat(club)


async def test_a_yes_that_crosses_a_raise_binds_nobody(club):
    a, b = await castle(club, players=2)
    await reply(club, a, "castle", "6 for one season")
    await reply(club, b, "castle", "no")
    await reply(club, a, "castle", "24 for three seasons")
    await mention(club, b, "deal")
    assert len(await club.lines()) == 3
    asked = club.public()[-1]
    assert list(buttons(asked)) == ["Agree to 24 for 3 seasons, and get 12"]
    await b.send(club.channel, "yes", reply_to=asked)
    assert (await club.lines())[3] == "B agree 24 3"
    await club.wait(1)
    assert asked.id not in [message.id for message in club.public()]


async def test_a_yes_to_terms_that_have_just_changed_is_confirmed(club):
    seated = await club.start("lashtan", people=1, computers=1, level="normal")
    me, ship = club.members[0], "AB"[seated.index(None)] + "3"
    await open_ships(club, [ship])
    for label in ("Offer 35%", "Offer 40%"):
        await me.click(await card(club, ship), label=label)
    await me.send(club.channel, f"<@{club.env.bot.user.id}> deal")
    assert list(buttons(club.public()[-1])) == [f"Take {ship} at 60%"]
    await club.env.advance_time(16)
    await reply(club, me, ship, "deal")
    assert f"take {ship} 60%" in "".join(await club.lines())


async def test_naming_terms_that_have_gone_makes_an_offer_and_no_deal(club):
    a, b = await auction(club, ["B3"], players=2)
    await reply(club, b, "B3", "50%")
    await reply(club, b, "B3", "80%")
    await mention(club, a, "deal at 50%")
    assert "offers 50%" in await card_text(club, "B3")


async def test_a_reply_about_a_ship_that_has_gone_does_not_fall_on_another(club):
    a, b, _ = await auction(club, ["A3", "B3"])
    await reply(club, b, "B3", "no")
    await a.send(club.channel, "no", reply_to=club.public()[-1])
    assert await club.lines() == ["B decline B3"]
    assert "Which ship?" in text(club.public()[-1])


async def test_words_work_where_the_bot_may_not_react(club):
    a, *_ = await auction(club, ["B3"])
    club.env.inject_error("PUT", "*", status=403, code=50013)
    await reply(club, a, "B3", "no thanks")
    assert f"{a.name} (A) passes." in text(club.public()[-1])


async def test_a_move_is_typed_plainly_in_the_dm(club):
    a, b = await club.start("cartagena")
    await b.send_dm("0 flag")
    assert "isn't your turn" in text(club.dms(b)[-1])
    _, action = await club.next_action()
    said = await a.send_dm(f"{action.space} {action.symbol}")
    assert await club.lines() == [f"A {action}"]
    assert acknowledged(club, said)
    await club.bystander.send_dm("hello")
    assert "not in a game" in text(club.dms(club.bystander)[-1])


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
            assert any(m.components and f"**{ship}**" in m.content for m in club.dms(me))
            await me.send_dm(f"pass on {ship}")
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


@pytest.mark.parametrize("way", ["mention", "reply"])
async def test_a_deal_at_a_computers_price_for_the_castle_bids_that_price(club, way):
    ada = club.members[0]
    seated = await club.start("lashtan", people=1, computers=1, level="normal", variant="advanced")
    # The computer is too poor to bid itself.
    chests = {"AB"[seated.index(ada)]: "rygb" * 12, "AB"[seated.index(None)]: ""}
    await club.stage(staged([""] * 6, 4, "castle", castle_took=18, chests=chests))
    await settle(club)
    await mention(club, ada, "2 for one season")
    price = re.search(r"Their price is (\d+) for 1", await card_text(club, "castle"))[1]
    if way == "mention":
        await mention(club, ada, "deal")
        [label] = buttons(asked := club.public()[-1])
        assert label.startswith(f"Bid {price} for 1 season")
        await ada.click(asked, label=label)
    else:
        await reply(club, ada, "castle", "deal")
    assert [line[2:] for line in (await club.lines())[-2:]] == [
        f"bid {price} 1",
        f"agree {price} 1",
    ]


async def test_nobody_is_offered_a_button_to_agree_to_their_own_bid(club):
    a, b = await castle(club, players=2)
    for member, words in ((a, "6 for one season"), (b, "no"), (a, "8"), (a, "deal")):
        await mention(club, member, words)
    assert "bid is your own" in text(club.public()[-1]) and not buttons(club.public()[-1])
