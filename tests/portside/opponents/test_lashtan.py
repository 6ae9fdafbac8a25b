from itertools import count
from random import Random

import pytest

from portside.games.lashtan import rules
from portside.games.lashtan.actions import (
    Accept,
    Agree,
    Ask,
    Bid,
    Decline,
    Offer,
    PassCastle,
    Sow,
    Take,
)
from portside.games.lashtan.choices import legal_actions, sowings
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import heap
from portside.games.lashtan.seasons import load
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Options, Phase, View
from portside.games.lashtan.terms import Rent
from portside.games.seats import Seat
from portside.opponents.lashtan import effort
from portside.opponents.lashtan.appraisal import likely_takings
from portside.opponents.lashtan.forecast import castle_takings
from portside.opponents.lashtan.player import choose
from portside.opponents.opponent import Level
from tests.portside.opponents.lashtan_rivals import greedy, look_ahead

A = Seat.A
B = Seat.B
C = Seat.C
QUICK = 0.004
THOROUGH = 0.2
NAMED = [Level.EASY, Level.NORMAL, Level.HARD]

every_player = pytest.mark.parametrize(
    ("level", "seconds"), [(level, seconds) for level in NAMED for seconds in (0, THOROUGH)]
)


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    monkeypatch.setattr(effort, "process_time", lambda: 0)


def start(players, variant="simple"):
    return rules.set_up(Options(variant=variant), players, "")


def between_seasons(goods, variant, season):
    chests = tuple(heap(("rygb" * amount)[:amount]) for amount in goods)
    empty = ("",) * 3 * len(goods)
    return start(len(goods), variant)._replace(season=season, chests=chests, ships=empty, turn=None)


def ship_auction(*goods):
    return load(between_seasons(goods, "simple", 3))[0]


def castle_auction(*goods):
    return between_seasons(goods, "advanced", 4)._replace(phase=Phase.CASTLE)


def after(state, *lines):
    for line in lines:
        state, _ = rules.apply(state, Seat[line[0]], LASHTAN.read(line[2:]))
    return state


def computer(level, seconds=QUICK):
    return lambda view: choose(view, level, seconds)


def play(state, players, seed=0, until=lambda state: False):
    """Every action must be legal and change something, and the game must end."""
    lot = Random(seed)
    actions = []
    while (waiting := rules.waiting_for(state)) and not until(state):
        seat = lot.choice(waiting)
        actions.append(players[seat](View(seat, state)))
        before = state
        (state, _) = rules.apply(state, seat, actions[-1])
        assert state != before
        assert len(actions) < 500
    return state, actions


def sowing_began(state):
    return state.phase == Phase.SOW


@pytest.mark.parametrize("variant", ["simple", "advanced"])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("level", Level)
def test_games_among_computers_are_legal_and_end(level, players, variant):
    state, _ = play(start(players, variant), [computer(level)] * players)
    assert state.phase == Phase.OVER


@pytest.mark.parametrize("seed", range(9))
def test_it_has_a_legal_answer_to_whatever_people_do(seed):
    lot = Random(seed)
    players = 2 + seed % 3
    state = start(players, "advanced")
    while waiting := rules.waiting_for(state):
        view = View(lot.choice(waiting), state)
        ours = view.seat == A
        action = choose(view, Level.HARD, QUICK) if ours else lot.choice(legal_actions(view))
        state, _ = rules.apply(state, view.seat, action)


@pytest.mark.parametrize(
    "state", [start(2), start(4), ship_auction(28, 20, 24), castle_auction(24, 24)]
)
@pytest.mark.parametrize("level", Level)
def test_the_same_view_gets_the_same_action(level, state):
    assert len({choose(View(A, state), level, 0.02) for _ in range(3)}) == 1


@pytest.mark.parametrize("level", Level)
def test_each_table_gets_a_line_of_its_own(level):
    state = after(start(2), "A sow A1 rygbrygb")
    assert len({choose(View(B, state), level, 0.02, salt) for salt in range(8)}) >= 5


def test_the_clock_stops_a_slow_host(monkeypatch):
    monkeypatch.setattr(effort, "process_time", count(step=1000).__next__)
    thought = effort.Effort(1)
    while not thought.spent():
        thought.steps += 1
    assert thought.steps < effort.STEPS_A_SECOND / 10


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [
        (computer(Level.NORMAL), computer(Level.EASY)),
        (computer(Level.HARD, 0.03), computer(Level.NORMAL)),
        (computer(Level.HARD, 0.03), look_ahead),
        (greedy, computer(Level.EASY)),
    ],
)
def test_the_stronger_player_ends_with_more_goods(stronger, weaker):
    lead = 0
    for seed, opening in enumerate(sowings(start(2), A)[::3]):
        seat = Seat(seed % 2)
        players = [weaker, stronger] if seat else [stronger, weaker]
        state, _ = play(after(start(2), f"A {opening}"), players)
        lead += state.wealth(seat) - state.wealth(Seat(1 - seat))
    assert lead > 0


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_the_order_of_the_goods_starves_the_next_player(level, players):
    # A1's third good falls in A2. B's one ship will end there, with nothing but red.
    ships = ("rygb", "rr", "yy", "", "r" * (3 * players - 1), "", *[""] * 3 * (players - 2))
    state = start(players)._replace(season=3, ships=ships)

    def reply(sowing):
        return sow(sow(state, sowing.ship, sowing.order)[0], Ship.B2, ships[Ship.B2])[1]

    chosen = choose(View(A, state), level, 0.05)
    assert reply(chosen).path[-1] == Ship.A2
    assert len(reply(chosen).captured) < len(reply(Sow(Ship.A1, "gbry")).captured)


