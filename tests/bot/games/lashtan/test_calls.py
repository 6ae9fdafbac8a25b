"""Each person is called with their own few buttons, and commands read as chat does."""

import pytest

from bot.games.lashtan.tutorial import staged
from bot.i18n.catalogue import LANGUAGES
from tests.bot.auctions import auction, call, call_text, castle, open_ships, settle, tap, text
from tests.bot.club import answers, buttons, parts, whispered

NINE = [f"{seat}{number}" for seat in "ABC" for number in "123"]


async def test_each_person_sees_only_their_own_choices(club):
    a, b, c = await auction(club, ["B3"])
    await tap(club, a, "Offer 35% for B3")
    await tap(club, c, "Offer 40% for B3")
    assert list(buttons(await call(club, b))) == [
        *("B3 to C at 40%", "B3 to A at 35%", "Ask 60% for B3", "B3: other price…", "Keep B3 empty")
    ]
    assert list(buttons(await call(club, a))) == [
        *("Offer 45% for B3", "Stay at 35% for B3", "B3: other price…", "Pass on B3")
    ]
    assert await call(club, c) is None


async def test_two_ships_keep_their_order_and_an_overtaken_call_stays_without_buttons(club):
    a, b, c = await auction(club, ["B3", "C3"])
    first = await call(club, a)
    await club.slash(c, "lease ask", rent="60%")
    await club.slash(b, "lease ask", rent="5")
    named = [
        next(ship for ship in ("B3", "C3") if ship in label)
        for label in buttons(await call(club, a))
    ]
    assert named == sorted(named) and len(set(named)) == 2
    [left] = [message for message in club.public() if message.id == first.id]
    assert text(left) == text(first) and not left.components
    assert "**B3**: the owner wants 5 goods.\n**C3**: the owner wants 60%." in await club.text()


async def test_computers_answer_in_one_message(club):
    me, *_ = await club.start_in_order("lashtan", people=1, computers=2, level="normal")
    await open_ships(club, ["B3", "C3"])
    before = len(club.public())
    await tap(club, me, "Offer 35% for B3")
    await club.wait(2)
    assert [message.id for message in club.public()[before:]] == [(await call(club, me)).id]


async def test_a_call_for_two_ships_among_four_players_is_brief(club):
    a, b, c, d = await auction(club, ["A3", "B3"], players=4)
    await club.slash(c, "lease offer", rent="40% A3")
    assert f"{c.name} (C) offers 40% for A3.\n" in await call_text(club, d)
    await club.slash(b, "lease decline")
    assert "offers 40% for A3, about" in await call_text(club, a)


async def test_someone_elses_button_does_nothing_but_show_ones_own(club):
    a, b, c = await castle(club)
    await club.slash(a, "bid", amount="12", seasons="1")
    await tap(club, b, "Refuse this bid")
    await tap(club, c, "Agree to 12 for 1 season: get 4")
    [own] = answers(await c.click(await call(club, a), label="Withdraw my bid"))
    assert own.ephemeral and "Refuse this bid" in buttons(own)
    assert len(await club.lines()) == 3


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nine_ships_are_put_one_at_a_time_and_each_can_be_reached(club, language):
    await club.speak(language)
    a, b, c, d = await auction(club, NINE, players=4)
    for member, rent in zip([b, c, d], ["24 goods", "100%", "5%"], strict=True):
        await club.slash(member, "lease offer", ship="A1", rent=rent)
    await club.slash(a, "lease ask", ship="A1", rent="99%")
    for member in (a, b, c, d):
        message = await call(club, member)
        assert len(buttons(message)) <= 6
        assert len(parts(message, 3)[0]["options"]) == 8
    [own] = answers(await club.pick(a, await call(club, a), "A choices A1"))
    assert sum("accept" in code for code in buttons(own).values()) == 3


async def test_in_a_crowded_auction_ones_answer_brings_the_next_ship_in_the_same_message(club):
    *_, c, d = await auction(club, NINE, players=4)
    first = await call(club, d)
    await tap(club, c, "Offer 50% for A1")
    assert buttons(await call(club, d)) == buttons(first)
    await tap(club, d, "Pass on A1")
    assert (await call(club, d)).id == first.id and "Pass on A2" in buttons(await call(club, d))
    assert "(D) passes on A1" in await call_text(club, d)


@pytest.mark.parametrize("way", ["command", "chat", "tap"])
@pytest.mark.parametrize("ask", ["50%", "40%"])
async def test_an_offer_at_or_above_the_ask_takes_the_ship_at_the_ask(club, way, ask):
    a, b, _ = await auction(club, ["B3"])
    [seen] = answers(await club.press(a, "choices"))
    await club.slash(b, "lease ask", rent=ask)
    if way == "command":
        await club.slash(a, "lease offer", rent="50%")
    elif way == "chat":
        await a.send(club.channel, "I'll pay 50%", reply_to=await call(club, a))
    else:
        await a.click(seen, label="Offer 50% for B3")
    assert (await club.lines())[-1] == f"A take B3 {ask}"


@pytest.mark.parametrize(
    ("rent", "line"),
    [
        ("40% B3", "A offer B3 40%"),
        ("C3 45", "A offer C3 45%"),
        ("a third for b3", "A offer B3 33%"),
    ],
)
async def test_a_commands_rent_is_read_as_chat_is(club, rent, line):
    a, *_ = await auction(club, ["B3", "C3"])
    await club.slash(a, "lease offer", rent=rent)
    assert await club.lines() == [line]


async def test_a_number_that_could_be_goods_or_a_percentage_brings_both_buttons(club):
    a, b, _ = await auction(club, ["B3"])
    await club.slash(b, "lease ask", rent="60%")
    form = await tap(club, a, "B3: other price…")
    for result in (
        await a.submit_modal(form, {"rent": "20"}),
        await club.slash(a, "lease offer", rent="20"),
    ):
        [asked] = answers(result)
        assert list(buttons(asked))[:2] == ["Offer 20% for B3", "Offer 20 goods for B3"]
    assert len(await club.lines()) == 1


@pytest.mark.parametrize("offer", ["C 50%", "{name} 50", "<@{id}> %50", "50%"])
async def test_an_offer_is_accepted_by_letter_name_or_mention(club, offer):
    a, b, c = await auction(club, ["B2", "B3"])
    await club.slash(a, "lease offer", ship="B2", rent="40%")
    await club.slash(c, "lease offer", ship="B3", rent="50%")
    await club.slash(b, "lease accept", offer=offer.format(name=c.name, id=c.id))
    assert (await club.lines())[-1] == "B accept B3 C 50%"


async def test_only_bids_that_can_be_paid_are_offered(club):
    a, b = await club.start("lashtan", variant="advanced")
    await club.stage(
        staged(
            [""] * 6, 4, "castle", castle_took=18, chests={"A": "rygb" * 10 + "gb", "B": "rygbry"}
        )
    )
    await settle(club)
    await club.slash(a, "bid", amount="8", seasons="1")
    [early] = answers(await club.press(b, "choices"))
    form = await tap(club, b, "Other bid…")
    assert "1 season: bid 10 to 13 goods. The game ends after season 4" in str(form.modal)
    assert "2 seasons" not in str(form.modal)

    await club.slash(a, "bid", amount="20", seasons="1")
    assert list(buttons(await call(club, b))) == [
        "Agree to 20 for 1 season: get 10",
        "Refuse this bid",
    ]
    assert "can't pay for a bid over 13" in whispered(await b.click(early, label="Other bid…"))
