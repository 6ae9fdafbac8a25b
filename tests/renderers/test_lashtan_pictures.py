import pytest

from portside.games.lashtan.events import Settled, Skipped
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import COLOURS, heap
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Options, Phase
from portside.games.lashtan.terms import CastleAuction, CastleLease, Lease, Lot, Rent, StandingBid
from portside.games.seats import Seat
from portside.games.tuples import put
from renderers.lashtan import board

A, B, *_ = Seat
START = LASHTAN.set_up(Options(variant="advanced"), 4, "")


def picture(state, events=()):
    return board.draw(LASHTAN.view(state, None), events).tobytes()


def all_differ(states):
    return len({picture(state) for state in states}) == len(states)


@pytest.mark.parametrize("others", ["", "rygb", "rryyggbbb", "rygb" * 3, "rygb" * 23])
def test_the_colour_of_one_more_good_shows_wherever_it_is(others):
    heaps = [heap(others + colour) for colour in COLOURS]
    assert all_differ([START._replace(ships=put(START.ships, 5, goods)) for goods in heaps])
    assert all_differ([START._replace(chests=put(START.chests, B, goods)) for goods in heaps])
    assert all_differ([START._replace(castle=goods) for goods in heaps])


@pytest.mark.parametrize("players", LASHTAN.players)
def test_every_ship_shows_whether_it_is_leased_laid_up_or_at_auction(players):
    empty = LASHTAN.set_up(Options(), players, "")._replace(ships=("",) * 3 * players)
    for ship in SHIPS[: 3 * players]:
        leases = [Lease(A, Rent(4)), Lease(B, Rent(4)), Lease(B, Rent(4, percent=True))]
        lots = [Lot(asking, {}, frozenset()) for asking in (None, Rent(0), Rent(100, percent=True))]
        assert all_differ(
            [
                empty,
                empty._replace(laid_up=frozenset({ship})),
                *(empty._replace(leases={ship: lease}) for lease in leases),
                *(empty._replace(lots={ship: lot}) for lot in lots),
            ]
        )


def test_the_season_the_turn_and_the_castles_terms_show():
    auction = START._replace(phase=Phase.CASTLE, turn=None)
    bids = [StandingBid(A, 20, 2), StandingBid(B, 20, 2), StandingBid(A, 24, 2)]
    assert all_differ(
        [
            START,
            START._replace(season=2),
            START._replace(options=Options()),
            START._replace(turn=B),
            START._replace(phase=Phase.OVER, turn=None),
            *(START._replace(castle_lease=CastleLease(seat, 1)) for seat in (A, B)),
            auction,
            *(auction._replace(castle_auction=CastleAuction(bid)) for bid in bids),
        ]
    )


@pytest.mark.parametrize("goods", [3, 8, 14, 60])
def test_the_last_sowing_is_marked_until_the_season_is_settled(goods):
    _, earlier = sow(START, Ship.A1, "rryyggbb")
    state, sowed = sow(START, Ship.B2, (COLOURS * goods)[:goods])
    sowed = sowed._replace(captured="bb")
    marked = picture(state, [sowed])
    assert marked == picture(state, [earlier, sowed, Skipped(A)])
    assert marked != picture(state, [sowed._replace(captured="")]) != picture(state)
    assert picture(state, [sowed, Settled(1, (), 0, 0)]) == picture(state)
