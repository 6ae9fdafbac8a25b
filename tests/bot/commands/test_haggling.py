"""Haggling in chat: every way of being heard, and what the bot answers."""

import logging
import re

import pytest

from bot.games.lashtan.tutorial import staged
from tests.bot.auctions import (
    acknowledged,
    auction,
    call,
    call_text,
    castle,
    chat,
    mention,
    open_ships,
    reply,
    settle,
    text,
)
from tests.bot.club import buttons

READING = 3  # seconds, in which new terms can be read


def labels(message):
    return list(buttons(message))


def questions(club):
    return [message for message in club.public() if re.match(r"<@\d+> [A-Z]", text(message))]


async def haggling(club):
    """A has offered 35% for B3, and B has asked 60%."""
    seated = await auction(club, ["B3"])
    await club.slash(seated[0], "lease offer", rent="35%")
    await club.slash(seated[1], "lease ask", rent="60%")
    await club.wait(READING)
    return seated


async def test_ships_are_haggled_for_in_words_alone(club):
    a, b, c = await auction(club, ["A3", "B3"])
    said = [
        await reply(club, a, "a third"),
        await mention(club, c, "I'll give 5 for B3"),
        await reply(club, b, "%80 isterim"),
        await reply(club, a, "نه ممنون"),
        await reply(club, c, "deal"),
        await mention(club, a, "not renting it out"),
    ]
    assert await club.lines() == [
        *("A offer B3 33%", "C offer B3 5", "B ask B3 80%"),
        *("A pass B3", "C take B3 80%", "A decline A3"),
    ]
    assert all(acknowledged(club, message) for message in said)


async def test_the_castle_is_haggled_for_in_words_alone(club):
    a, b = await castle(club, players=2)
    await reply(club, a, "20 for two seasons")
    await reply(club, b, "no thanks")
    await reply(club, a, "24")
    await reply(club, b, "agreed")
    assert await club.lines() == ["A bid 20 2", "B pass", "A bid 24 2", "B agree 24 2"]


async def test_a_computers_answer_comes_below_the_words(club):
    seated = await club.start("lashtan", people=1, computers=1, level="normal")
    me = club.members[0]
    ship = "AB"[seated.index(None)] + "3"
    await open_ships(club, [ship])
    await reply(club, me, "20%")
    await club.wait(1)
    ask = re.search(r"asks (\d+%)", text(club.public()[-1]))[1]
    await reply(club, me, "deal")
    assert f"take {ship} {ask}" in "".join(await club.lines())


@pytest.mark.parametrize("words", ["I'm fine thanks", "I'm done", "60%!!!", "I agree 100%", "ok"])
async def test_what_may_mean_something_else_signs_nothing_and_brings_buttons(club, words):
    a, *_ = await haggling(club)
    said = await reply(club, a, words)
    assert len(await club.lines()) == 2 and not acknowledged(club, said)
    assert {"Take B3 at 60%", "Pass on B3"} <= set(labels(club.public()[-1]))


@pytest.mark.parametrize("words", ["no", "nope", "olmaz", "نه", "no thanks"])
async def test_an_owners_no_leaves_the_ship_open_and_suggests_a_counter(club, words):
    a, b = await auction(club, ["B3"], players=2)
    await reply(club, a, "30%")
    await reply(club, b, words)
    assert await club.lines() == ["A offer B3 30%"]
    assert {"Ask 60% for B3", "Keep B3 empty"} <= set(labels(club.public()[-1]))


async def test_final_offer_does_not_withdraw_a_bid(club):
    a, b = await castle(club, players=2)
    await reply(club, a, "20 for 2")
    await reply(club, b, "veto")
    await reply(club, a, "final offer")
    assert await club.lines() == ["A bid 20 2", "B pass"]


async def test_the_best_guess_is_one_tap_from_an_offer(club):
    a, *_ = await haggling(club)
    await reply(club, a, "60 is way too much, 45?")
    asked = club.public()[-1]
    assert labels(asked)[0] == "Offer 45% for B3"
    await a.click(asked, label="Offer 45% for B3")
    await club.wait(1)
    assert (await club.lines())[-1] == "A offer B3 45%" and questions(club) == []


async def test_the_persian_sheets_own_bid_is_understood(club):
    a, *_ = await castle(club)
    await reply(club, a, "من قلعه را در ازای ۲۰ کالا به مدت ۲ فصل اجاره می‌کنم")
    assert await club.lines() == ["A bid 20 2"]


async def test_a_seat_that_does_not_exist_is_just_a_word(club):
    a, b, _ = await auction(club, ["B3"])
    await reply(club, a, "40%")
    await reply(club, b, "deal D")
    assert labels(club.public()[-1])[0] == "B3 to A at 40%"
    await reply(club, b, "deal :D")
    assert (await club.lines())[-1] == "B accept B3 A 40%"


