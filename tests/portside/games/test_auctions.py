import pytest

from portside.games.lashtan import refusals as no
from portside.games.lashtan.events import CastleClosed
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase
from portside.games.lashtan.terms import CastleLease, Lease, Rent, StandingBid
from portside.games.seats import Seat
from tests.portside.games.positions import assert_refused, goods, harbour, outcome, play

A, B, C, *_ = Seat
A1, A2, A3, B1, B2, B3, *_ = Ship
FORTY = Rent(40, percent=True)

ONE_SHIP = harbour("""
    A  8r 8r ?   | rrr
    B  8y 8y 8y
    C  8g 8g 8g
""")
TWO_SHIPS = harbour("""
    A  8r 8r ?
    B  8y 8y ?
    C  8g 8g 8g
""")
CASTLE = harbour(
    """
    A  - - -  | 18r 8y
    B  - - -  | 30g
    C  - - -  | 5b
    """,
    "advanced",
    season=4,
    phase=Phase.CASTLE,
    turn=None,
)


def waiting(state, *lines):
    return "".join(seat.name for seat in LASHTAN.waiting_for(play(state, *lines)))


class TestShips:
    def test_the_others_are_waited_for_and_then_the_owner(self):
        assert LASHTAN.waiting_for(ONE_SHIP) == (B, C)
        assert waiting(ONE_SHIP, "C offer A3 4") == "B"
        assert waiting(ONE_SHIP, "C offer A3 4", "B pass A3") == "A"

    def test_the_owner_accepts_any_offer_and_the_season_begins(self):
        state = play(ONE_SHIP, "B offer A3 40%", "C offer A3 90%", "A accept A3 B 40%")
        assert (state.leases, state.phase, state.turn) == ({A3: Lease(B, FORTY)}, Phase.SOW, A)

    def test_the_owner_need_not_wait(self):
        assert play(ONE_SHIP, "B offer A3 0", "A accept A3 B 0").leases == {A3: Lease(B, Rent(0))}

    def test_the_asking_rent_is_taken(self):
        assert play(ONE_SHIP, "A ask A3 40%", "C take A3 40%").leases == {A3: Lease(C, FORTY)}

    @pytest.mark.parametrize(
        "lines",
        [
            ["B pass A3", "C pass A3"],
            ["B offer A3 4", "C pass A3", "B pass A3"],
            ["B offer A3 4", "A decline A3"],
        ],
    )
    def test_a_ship_is_laid_up(self, lines):
        state = play(ONE_SHIP, *lines)
        assert (state.laid_up, state.leases, state.phase) == ({A3}, {}, Phase.SOW)

    def test_an_offer_replaces_a_pass(self):
        assert waiting(ONE_SHIP, "B pass A3", "B offer A3 24", "C pass A3") == "A"

    def test_asking_clears_passes_and_leaves_offers(self):
        state = play(ONE_SHIP, "B offer A3 4", "C pass A3", "A ask A3 100%")
        assert (LASHTAN.waiting_for(state), state.lots[A3].offers) == ((C,), {B: Rent(4)})

    def test_all_ships_are_open_at_once(self):
        assert waiting(TWO_SHIPS, "C pass B3", "C pass A3") == "AB"
        assert play(TWO_SHIPS, "B decline B3").phase == Phase.LEASE
        assert play(TWO_SHIPS, "B decline B3", "A decline A3").phase == Phase.SOW

    def test_abstaining_passes_and_declines(self):
        view = LASHTAN.view(play(TWO_SHIPS, "B offer A3 4", "C pass A3"), A)
        assert [*map(str, LASHTAN.abstentions(view))] == ["decline A3", "pass B3"]

    @pytest.mark.parametrize(
        ("before", "line", "refusal"),
        [
            ([], "A offer A3 4", no.YourOwnShip(A3)),
            ([], "A pass A3", no.YourOwnShip(A3)),
            (["A ask A3 4"], "A take A3 4", no.YourOwnShip(A3)),
            ([], "B ask A3 4", no.NotYourShip(A3)),
            ([], "B decline A3", no.NotYourShip(A3)),
            (["B offer A3 4"], "B accept A3 B 4", no.NotYourShip(A3)),
            ([], "B offer A1 4", no.ShipNotOpen(A1, (A3, B3))),
            ([], "B offer D1 4", no.ShipNotOpen(Ship.D1, (A3, B3))),
            (["A ask A3 4", "C take A3 4"], "B take A3 4", no.ShipNotOpen(A3, (B3,))),
            ([], "B offer A3 25", no.RentOutOfRange()),
            ([], "B offer A3 -1", no.RentOutOfRange()),
            ([], f"B offer A3 {10**30}", no.RentOutOfRange()),
            ([], "A ask A3 101%", no.RentOutOfRange()),
            ([], "B take A3 4", no.NoAskingRent(A3)),
            (["A ask A3 4", "A ask A3 40%"], "B take A3 4", no.RentChanged(A3, FORTY)),
            (["A ask A3 40%"], "B take A3 40", no.RentChanged(A3, FORTY)),
            (["B offer A3 4", "B offer A3 1"], "A accept A3 B 4", no.RentChanged(A3, Rent(1))),
            (["B offer A3 4", "B pass A3"], "A accept A3 B 4", no.NoSuchOffer(A3, B)),
            ([], "A sow A1 rrrrrrrr", no.WrongPhase(Phase.LEASE)),
            ([], "A pass", no.WrongPhase(Phase.LEASE)),
        ],
    )
    def test_refusals(self, before, line, refusal):
        assert_refused(play(TWO_SHIPS, *before), line, refusal)


