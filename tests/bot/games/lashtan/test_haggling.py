"""Auctions are a conversation: every offer gets an answer, and everyone knows whose word it is."""

import pytest

from bot.games.lashtan.auctions import ship_card
from bot.i18n.catalogue import LANGUAGES
from portside.games.lashtan.terms import Rent
from portside.tables.clocks import DAY, MINUTE
from tests.bot.auctions import auction, card, card_text, castle, chat, open_ships
from tests.bot.club import buttons, plain, whispered


async def tap(club, member, subject, label):
    return await member.click(await card(club, subject), label=label)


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
    assert club.public()[-1].id == (await card(club, "B3")).id
    assert f"Your answer, <@{a.id}>" in await card_text(club, "B3")

    await club.wait(3.9 * MINUTE)
    assert len(await club.lines()) == 2
    await club.wait(0.2 * MINUTE)
    assert (await club.lines())[2:] == ["A offer B3 40%"]
    assert [player.misses for player in (await club.table()).players] == [1, 0]
    assert club.pinged() == [b.id]
    await tap(club, b, "B3", "Accept 40% from A")
    assert await leases(club) == ["40%"]


async def test_whoever_is_outbid_is_pinged_and_whoever_has_passed_is_left_in_peace(club):
    a, b, c, d = await auction(club, ["B3"], players=4)
    await tap(club, d, "B3", "No thanks")
    await tap(club, a, "B3", "Offer 35%")
    await tap(club, c, "B3", "Offer 40%")
    assert club.pinged() == [a.id]  # The owner has been called already, and has yet to act.
    await tap(club, b, "B3", "Ask 60%")
    assert club.pinged() == [c.id]
    assert f"{d.name} (D) passes." in await card_text(club, "B3")


async def test_standing_firm_is_an_answer_once(club):
    a, b = await auction(club, ["B3"], players=2)
    await tap(club, a, "B3", "Offer 35%")
    await tap(club, b, "B3", "Ask 60%")
    await tap(club, a, "B3", "Stay at 35%")
    assert "(A) stays at 35%" in await card_text(club, "B3")
    assert (await club.table()).waiting_for == (1,)
    assert "already" in whispered(await club.slash(a, "lease offer", rent="35%"))


async def test_a_card_says_what_the_terms_are_worth_and_no_dead_button_is_left(club):
    a, b = await auction(club, ["B3"], players=2)
    takings = ship_card.likely_takings((await club.table()).match.state)[5]
    assert 4 < takings < 9
    for percent in (30, 55, 90):
        await club.slash(a, "lease offer", rent=f"{percent}%")
        worth = Rent(percent, percent=True).due(takings)
        assert f"{percent}% (about {worth} good" in await card_text(club, "B3")
        assert sum(bool(message.components) for message in club.public()) == 2
    await tap(club, b, "B3", "Accept 90% from A")
    assert [message.id for message in club.public() if message.components] == [
        (await club.board()).id
    ]


async def test_every_outcome_says_who_did_what(club):
    a, _, c = await auction(club)
    await club.slash(a, "lease offer", ship="B3", rent="3")
    await tap(club, a, "B3", "No thanks")
    assert f"{a.name} (A) withdraws." in await card_text(club, "B3")
    await tap(club, c, "B3", "No thanks")
    assert f"{c.name} (C) says no to B3. Nobody else wants it" in chat(club)
    await tap(club, a, "A3", "Lay it up")
    assert f"{a.name} (A) declines to lease A3" in chat(club)


async def test_a_refused_castle_bidder_is_told_so(club):
    a, b = await castle(club, players=2)
    await club.slash(a, "bid", amount="20", seasons="2")
    await tap(club, b, "castle", "Refuse this bid")
    assert club.pinged() == [a.id]
    assert f"{b.name} (B) refuses the bid." in await card_text(club, "castle")
    await tap(club, a, "castle", "Bid 22 for 2 seasons")
    await tap(club, b, "castle", "Refuse this bid")
    await tap(club, a, "castle", "Withdraw the bid")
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
    assert f"Your answer, <@{b.id}>" in await card_text(club, "B3")
    assert "66%" in await card_text(club, "B3")


@pytest.mark.parametrize("rent", ["52%", "10%"])
async def test_a_computer_that_has_offered_answers_an_ask(club, rent):
    ship, me = await against_a_computer(club, owner="person")
    assert "offers 35%" in await card_text(club, ship)
    await club.slash(me, "lease ask", rent=rent)
    assert await leases(club) == [rent]
    assert "”" in chat(club)


async def test_a_computers_counter_stands_for_as_long_as_a_person_is_waited_for(club):
    ship, me = await against_a_computer(club, owner="computer", pace="untimed")
    await tap(club, me, ship, "Offer 35%")
    assert "asks 70%" in await card_text(club, ship) and "“" in await card_text(club, ship)
    await club.wait(5 * DAY)
    await tap(club, me, ship, "Take it at 70%")
    assert await leases(club) == ["70%"]


async def test_silence_costs_one_missed_turn_and_wins_no_low_rent(club):
    _, me = await against_a_computer(club, owner="computer", pace="live")
    await club.slash(me, "lease offer", rent="35%")
    await club.wait(4 * MINUTE)
    table = await club.table()
    assert not table.in_auction and not table.match.state.leases
    assert max(player.misses for player in table.players) == 1


async def test_an_outbid_computer_raises(club):
    ship, _, rival = await against_a_computer(club, owner="person", people=2)
    await club.slash(rival, "lease offer", rent="45%")
    assert "raises to" in await card_text(club, ship)
    assert (await club.table()).find(rival.id) in (await club.table()).waiting_for


async def test_a_computer_stops_waiting_for_someone_who_has_left(club):
    ship, first, second = await against_a_computer(club, owner="computer", people=2)
    await club.slash(first, "lease offer", rent="90%")
    assert "will decide" in await card_text(club, ship)
    await club.confirm(second, "table leave")
    assert await leases(club) == ["90%"]


async def test_a_hint_answers_a_counter(club):
    ship, me = await against_a_computer(club, owner="computer")
    await club.slash(me, "lease offer", rent="35%")
    assert ship in whispered(await club.slash(me, "hint"))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nine_ships_have_nine_cards(club, language):
    await club.speak(language)
    ships = [f"{seat}{number}" for seat in "ABC" for number in "123"]
    *others, d = await auction(club, ships, players=4)
    for member, rent in zip([*others[1:], d], ["24", "100%", "5%"], strict=True):
        await club.slash(member, "lease offer", ship="A1", rent=rent)
    await club.slash(others[0], "lease ask", ship="A1", rent="99%")
    assert all([buttons(await card(club, ship)) for ship in ships])
    assert sum("accept" in code for code in buttons(await card(club, "A1")).values()) == 3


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
    await tap(club, me, ship, "Offer 35%")
    await tap(club, me, ship, "Take it at 70%")
    assert club.public()[-1].id == (await club.board()).id