async def test_each_person_has_one_question_at_most_which_outlasts_the_others_actions(club):
    a, b, c = await haggling(club)
    for words in ("hmm", "what?", "45?"):
        await reply(club, a, words)
    await mention(club, c, "pardon?")
    await club.slash(b, "lease ask", rent="55%")
    await club.wait(2)
    assert [text(each).split()[0] for each in questions(club)] == [f"<@{a.id}>", f"<@{c.id}>"]
    await club.wait(300)
    assert questions(club) == []


async def test_a_refusal_is_told_and_then_cleared_away(club):
    a, *_ = await auction(club, ["B3"])
    said = await reply(club, a, "I'll pay 200%")
    assert "0 to 24 goods" in text(club.public()[-1]) and not acknowledged(club, said)
    await club.wait(61)
    assert "0 to 24 goods" not in chat(club)


async def test_an_onlooker_is_answered_too(club):
    a, *_ = await auction(club, ["B3"])
    await club.bystander.send(club.channel, "40%", reply_to=await call(club, a))
    assert "aren't playing" in text(club.public()[-1]) and await club.lines() == []


async def test_a_reply_to_an_overtaken_call_is_judged_on_what_stands_now(club):
    a, b, c = await haggling(club)
    typing_under = await call(club, a)
    await club.slash(c, "pass")
    await a.send(club.channel, "45%", reply_to=typing_under)
    assert (await club.lines())[-1] == "A offer B3 45%"

    await club.slash(b, "lease ask", rent="90%")
    await club.wait(60)
    await club.env.advance_time(61)
    await a.send(club.channel, "deal", reply_to=typing_under)
    assert labels(club.public()[-1])[0] == "Take B3 at 90%"


async def test_a_reply_that_comes_after_the_auction_is_answered(club):
    a, b, _ = await haggling(club)
    typing_under = await call(club, a)
    await club.slash(b, "lease decline")
    await a.send(club.channel, "deal", reply_to=typing_under)
    assert "No auction is open" in text(club.public()[-1])


async def test_a_yes_that_crosses_a_raise_binds_nobody(club):
    a, b = await castle(club, players=2)
    await reply(club, a, "6 for one season")
    await reply(club, b, "no thanks")
    await reply(club, a, "24 for three seasons")
    await mention(club, b, "deal")
    assert len(await club.lines()) == 3
    asked = club.public()[-1]
    assert labels(asked)[0] == "Agree to 24 for 3 seasons: get 12"
    await b.send(club.channel, "deal", reply_to=asked)
    assert (await club.lines())[3] == "B agree 24 3"
    await club.wait(1)
    assert questions(club) == []


async def test_naming_terms_that_have_gone_makes_an_offer_and_no_deal(club):
    a, b = await auction(club, ["B3"], players=2)
    await mention(club, b, "50%")
    await mention(club, b, "80%")
    await mention(club, a, "deal at 50%")
    assert "offers 50%" in await call_text(club, b)


@pytest.mark.parametrize("words", ["deal", "no thanks"])
async def test_words_for_a_ship_that_has_gone_do_not_fall_on_another(club, words):
    a, b, c = await auction(club, ["A3", "B3", "C3"])
    await club.slash(c, "lease ask", rent="24 goods")
    await club.slash(a, "pass", ship="C3")
    await club.slash(b, "lease ask", rent="50%")
    typing_under = await call(club, a)
    await club.slash(c, "lease take", ship="B3", rent="50%")
    before = await club.lines()
    await a.send(club.channel, words, reply_to=typing_under)
    await mention(club, a, words)
    assert await club.lines() == before and buttons(club.public()[-1])


async def test_a_deal_in_a_dm_is_not_for_an_ask_that_rose_before_the_game_was_picked(club):
    await club.start("cartagena", people=3)
    club.channel = club.guild.create_text_channel("more")
    a, b, _ = await haggling(club)
    await a.send_dm("deal")
    asked = club.dms(a)[-1]
    await club.slash(b, "lease ask", rent="100%")
    await club.env.advance_time(30)
    [code] = [code for label, code in buttons(asked).items() if "Lashtan" in label]
    await a.user.click(asked, custom_id=code)
    assert (await club.lines())[-1] == "B ask B3 100%"


async def test_an_edited_line_loses_its_tick_and_is_told_what_stands(club):
    a, *_ = await auction(club, ["B3"])
    said = await mention(club, a, "80%")
    await a.edit(said, f"<@{club.env.bot.user.id}> 30%")
    assert await club.lines() == ["A offer B3 80%"] and not acknowledged(club, said)
    asked = club.public()[-1]
    assert "message changes nothing" in text(asked) and "offers 80%" in text(asked)
    assert labels(asked)[0] == "Offer 30% for B3"


async def test_words_work_where_the_bot_may_not_react(club):
    a, _, c = await auction(club, ["B3"])
    club.env.inject_error("PUT", "*", status=403, code=50013)
    await reply(club, a, "no thanks")
    assert f"{a.name} (A) passes on B3." in await call_text(club, c)