@pytest.mark.parametrize(("season", "goods"), [(2, 23), (3, 24)])
def test_hard_stops_short_of_filling_a_ship_unless_the_game_is_ending(season, goods):
    # The season's last sowing captures three reds, or one yellow and half of the two reds.
    state = start(2)._replace(
        season=season, ships=("rry", "rr", "", "", "", ""), chests=("g" * 20, "b" * 23)
    )
    state, _ = rules.apply(state, A, choose(View(A, state), Level.HARD, 0.01))
    assert state.wealth(A) == goods


@every_player
@pytest.mark.parametrize("rent", ["0%", "0", "10%", "1"])
def test_a_mean_offer_is_never_accepted(level, seconds, rent):
    state = after(ship_auction(20, 28, 24), f"B offer A3 {rent}", "C pass A3")
    owner = computer(level, seconds)

    def stubborn(view):
        return LASHTAN.abstentions(view)[0]

    state, actions = play(state, [owner, stubborn, stubborn], until=sowing_began)
    assert actions[-1] == Decline(Ship.A3)
    assert sum(isinstance(action, Ask) for action in actions) <= 1


@pytest.mark.parametrize("level", Level)
def test_a_low_offer_is_answered_with_an_asking_rent(level):
    state = after(ship_auction(20, 28, 24), "B offer A3 10%", "C pass A3")
    ask = choose(View(A, state), level, THOROUGH)
    assert isinstance(ask, Ask)
    assert ask.rent.percent and ask.rent.amount >= 50


@every_player
def test_the_best_of_good_offers_is_accepted(level, seconds):
    state = after(ship_auction(20, 26, 26), "B offer A3 50%", "C offer A3 100%")
    assert choose(View(A, state), level, seconds) == Accept(Ship.A3, C, Rent(100, True))


@every_player
def test_a_tenant_who_cannot_pay_loses_to_one_who_can(level, seconds):
    # C has no goods, and A's ships' rents come first in the ring.
    state = ship_auction(8, 20, 0, 68)
    state = after(state, *(f"C offer {ship} 24" for ship in ("A2", "A3", "B3")))
    state = after(state, "A accept A2 C 24", "A accept A3 C 24", "A pass B3", "D offer B3 100%")
    assert choose(View(B, state), level, seconds) == Accept(Ship.B3, Seat.D, Rent(100, True))


@every_player
@pytest.mark.parametrize("rent", ["24", "12", "100%"])
def test_an_absurd_asking_rent_is_not_taken(level, seconds, rent):
    state = after(ship_auction(28, 20), f"B ask B3 {rent}")
    assert not isinstance(choose(View(A, state), level, seconds), Take)


@every_player
def test_a_low_asking_rent_is_taken(level, seconds):
    state = after(ship_auction(28, 20), "B ask B3 20%")
    assert choose(View(A, state), level, seconds) == Take(Ship.B3, Rent(20, True))


@every_player
def test_a_low_offer_is_outbid(level, seconds):
    state = after(ship_auction(28, 20, 24), "C offer B3 30%")
    offer = choose(View(A, state), level, seconds)
    assert isinstance(offer, Offer)
    assert offer.rent.amount > 30


@every_player
@pytest.mark.parametrize("bid", ["2 1", "8 1", "20 2", "40 3"])
def test_a_cheap_castle_is_refused(level, seconds, bid):
    state = after(castle_auction(24, 24), f"B bid {bid}")
    assert not isinstance(choose(View(A, state), level, seconds), Agree)


@pytest.mark.parametrize("level", Level)
def test_a_rich_bid_for_the_castle_is_agreed(level):
    state = after(castle_auction(18, 30), "B bid 60 1")
    assert choose(View(A, state), level, THOROUGH) == Agree(60, 1)


@pytest.mark.parametrize("level", Level)
def test_a_refused_bid_is_raised_twice_at_most(level):
    players = [computer(level, THOROUGH), lambda view: PassCastle()]
    state = after(castle_auction(24, 24), "B pass")
    _, actions = play(state, players, until=sowing_began)
    assert 1 <= sum(isinstance(action, Bid) for action in actions) <= 3


def test_nine_empty_ships_are_soon_dealt_with():
    state = ship_auction(7, 7, 7, 75)
    assert len(state.lots) == 9
    _, actions = play(state, [computer(Level.HARD)] * 4, until=sowing_began)
    assert len(actions) <= 9 * 8


def test_worth_is_what_is_likely_to_be_collected():
    assert 4 < likely_takings(ship_auction(28, 20))[Ship.B3] < 9
    small, large = (castle_takings(castle_auction(*[24] * n)) for n in (2, 4))
    assert 15 < small < 24 < 30 < large < 45
