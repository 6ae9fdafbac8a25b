from itertools import pairwise

import pytest
from PIL import ImageChops, ImageColor

from portside.games.lashtan.events import Settled, Skipped
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import COLOURS, heap
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Options, Phase
from portside.games.lashtan.terms import CastleAuction, CastleLease, Lease, Lot, Rent, StandingBid
from portside.games.seats import Seat
from portside.games.tuples import put
from renderers import seat_plates
from renderers.colours import GOODS_COLOURS
from renderers.lashtan import board
from renderers.lashtan.layout import BERTHS

A, B, C, D, _ = Seat
START = LASHTAN.set_up(Options(variant="advanced"), 4, "")


def picture(state, events=()):
    return board.draw(LASHTAN.view(state, None), events).tobytes()


def all_differ(states):
    return len({picture(state) for state in states}) == len(states)


@pytest.mark.parametrize("others", ["", "r", "ry", "rygb", "rryyggbbb", "rygb" * 3, "rygb" * 23])
def test_the_colour_of_one_more_good_shows_in_a_ship_and_in_the_castle(others):
    heaps = [heap(others + colour) for colour in COLOURS]
    assert all_differ([START._replace(ships=put(START.ships, 5, goods)) for goods in heaps])
    assert all_differ([START._replace(castle=goods) for goods in heaps])
    auction = START._replace(phase=Phase.CASTLE, castle_auction=CastleAuction(StandingBid(A, 8, 3)))
    assert all_differ([auction._replace(castle=goods) for goods in heaps])


def test_goods_are_far_apart_in_grey():
    greys = sorted(ImageColor.getcolor(colour, "L") for colour in GOODS_COLOURS)
    assert all(lighter - darker >= 40 for darker, lighter in pairwise(greys))


def test_the_colour_that_each_ship_got_from_the_last_sowing_shows():
    orders = ["rrrrr", "rryrr", "rrryr", "rrrry"]
    assert len({picture(START, [sow(START, Ship.A1, order)[1]]) for order in orders}) == len(orders)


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
            *(START._replace(castle_lease=CastleLease(s, n)) for s in (A, B) for n in (1, 2, 3)),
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
    assert marked == picture(state, [sowed, Skipped(A)])
    assert marked == picture(state, [earlier, Settled(1, (), 0, 0), sowed])
    assert marked != picture(state, [sowed._replace(captured="")]) != picture(state)
    assert picture(state, [sowed, Settled(1, (), 0, 0)]) == picture(state)


def test_every_sowing_of_the_last_round_shows_in_order():
    b, c, d = (sow(START, ship, "rygb")[1] for ship in (Ship.B1, Ship.C2, Ship.D3))
    rounds = [[b, c, d], [c, b, d], [c, d], [b, d], [b, c], [b, b._replace(ship=Ship.B2), c, d]]
    assert len({picture(START, events) for events in rounds}) == len(rounds)


@pytest.mark.parametrize("phase", [Phase.SOW, Phase.OVER])
def test_every_chests_total_shows(phase):
    state = START._replace(phase=phase)
    chests = [put(state.chests, seat, "r" * held) for seat in state.seats for held in (1, 2, 96)]
    assert all_differ([state._replace(chests=each) for each in chests])


def test_every_answer_in_an_auction_shows():
    nobody = frozenset()
    lots = [Lot(None, {seat: Rent(n)}, nobody) for seat in (B, C, D) for n in (3, 4)]
    lots += [Lot(None, {}, frozenset(seats)) for seats in ([], [B], [C], [D])]
    assert all_differ([START._replace(lots={Ship.A3: lot}) for lot in lots])
    bid = StandingBid(A, 20, 2)
    answers = [CastleAuction(bid), CastleAuction(bid._replace(seasons=3))]
    for seat in (B, C, D):
        answers += [CastleAuction(bid, agreed={seat}), CastleAuction(bid, passed={seat})]
    auction = START._replace(phase=Phase.CASTLE, turn=None)
    assert all_differ([auction._replace(castle_auction=each) for each in answers])


def test_a_private_board_picks_out_its_readers_ships():
    public = board.draw(LASHTAN.view(START, None), [])
    changes = ImageChops.subtract_modulo(board.draw(LASHTAN.view(START, A), []), public)
    left, _, right, bottom = changes.getbbox()
    assert left < BERTHS[12][Ship.A1][0] < BERTHS[12][Ship.A3][0] < right < BERTHS[12][Ship.B1][0]
    assert bottom < BERTHS[12][Ship.D3][1] - 100


def test_a_capture_is_tagged_for_one_round_only():
    old = sow(START, Ship.B1, "rygb")[1]
    later = [sow(START, Ship.B2, "rygb")[1]._replace(captured="b")] * 4
    assert picture(START, [old._replace(captured="bbb"), *later]) == picture(START, later)


def test_a_planned_sowing_shows_each_good_and_where_a_colour_is_asked_for():
    state = START._replace(ships=put(START.ships, Ship.A1, "rrrry"))
    plans = [sow(state, Ship.A1, "r" * place + "y" + "r" * (4 - place))[1] for place in range(5)]
    pictures = [board.draw_planned(state, plan, []) for plan in plans]
    pictures += [board.draw_planned(state, plans[0], [asked]) for asked in (None, *SHIPS[:4])]
    assert len({each.tobytes() for each in pictures}) == len(pictures)


@pytest.mark.parametrize("phase", [Phase.SOW, Phase.CASTLE])
def test_a_stopped_game_lights_nobodys_plate(phase):
    view = LASHTAN.view(START._replace(phase=phase, turn=A if phase == Phase.SOW else None), None)

    def lit(image):
        corners = ((210 * place + 100, seat_plates.TOP + 12) for place in range(4))
        return (255, 255, 255) in map(image.convert("RGB").getpixel, corners)

    assert lit(board.draw(view, []))
    assert not lit(board.draw_stopped(view, []))