class TestCastle:
    def test_the_sheets_example(self):
        state, events = outcome(CASTLE, "A bid 20 2", "B agree 20 2", "C agree 20 2")
        assert CastleClosed(StandingBid(A, 20, 2), share=6) in events
        assert (state.castle_lease, state.last_season) == (CastleLease(A, 2), 5)
        assert [state.wealth(seat) for seat in state.seats] == [14, 36, 11]

    def test_the_tenant_pays_in_seat_order_even_if_ships_stay_empty(self):
        state = play(CASTLE, "A bid 20 2", "B agree 20 2", "C agree 20 2")
        assert state.ships[:3] == (goods("4r 4y"), "", "")
        assert state.chests[C] + state.ships[Ship.C1] == "rybrrrrbbbb"

    def test_the_others_are_waited_for_and_then_the_bidder(self):
        assert LASHTAN.waiting_for(CASTLE) == (A, B, C)
        assert waiting(CASTLE, "A bid 6 1") == "BC"
        assert waiting(CASTLE, "A bid 6 1", "B pass") == "C"
        assert waiting(CASTLE, "A bid 6 1", "B pass", "C agree 6 1") == "A"

    def test_a_new_bid_clears_all_answers(self):
        assert waiting(CASTLE, "A bid 6 1", "B pass", "C agree 6 1", "A bid 9 1") == "BC"
        assert waiting(CASTLE, "B pass", "A pass", "B bid 3 3") == "AC"

    def test_answers_may_change(self):
        state = play(CASTLE, "A bid 6 1", "B agree 6 1", "B pass", "C agree 6 1")
        assert state.phase == Phase.CASTLE
        assert play(state, "B agree 6 1").castle_lease == CastleLease(A, 1)

    def test_a_smaller_bid_for_fewer_seasons_may_be_higher(self):
        assert play(CASTLE, "A bid 21 2", "B bid 12 1").castle_auction.bid == StandingBid(B, 12, 1)

    def test_a_bidder_needs_only_the_others_shares(self):
        assert play(CASTLE, "C bid 8 1").castle_auction.bid == StandingBid(C, 8, 1)

    @pytest.mark.parametrize(
        "lines",
        [["A pass", "B pass", "C pass"], ["A bid 6 1", "B pass", "C agree 6 1", "A pass"]],
    )
    def test_nobody_leases_it(self, lines):
        state, events = outcome(CASTLE, *lines)
        assert [(e.bid, e.share) for e in events if isinstance(e, CastleClosed)] == [(None, 0)]
        assert (state.castle_lease, state.phase, state.wealth(A)) == (None, Phase.LEASE, 26)

    @pytest.mark.parametrize(
        ("before", "line", "refusal"),
        [
            ([], "A bid 6 0", no.SeasonsOutOfRange()),
            ([], "A bid 6 4", no.SeasonsOutOfRange()),
            ([], "A bid 2 1", no.BidOutOfRange(1, 3, 41)),
            ([], "A bid -1 1", no.BidOutOfRange(1, 3, 41)),
            ([], f"A bid {10**30} 1", no.BidOutOfRange(1, 3, 41)),
            ([], "C bid 9 1", no.BidOutOfRange(1, 3, 8)),
            (["A bid 6 1"], "B bid 8 1", no.BidOutOfRange(1, 9, 47)),
            (["A bid 6 1"], "B bid 12 2", no.BidOutOfRange(2, 15, 47)),
            (["A bid 6 1"], "C bid 9 1", no.CannotAffordBid(1, 9, 8)),
            ([], "B agree 6 1", no.NoBid()),
            (["A bid 6 1"], "A agree 6 1", no.YourOwnBid()),
            (["A bid 6 1", "A bid 15 2"], "B agree 6 1", no.BidChanged(15, 2)),
            (["A bid 6 1", "B pass"], "A pass", no.BidderMustWait()),
            ([], "A pass B1", no.WrongPhase(Phase.CASTLE)),
        ],
    )
    def test_refusals(self, before, line, refusal):
        assert_refused(play(CASTLE, *before), line, refusal)


@pytest.mark.parametrize(
    ("state", "lines", "barred"),
    [
        (ONE_SHIP, ["B offer A3 4"], False),
        (ONE_SHIP, ["B offer A3 4", "A accept A3 B 4"], True),
        (CASTLE, ["A bid 6 1", "B agree 6 1"], False),
        (CASTLE, ["A bid 6 1", "B agree 6 1", "C agree 6 1"], True),
    ],
)
def test_deals_are_not_undone(state, lines, barred):
    after, events = outcome(state, *lines)
    assert any(LASHTAN.bars_undo(after, event, A) for event in events) == barred
