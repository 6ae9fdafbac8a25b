"""Auctions are a conversation: every offer gets an answer, and everyone knows whose word it is."""

import re

import pytest

from bot.i18n.catalogue import LANGUAGES
from portside.games.lashtan.terms import Rent
from portside.opponents.lashtan.appraisal import likely_takings
from portside.tables.clocks import DAY, MINUTE
from tests.bot.auctions import auction, call, call_text, castle, chat, open_ships, pinged_since, tap
from tests.bot.club import plain, whispered


async def against_a_computer(club, owner, people=1, **options):
    """One ship is open, and it is the computer's or the first person's."""
    seated = await club.start("lashtan", people=people, computers=1, level="normal", **options)
    persons = [member for member in seated if member]
    ship = "ABC"[seated.index(None if owner == "computer" else persons[0])] + "3"
    await open_ships(club, [ship])
    return ship, *persons


async def leases(club):
    return [str(lease.rent) for lease in (await club.table()).match.state.leases.values()]


async def test_a_counter_pings_the_other_side_and_gives_it_a_whole_turn(club):
    a, b = await auction(club, ["B3"], players=2, pace="live")
    await club.slash(a, "lease offer", rent="40%")
    assert club.pinged() == [b.id]
    await club.wait(3 * MINUTE)
    await club.slash(b, "lease ask", rent="60%")
    assert club.pinged() == [a.id]
    assert club.public()[-1].id == (await call(club, a)).id
    assert f"<@{a.id}> (A), what do you say?" in await call_text(club, a)

    await club.wait(3.9 * MINUTE)
    assert len(await club.lines()) == 2
    await club.wait(0.2 * MINUTE)
    assert (await club.lines())[2:] == ["A offer B3 40%"]
    assert [player.misses for player in (await club.table()).players] == [1, 0]
    assert club.pinged() == [b.id]
    await tap(club, b, "B3 to A at 40%")
    assert await leases(club) == ["40%"]


async def test_whoever_is_outbid_is_pinged_and_whoever_has_passed_is_left_in_peace(club):
    a, b, c, d = await auction(club, ["B3"], players=4)
    await tap(club, d, "Pass on B3")
    await tap(club, a, "Offer 35% for B3")
    calls = len(club.env.http_requests)
    await tap(club, c, "Offer 40% for B3")
    assert pinged_since(club, calls) == [a.id]  # The owner has had a ping, and has yet to act.
    await tap(club, b, "Ask 60% for B3")
    assert pinged_since(club, calls) == [a.id, c.id]
    assert f"{d.name} (D) passes on B3." in await call_text(club, a)
    assert await call(club, d) is None


async def test_standing_firm_is_an_answer_once(club):
    a, b = await auction(club, ["B3"], players=2)
    await tap(club, a, "Offer 35% for B3")
    await tap(club, b, "Ask 60% for B3")
    await tap(club, a, "Stay at 35% for B3")
    assert "(A) still offers 35%" in await call_text(club, b)
    assert (await club.table()).waiting_for == (1,)
    assert "already" in whispered(await club.slash(a, "lease offer", rent="35%"))


async def test_a_call_says_what_the_terms_are_worth_and_no_dead_button_is_left(club):
    a, b = await auction(club, ["B3"], players=2)
    takings = likely_takings((await club.table()).match.state)[5]
    assert 4 < takings < 9
    for percent in (30, 55, 90):
        await club.slash(a, "lease offer", rent=f"{percent}%")
        worth = Rent(percent, percent=True).due(takings)
        assert f"{percent}% for B3, about {worth} good" in await call_text(club, b)
        assert sum(bool(message.components) for message in club.public()) == 2
    await tap(club, b, "B3 to A at 90%")
    assert [message.id for message in club.public() if message.components] == [
        (await club.board()).id
    ]


async def test_every_outcome_says_who_did_what(club):
    a, _, c = await auction(club)
    await club.slash(a, "lease offer", ship="B3", rent="3")
    await club.slash(a, "pass", ship="B3")
    await club.slash(c, "pass", ship="A3")
    assert f"{a.name} (A) no longer wants B3." in await call_text(club, c)
    await tap(club, c, "Pass on B3")
    assert f"{c.name} (C) passes on B3. Nobody else wants it" in chat(club)
    await club.slash(a, "lease decline")
    assert f"{a.name} (A) won't rent out A3" in chat(club)


async def test_a_refused_castle_bidder_is_told_so(club):
    a, b = await castle(club, players=2)
    await club.slash(a, "bid", amount="20", seasons="2")
    await tap(club, b, "Refuse this bid")
    assert club.pinged() == [a.id]
    assert f"{b.name} (B) refuses the bid." in await call_text(club, a)
    await tap(club, a, "Bid 22 for 2 seasons: pay 11 each")
    await tap(club, b, "Refuse this bid")
    await tap(club, a, "Withdraw my bid")
    assert f"{b.name} (B) refused, and {a.name} (A) withdrew the bid" in chat(club)


