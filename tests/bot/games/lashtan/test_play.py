import pytest

from bot.games.lashtan.tutorial import staged
from portside.games.lashtan.actions import read
from portside.games.lashtan.state import Phase
from portside.games.lashtan.terms import Lease, Rent
from tests.bot.auctions import auction, call, call_text, castle, chat, open_ships
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import by_tapping, by_typing, play


async def script(club, how, seated, *lines):
    for line in lines:
        before = (await club.table()).played
        await how(club, seated["ABCD".index(line[0])], read(line[2:]))
        assert (await club.lines())[before:] == [line]


async def haggle(club, how, seated, deals):
    """Each open ship gets the next kind of deal: a fixed lease, a percentage lease, or none."""
    while (state := (await club.table()).match.state).phase == Phase.LEASE:
        ship = next(iter(state.lots))
        owner = ship.owner.name
        other = "ABC"[(ship.owner + 1) % 3]
        kinds = [
            [f"{other} offer {ship} 2", f"{owner} accept {ship} {other} 2"],
            [f"{owner} ask {ship} 40%", f"{other} take {ship} 40%"],
            [f"{other} pass {ship}", f"{owner} decline {ship}"],
        ]
        first, second = kinds[len(deals) % 3]
        await script(club, how, seated, first)
        if not deals:
            await club.restart()
        await script(club, how, seated, second)
        deals.append(second.split()[1])


async def sow_lopsidedly(club, how, seated):
    """A takes the largest capture and the others the smallest, so that ships go empty."""
    while (table := await club.table()).match.state.phase == Phase.SOW:
        seat = table.match.state.turn
        game = table.match.game
        sowings = game.legal_actions(table.match.view(seat))
        sowings.sort(
            key=lambda sowing: len(game.apply(table.match.state, seat, sowing)[1][0].captured)
        )
        await script(club, how, seated, f"{seat.name} {sowings[0 if seat else -1]}")


@pytest.mark.parametrize("how", [by_typing, by_tapping])
@pytest.mark.parametrize("variant", ["simple", "advanced"])
async def test_a_whole_game_with_every_kind_of_deal(club, variant, how):
    seated = await club.start("lashtan", people=3, variant=variant)
    deals = []
    while not (table := await club.table()).ending:
        if table.match.state.phase == Phase.CASTLE:
            await script(club, how, seated, "A bid 6 2", "B agree 6 2", "C pass")
            await club.restart()
            await script(club, how, seated, "A bid 21 2", "B agree 21 2", "C agree 21 2")
        await haggle(club, how, seated, deals)
        await sow_lopsidedly(club, how, seated)

    assert set(deals) == {"accept", "take", "decline"}
    assert table.match.state.season == (3 if variant == "simple" else 5)
    assert "🏆" in await club.text()
    await club.assert_record_replays()


async def test_each_ship_has_a_row_of_colours_with_their_outcomes(club):
    a, _ = await club.start("lashtan")
    await club.stage(staged(["y", "rrygb", "rg", "ryyg", "rbbb", "yggb"]))
    row = ["A2, red +2", "A2, yellow +1", "A2, green +1", "A2, blue +4"]
    assert list(buttons(await club.board()))[:4] == row
    await club.slash(a, "move", move="2 BYGRR")
    assert await club.lines() == ["A sow A2 bygrr"]


async def test_the_season_ends_with_an_account_that_adds_up(club):
    a, _ = await club.start("lashtan")
    lease = {"B3": {"tenant": "A", "rent": "40%"}}
    await club.stage(staged(["ryg", "", "", "", "", "rryggbb"], 2, leases=lease, castle="rryygb"))
    await club.slash(a, "move", move="1 red")
    text = plain(await club.text())
    assert (
        f"**{a.name}** (A) has **25 goods**:"
        " 16 in the chest, +7 from rented ships, +4 from the castle, −2 rent paid."
    ) in text
    assert "The castle shares out 9 goods. 1 is left over." in text
    assert "(B) fills 2 ships and keeps 6 goods." in text


async def test_an_offer_is_in_its_owners_call_where_nobody_else_can_accept_it(club):
    a, b, c = await auction(club, empty=["A3", "B3"])
    await club.slash(b, "lease offer", ship="a3", rent="۴۰٪")
    line = await call(club, a)
    assert f"**{b.name}** (B) offers **40%**" in plain(line.content)

    await club.slash(c, "lease offer", ship="a3", rent="2")
    line = await call(club, a)
    [own] = answers(await c.click(line, label="A3 to B at 40%"))
    assert own.ephemeral and "Pass on B3" in buttons(own)
    await a.click(line, label="A3 to B at 40%")
    assert (await club.table()).match.state.leases == {2: Lease(1, Rent(40, percent=True))}


