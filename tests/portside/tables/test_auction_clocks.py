"""Silence in an auction is a miss only when the person's own time has run out."""

import pytest

from portside.tables import clocks
from portside.tables.phases import auctions
from portside.tables.setup import Pace

TURN = clocks.TURN[Pace.LIVE]


@pytest.mark.parametrize(("auction_turns", "misses"), [(0.25, 0), (3, 1)])
async def test_being_cut_off_by_the_auctions_end_is_no_miss(
    engine, monkeypatch, auction_turns, misses
):
    monkeypatch.setattr(auctions, "MAX_TURNS", auction_turns)
    game = await engine.game("lashtan")
    while (before := await game.move()).match.auction is None:
        assert not before.ending

    await engine.wait(min(auction_turns, 1) * TURN + 1)

    after = await game.table()
    assert after.played > before.played, "the clock answered for them"
    assert {after.players[seat].misses for seat in before.awaited_people} == {misses}
