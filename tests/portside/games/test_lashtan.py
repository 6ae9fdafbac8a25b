"""Sowing, the turn of the seasons, and the end."""

import pytest

from portside.games.lashtan.events import (
    Account,
    Loaded,
    RentPaid,
    SeasonBegan,
    Settled,
    Skipped,
    Sowed,
)
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import deal, pay, rotation
from portside.games.lashtan.refusals import CannotSow, WrongGoods, WrongPhase
from portside.games.lashtan.rules import TieBreak, tie_break
from portside.games.lashtan.seasons import give_turn, load
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Options, Phase
from portside.games.lashtan.terms import CastleLease, Rent
from portside.games.refusals import GameOver, NotYourTurn
from portside.games.seats import Seat
from tests.portside.games.positions import assert_refused, harbour, outcome, play

A, B, C, *_ = Seat
A1, A2, A3, B1, B2, B3, *_ = Ship


def sizes(piles):
    return [len(pile) for pile in piles]


def test_set_up():
    state = LASHTAN.set_up(Options(), 3, "any")
    assert (state.ships, state.chests, state.castle) == (("rryyggbb",) * 9, ("",) * 3, "")
    assert (state.season, state.turn) == (1, A)


class TestSowing:
    def test_one_back_one_to_the_castle_and_the_rest_round_the_ring(self):
        after = play(harbour("A - rrygb - \n B - - ggg"), "A sow A2 bgryr")
        assert after == harbour("A - b r \n B y r ggg", castle="g", turn=B)

    def test_the_last_good_captures_its_colour_among_three(self):
        after, events = outcome(harbour("A - - ryb | r \n B gb - ggg"), "A sow A3 ryb")
        assert events == [Sowed(A3, "ryb", (B1,), "bb")]
        assert after == harbour("A - - r | rbb \n B g - ggg", castle="y", turn=B)

    @pytest.mark.parametrize(
        ("ship", "captured"),
        [("-", ""), ("b", ""), ("gg", "b"), ("bb", "bbb"), ("bbbb@B:1", "")],
    )
    def test_what_is_captured_even_in_ones_own_ship(self, ship, captured):
        assert play(harbour(f"A ryb {ship} - \n B - - ggg"), "A sow A1 ryb").chests[A] == captured

    def test_only_the_last_ship_is_captured_in(self):
        assert play(harbour("A rybb bb - \n B - - ggg"), "A sow A1 rybb").chests[A] == ""

    def test_a_long_sowing_comes_round_to_its_source(self):
        after = play(harbour("A 14r - - \n B - - g"), f"A sow A1 {'r' * 14}")
        assert (sizes(after.ships), after.chests[A]) == ([0, 2, 2, 2, 2, 3], "rrr")

    def test_laid_up_ships_are_passed_over_and_leased_ones_are_not(self):
        after = play(harbour("A rygb x -@B:1 \n B x - ggg"), "A sow A1 rygb")
        assert after.ships == ("r", "", "g", "", "b", "ggg")

    def test_a_ship_emptied_by_a_capture_is_not_laid_up(self):
        state = play(harbour("A ryb bb - \n B - rrr gggg"), "A sow A1 ryb")
        assert state.ships[A2] == ""
        assert play(state, "B sow B3 gggg").ships[A2] == "g"

    def test_a_player_with_no_ship_to_pick_is_skipped_until_they_have_one(self):
        state, events = outcome(harbour("A rrr - rrrr \n B gg - -"), "A sow A1 rrr")
        assert (state.turn, events[1:]) == (A, [Skipped(B)])
        assert play(state, "A sow A3 rrrr").turn == B

    def test_naming_only_the_last_colour_rotates_the_rest(self):
        assert rotation("rryyggbb", "y") == "rygbrgby"
        assert rotation("rrrb", "r") == "rbrr"

    @pytest.mark.parametrize(
        ("line", "refusal"),
        [
            ("B sow B1 ggg", NotYourTurn((A,))),
            ("A sow B1 ggg", CannotSow(B1, (A1,))),
            ("A sow A2 rr", CannotSow(A2, (A1,))),
            ("A sow A3 bbb", CannotSow(A3, (A1,))),
            ("A sow D3 rrr", CannotSow(Ship.D3, (A1,))),
            ("A sow A1 ry", WrongGoods(A1, "ryg")),
            ("A sow A1 ryy", WrongGoods(A1, "ryg")),
            ("A sow A1 rygx", WrongGoods(A1, "ryg")),
            ("A pass B2", WrongPhase(Phase.SOW)),
            ("A bid 4 1", WrongPhase(Phase.SOW)),
        ],
    )
    def test_refusals(self, line, refusal):
        assert_refused(harbour("A ryg rr bbb@B:1 \n B ggg - -"), line, refusal)


class TestColours:
    def test_dealing_goes_one_at_a_time_for_whole_rounds(self):
        assert deal("rrryggbb", 3) == (["ry", "rg", "rg"], "bb")

    def test_paying_takes_the_commonest_colour_and_then_the_earliest(self):
        assert pay("rygggbb", 3) == ("ggb", "rygb")
        assert pay("rygb", 2) == ("ry", "gb")

    def test_loading_pays_and_then_deals(self):
        state, _ = load(harbour("A - - - | 2r 2y 3g 13b \n B - - -"))
        assert (state.ships[:3], state.chests[A]) == (("rgbbbbbb", "ygbbbbbb", ""), "rygb")