async def test_an_offer_lowered_before_it_is_accepted_binds_nobody(club):
    a, b, _ = await auction(club)
    await club.slash(b, "lease offer", ship="A3", rent="5")
    [line] = answers(await club.slash(a, "lease accept"))
    [suggested] = await a.autocomplete(club.channel, "lease accept", "offer", "")
    await club.slash(b, "lease offer", ship="A3", rent="1")

    assert "now 1 good" in whispered(await a.click(line, label="A3 to B at 5 goods"))
    assert "now 1 good" in whispered(await club.slash(a, "lease accept", offer=suggested["value"]))
    [asked] = answers(await club.slash(a, "lease accept"))
    assert next(iter(buttons(asked))) == "A3 to B at 1 good"
    assert not (await club.table()).match.state.leases


async def test_with_one_ship_open_nobody_need_name_it(club):
    a, b, c = await auction(club, empty=["A3"])
    await club.slash(b, "lease offer", rent="%40")
    await club.slash(a, "lease ask", rent="60 %")
    [suggested] = await c.autocomplete(club.channel, "lease take", "ship", "")
    await club.slash(c, "lease take", ship=suggested["value"])
    assert await club.lines() == ["B offer A3 40%", "A ask A3 60%", "C take A3 60%"]


async def test_one_tap_passes_on_the_rest_and_a_second_does_nothing(club):
    a, *_ = await auction(club, empty=["A3", "B2", "B3", "C3"])
    await club.slash(a, "lease offer", ship="2", rent="4")
    await club.press(a, "A pass-all", await call(club, a))
    [panel] = answers(await club.slash(a, "hand"))
    assert "already answered" in whispered(await club.press(a, "pass-all", panel))
    assert await club.lines() == ["A offer B2 4", "A pass B3", "A pass C3"]


@pytest.mark.parametrize(
    "rent", ["-1", "25 goods", "101%", "1" + "0" * 30, "10^30", "abc", "4.5", "%"]
)
async def test_a_bad_rent_is_refused_with_the_range(club, rent):
    _, b, _ = await auction(club)
    assert "0 to 24 goods" in whispered(await club.slash(b, "lease offer", ship="A3", rent=rent))
    assert await club.lines() == []


async def test_an_offer_after_the_close_is_refused(club):
    a, b, _ = await auction(club)
    form = await club.press(b, "offer", answers(await club.slash(b, "hand"))[0])
    await club.slash(a, "lease decline")
    late = await b.submit_modal(form, {"ship": ["A3"], "rent": "3"})
    assert "Still for rent: B3 and C3" in whispered(late)


async def test_a_bid_is_explained(club):
    a, b, _ = await castle(club)
    await club.slash(a, "bid", amount="۲۱", seasons="2")
    text = await call_text(club, b)
    for fact in ("collected 18", "pays each other player 7 goods now", "ends after season 5"):
        assert fact in text


async def test_a_bad_bid_is_refused_with_the_range(club):
    a, b, _ = await castle(club)
    await club.slash(a, "bid", amount="21", seasons="2")
    for amount in ("-1", "abc", "23", "39", "1" + "0" * 30):
        assert "24 to 38" in whispered(await club.slash(b, "bid", amount=amount, seasons="2"))
    assert "1 to 3 seasons" in whispered(await club.slash(b, "bid", amount="30", seasons="4"))
    assert await club.lines() == ["A bid 21 2"]


async def test_agreeing_just_after_a_raise_shows_the_new_terms_first(club):
    a, b, c = await castle(club)
    await club.slash(a, "bid", amount="21", seasons="3")
    await club.slash(c, "bid", amount="9", seasons="1")
    [asked] = answers(await club.slash(b, "agree"))
    assert next(iter(buttons(asked))) == "Agree to 9 for 1 season: get 3"
    assert len(await club.lines()) == 2


async def test_a_refused_bid_lapses_and_the_game_ends_after_season_4(club):
    seated = await castle(club, players=2)
    await script(club, by_tapping, seated, "A bid 20 2", "B pass", "A pass")
    assert "Nobody rents the castle" in chat(club)
    await play(club, by_tapping)
    assert (await club.table()).match.state.season == 4


async def test_the_end_names_the_tie_break(club):
    a, _ = await club.start("lashtan")
    lease = {"B3": {"tenant": "A", "rent": "0"}}
    await club.stage(staged(["rygb", "", "", "", "", ""], 3, leases=lease, laid_up=["A3"]))
    await club.slash(a, "move", move="1 blue")
    assert "whoever rented a ship in the last season" in await club.text()


async def test_auction_commands_are_refused_in_cartagena(club):
    a, _ = await club.start("cartagena")
    assert "Lashtan Castle's auctions" in whispered(await club.slash(a, "pass"))


async def test_a_typed_answer_with_no_line_in_the_chat_is_confirmed_privately(club):
    a, b, _ = await castle(club)
    await club.slash(a, "bid", amount="21", seasons="2")
    assert "agrees to the bid" in whispered(await club.slash(b, "agree"))


async def test_alone_with_computers_my_call_holds_only_what_i_can_do(club):
    seated = await club.start("lashtan", people=1, computers=1)
    ship = "AB"[seated.index(club.members[0])] + "3"
    await open_ships(club, [ship])
    codes = buttons(await call(club, club.members[0])).values()
    verbs = {code.split(":")[-1].split()[1] for code in codes}
    assert verbs == {"accept", "ask", "decline"}