async def test_the_conversation_outlives_a_restart_and_an_undo(club):
    a, b = await auction(club, ["B3"], players=2)
    for percent in range(35):  # These are more actions than a table otherwise keeps at hand.
        await club.slash(a, "lease offer", rent=f"{percent}%")
        await club.slash(b, "lease ask", rent=f"{99 - percent}%")
        await club.wait(2)
    await club.restart()
    assert len((await club.table()).match.talk) == 70
    assert (await club.table()).waiting_for == (0,)
    await club.slash(b, "undo")
    assert "66%" in await call_text(club, b)


@pytest.mark.parametrize("rent", ["52%", "10%"])
async def test_a_computer_that_has_offered_answers_an_ask(club, rent):
    _, me = await against_a_computer(club, owner="person")
    assert re.search(r"offers \d+%", await call_text(club, me))
    await club.slash(me, "lease ask", rent=rent)
    if not await leases(club):
        await club.slash(me, "lease ask", rent=rent)  # It may haggle first.
    assert await leases(club) == [rent]
    assert "”" in chat(club)


async def test_a_computers_counter_stands_for_as_long_as_a_person_is_waited_for(club):
    ship, me = await against_a_computer(club, owner="computer", pace="untimed")
    await tap(club, me, f"Offer 35% for {ship}")
    ask = re.search(r"asks (\d+%).*“", await call_text(club, me))[1]
    await club.wait(5 * DAY)
    await tap(club, me, f"Take {ship} at {ask}")
    assert await leases(club) == [ask]


async def test_silence_costs_one_missed_turn_and_wins_no_low_rent(club):
    _, me = await against_a_computer(club, owner="computer", pace="live")
    await club.slash(me, "lease offer", rent="35%")
    await club.wait(4 * MINUTE)
    table = await club.table()
    assert not table.in_auction and not table.match.state.leases
    assert max(player.misses for player in table.players) == 1


async def test_an_outbid_computer_raises(club):
    _, _, rival = await against_a_computer(club, owner="person", people=2)
    await club.slash(rival, "lease offer", rent="5%")
    await club.slash(rival, "lease offer", rent="49%")
    assert "raises to" in await call_text(club, rival)
    assert (await club.table()).find(rival.id) in (await club.table()).waiting_for


async def test_a_computer_stops_waiting_for_someone_who_has_left(club):
    _, first, second = await against_a_computer(club, owner="computer", people=2)
    await club.slash(first, "lease offer", rent="90%")
    assert await leases(club) == []
    await club.confirm(second, "table leave")
    assert await leases(club) == ["90%"]


async def test_a_hint_answers_a_counter(club):
    ship, me = await against_a_computer(club, owner="computer")
    await club.slash(me, "lease offer", rent="35%")
    assert ship in whispered(await club.slash(me, "hint"))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_suggestions_label_means_its_value(club, language):
    async def check(member, command, option, **others):
        suggestions = await member.autocomplete(club.channel, command, option, "", **others)
        assert suggestions
        for suggestion in suggestions[:: max(1, len(suggestions) - 1)]:
            results = []
            for sent in (suggestion["value"], suggestion["name"]):
                await club.stage(start)
                told = whispered(await club.slash(member, command, **others | {option: sent}))
                results.append((told, (await club.table()).match.state))
            assert results[0] == results[1], plain(suggestion["name"])
            await club.wait(5)
        await club.stage(start)

    await club.speak(language)
    a, b, c = await castle(club)
    await club.slash(c, "bid", amount="15", seasons="1")
    start = (await club.table()).match.state
    await check(a, "bid", "amount", seasons="1")
    await check(a, "bid", "seasons", amount="36")

    await open_ships(club, ["A3", "B3"])
    await club.slash(b, "lease offer", ship="A3", rent="40%")
    await club.slash(c, "lease offer", ship="A3", rent="1")
    await club.slash(a, "lease ask", ship="A3", rent="5")
    await club.slash(b, "lease ask", ship="B3", rent="60%")
    start = (await club.table()).match.state
    await check(c, "lease offer", "rent", ship="B3")
    await check(c, "lease offer", "ship", rent="2")
    await check(c, "lease take", "ship")
    await check(a, "lease accept", "offer")
    await check(c, "pass", "ship")


async def test_alone_the_board_comes_below_the_last_deal(club):
    ship, me = await against_a_computer(club, owner="computer")
    await tap(club, me, f"Offer 35% for {ship}")
    ask = re.search(r"asks (\d+%)", await call_text(club, me))[1]
    await tap(club, me, f"Take {ship} at {ask}")
    assert club.public()[-1].id == (await club.board()).id