class TestSettling:
    def test_ships_go_to_the_castle_which_is_dealt(self):
        state, _ = settle(harbour("A rr y - | b \n B g - -", castle="b"))
        assert (state.chests, state.castle, set(state.ships)) == (("ryb", "rg"), "b", {""})

    def test_the_castles_tenant_takes_everything(self):
        state, _ = settle(harbour("A rr y - \n B - - -", castle_lease=CastleLease(B, 1)))
        assert (state.chests, state.castle) == (("", "rry"), "")

    @pytest.mark.parametrize(("rent", "paid"), [("4", 4), ("0", 0), ("40%", 3), ("100%", 9)])
    def test_a_tenant_collects_and_then_pays(self, rent, paid):
        state, _ = settle(harbour(f"A 9r@B:{rent} x - \n B - - -"))
        assert sizes(state.chests) == [paid, 9 - paid]
        assert not state.leases and not state.laid_up

    def test_the_castles_share_pays_rent_and_the_rest_is_forgiven(self):
        _, settled = settle(harbour("A r@B:9 - - | ggg \n B - - - | y", castle="bbbbb"))
        accounts = (Account(3, 0, 2, 0, 4, 0), Account(1, 1, 2, 4, 0, 5))
        rents = (RentPaid(Ship.A1, B, Rent(9), collected=1, paid=4, forgiven=5),)
        assert settled == Settled(1, accounts, castle_took=5, castle_kept=1, rents=rents)

    def test_rents_are_paid_in_ring_order(self):
        state, _ = settle(harbour("A -@C:3 - - \n B -@C:3 - - \n C - - - | 4r"))
        assert sizes(state.chests) == [3, 1, 0]

    def test_rent_received_pays_rent_owed(self):
        state, _ = settle(harbour("A -@B:3 - - \n B -@C:5 - - \n C - - - | 5r"))
        assert sizes(state.chests) == [3, 2, 0]

    def test_one_good_can_go_round_until_two_debts_are_paid(self):
        _, settled = settle(harbour("A -@B:5 - - | r \n B -@A:5 - -"))
        assert [account.forgiven for account in settled.accounts] == [0, 0]


class TestNewSeason:
    def test_the_sheets_example(self):
        state, events = load(harbour("A - - - | 20r \n B - - - | 40b", season=2))
        assert events == [Loaded(2, ships=(2, 3), left=(4, 16))]
        assert sizes(state.ships) == [8, 8, 0, 8, 8, 8]
        assert (state.phase, list(state.lots)) == (Phase.LEASE, [A3])

    def test_the_last_sowing_of_a_season_begins_the_next(self):
        state, events = outcome(harbour("A rrr - - | 24g \n B - - - | 24b"), "A sow A1 rrr")
        assert [type(event) for event in events] == [Sowed, Settled, Loaded, SeasonBegan]
        assert (state.season, state.phase, state.castle) == (2, Phase.SOW, "r")

    @pytest.mark.parametrize(("chests", "first"), [((26, 25, 24), C), ((25, 24, 24), B)])
    def test_the_poorest_begins_and_among_equals_the_earliest(self, chests, first):
        drawing = "\n".join(f"{seat} - - - | {n}r" for seat, n in zip("ABC", chests, strict=True))
        assert load(harbour(drawing))[0].turn == first


class TestTheEnd:
    @pytest.mark.parametrize(
        ("variant", "season", "lease", "phase"),
        [
            ("simple", 2, None, Phase.SOW),
            ("simple", 3, None, Phase.OVER),
            ("advanced", 3, None, Phase.CASTLE),
            ("advanced", 4, None, Phase.OVER),
            ("advanced", 4, CastleLease(A, 1), Phase.OVER),
            ("advanced", 5, CastleLease(A, 3), Phase.SOW),
            ("advanced", 6, CastleLease(A, 3), Phase.OVER),
        ],
    )
    def test_what_follows_a_season(self, variant, season, lease, phase):
        state = harbour(
            "A - - - | 24r \n B - - - | 24b", variant, season=season, castle_lease=lease
        )
        assert give_turn(state, A)[0].phase == phase

    @pytest.mark.parametrize(
        ("ship", "chest", "lease", "winners", "why"),
        [
            ("-@B:0", "6r", CastleLease(B, 1), ["A"], None),
            ("-", "5r", None, ["A", "B"], None),
            ("-@B:0", "5r", None, ["B"], TieBreak.SHIP),
            ("-@B:0", "5r", CastleLease(A, 1), ["A"], TieBreak.CASTLE),
        ],
    )
    def test_who_wins(self, ship, chest, lease, winners, why):
        drawing = f"A {ship} - - | {chest} \n B - - - | ryggb"
        state, _ = give_turn(harbour(drawing, "advanced", season=4, castle_lease=lease), A)
        assert (LASHTAN.position(state)["winners"], tie_break(state)) == (winners, why)
        assert_refused(state, "A pass", GameOver())

    def test_a_lease_of_an_earlier_season_breaks_no_tie(self):
        state = harbour("A - - - | r \n B - - - | b", season=3, last_tenants=frozenset({B}))
        assert LASHTAN.places(give_turn(state, A)[0]) == (1, 1)
