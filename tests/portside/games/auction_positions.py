"""Auctions to begin a test from."""

from portside.games.auction_log import Said
from portside.games.lashtan import rules
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import heap
from portside.games.lashtan.seasons import load
from portside.games.lashtan.state import Options, Phase
from portside.games.record import read_line


def _between_seasons(goods, variant, season):
    chests = tuple(heap(("rygb" * amount)[:amount]) for amount in goods)
    start = rules.set_up(Options(variant=variant), len(goods), "")
    return start._replace(season=season, chests=chests, ships=("",) * 3 * len(goods), turn=None)


def ship_auction(*goods):
    return load(_between_seasons(goods, "simple", 3))[0]


def castle_auction(*goods):
    return _between_seasons(goods, "advanced", 4)._replace(phase=Phase.CASTLE)


def after(state, *lines):
    """The state, and the talk that led to it."""
    talk = [Said(*read_line(LASHTAN, len(state.seats), line)) for line in lines]
    for said in talk:
        state, _ = rules.apply(state, said.seat, said.action)
    return state, talk