@pytest.mark.parametrize("way", ["mention", "reply"])
async def test_a_deal_at_a_computers_price_for_the_castle_bids_that_price(club, way):
    ada = club.members[0]
    seated = await club.start("lashtan", people=1, computers=1, level="normal", variant="advanced")
    # The computer is too poor to bid itself.
    chests = {"AB"[seated.index(ada)]: "rygb" * 12, "AB"[seated.index(None)]: ""}
    await club.stage(staged([""] * 6, 4, "castle", castle_took=18, chests=chests))
    await settle(club)
    await mention(club, ada, "2 for one season")
    await club.wait(READING)
    price, seasons = re.match(r"Bid (\d+) for (\d)", labels(await call(club, ada))[0]).groups()
    await (mention if way == "mention" else reply)(club, ada, "deal")
    terms = f"{price} {seasons}"
    assert [line[2:] for line in (await club.lines())[-2:]] == [f"bid {terms}", f"agree {terms}"]


async def test_nobody_is_offered_a_button_to_agree_to_their_own_bid(club):
    a, b = await castle(club, players=2)
    for member, words in ((a, "6 for one season"), (b, "veto"), (a, "8"), (a, "deal")):
        await mention(club, member, words)
    assert len(await club.lines()) == 3
    assert [label for label in labels(club.public()[-1]) if "Agree" in label] == []


async def test_without_message_content_the_first_call_says_how_to_be_heard(club):
    a, *_ = await auction(club, ["B3"])
    assert "I only hear replies and mentions" in await call_text(club, a)
    calls = len(club.env.http_requests)
    await a.send(club.channel, "40%")
    assert (await club.lines(), len(club.env.http_requests)) == ([], calls)


@pytest.mark.parametrize("reads_chat", [True])
class TestJustTalking:
    async def test_players_haggle_with_each_other_and_the_bot_keeps_up(self, club):
        a, b, c = await auction(club, ["B3"])
        assert "just say it here" in await call_text(club, a)
        lines = [(a, "I'll give you 35%"), (c, "45% 😏"), (b, f"sold to {c.name}")]
        for member, words in lines:
            await club.wait(READING)
            assert acknowledged(club, await member.send(club.channel, words))
        assert await club.lines() == ["A offer B3 35%", "C offer B3 45%", "B accept B3 C 45%"]

    async def test_other_talk_costs_no_call_and_is_kept_nowhere(self, club, caplog):
        a, *_ = await haggling(club)
        caplog.set_level(logging.DEBUG, "portside")
        calls = len(club.env.http_requests)
        for words in ("60% is robbery", "brb 5 min", "ok", "who wants pizza?", "x" * 2000):
            await a.send(club.channel, words)
        await club.bystander.send(club.channel, "deal")
        assert (len(await club.lines()), len(club.env.http_requests)) == (2, calls)

        await a.send(club.channel, "how about forty percent?")
        kept = b"".join(path.read_bytes() for path in club.folder.glob("*.sqlite3*"))
        assert b"offer B3 40%" in kept
        assert all(w.encode() not in kept and w not in caplog.text for w in ("robbery", "forty"))

    async def test_a_deal_that_answers_an_unconfirmed_price_signs_nothing(self, club):
        a, b, _ = await haggling(club)
        await b.send(club.channel, "50?")
        await a.send(club.channel, "deal")
        assert len(await club.lines()) == 2 and len(questions(club)) == 2

    async def test_a_deal_with_nothing_to_take_is_told_what_stands(self, club):
        a, _, _ = await auction(club, ["B3"])
        await a.send(club.channel, "deal 👍")
        assert await club.lines() == [] and len(questions(club)) == 1

    async def test_in_reply_to_other_talk_only_an_explicit_offer_acts(self, club):
        a, b, _ = await auction(club, ["B3"])
        asked = await b.send(club.channel, "how is your battery?")
        await a.send(club.channel, "30%", reply_to=asked)
        await a.send(club.channel, "I'll pay 40%", reply_to=asked)
        assert await club.lines() == ["A offer B3 40%"]

    async def test_talk_outside_an_auction_is_left_alone(self, club):
        a, _ = await club.start("lashtan")
        calls = len(club.env.http_requests)
        await a.send(club.channel, "deal, 40%")
        assert len(club.env.http_requests) == calls

    async def test_a_late_deal_brings_the_buttons_unless_it_replies_to_the_offer(self, club):
        a, b, _ = await auction(club, ["B3"], pace="daily")
        offer = await b.send(club.channel, "60% and it's yours")
        pizza = await b.send(club.channel, "and you order the pizza")
        await club.wait(130)
        for replied in (None, pizza):
            await a.send(club.channel, "deal", reply_to=replied)
            assert labels(club.public()[-1])[0] == "Take B3 at 60%"
        await a.send(club.channel, "deal", reply_to=offer)
        assert await club.lines() == ["B ask B3 60%", "A take B3 60%"]
