"""What holds for any game, through the protocol alone; then what each game conserves."""

import json
import pickle
from collections import Counter
from functools import cache
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

import pytest

from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.events import Settled, Sowed
from portside.games.lashtan.game import LASHTAN
from portside.games.record import read_record, replay
from portside.games.refusals import GameOver, Refusal
from portside.games.seats import SEATS
from tests.portside.games.playing import GAMES, random_game, record_of

OPTIONS = {
    "cartagena": [
        {"variant": variant, "moves_per_turn": moves}
        for variant in ("jamaica", "tortuga")
        for moves in (1, 2, 3)
    ],
    "lashtan": [{"variant": "simple"}, {"variant": "advanced"}],
}
LONGEST = 5000


class Table(NamedTuple):
    game: Any
    options: Any
    players: int
    seed: str

    def __str__(self):
        return self.seed

    @property
    def seats(self):
        return SEATS[: self.players]


def tables(game, rounds=1):
    for options in OPTIONS[game.name]:
        for players in game.players:
            for number in range(rounds):
                seed = "-".join(map(str, [game.name, *options.values(), players, number]))
                yield Table(game, game.options(**options), players, seed)


@cache
def steps_of(table):
    return list(islice(random_game(*table), LONGEST))


def states_of(table):
    return [table.game.set_up(*table[1:]), *(step.state for step in steps_of(table))]


every_table = pytest.mark.parametrize(
    "table", [table for game in GAMES.values() for table in tables(game)], ids=str
)


@every_table
def test_random_play_ends_with_a_winner(table):
    game = table.game
    last = steps_of(table)[-1]
    places = game.places(last.state)
    assert game.waiting_for(last.state) == ()
    assert game.position(last.state)["winners"] == [s.name for s in table.seats if places[s] == 1]
    assert min(places) == 1 and len(places) == table.players
    assert not any(game.legal_actions(game.view(last.state, seat)) for seat in table.seats)
    with pytest.raises(GameOver):
        game.apply(last.state, last.seat, last.action)


@every_table
def test_whoever_is_waited_for_can_act_and_the_public_cannot(table):
    game = table.game
    for state in states_of(table)[:-1]:
        waiting = game.waiting_for(state)
        assert waiting and list(waiting) == sorted(set(waiting))
        assert all(game.legal_actions(game.view(state, seat)) for seat in waiting)
        assert not game.legal_actions(game.view(state, None))


@every_table
def test_every_listed_action_applies_reads_back_and_mutates_nothing(table):
    game = table.game
    for state in states_of(table)[::7]:
        before = pickle.loads(pickle.dumps(state))
        for seat in table.seats:
            for action in game.legal_actions(game.view(state, seat)):
                game.apply(state, seat, action)
                assert game.read(str(action)) == action
        assert state == before


@every_table
def test_outside_auctions_nobody_acts_out_of_turn(table):
    game = table.game
    for state, step in zip(states_of(table), steps_of(table), strict=False):
        if game.auction(state) is None:
            assert game.waiting_for(state) == (step.seat,)
            with pytest.raises(Refusal):
                game.apply(state, table.seats[step.seat - 1], step.action)


@every_table
def test_a_position_restores_its_state(table):
    game = table.game
    for state in states_of(table):
        assert game.restore(*table[1:], json.loads(json.dumps(game.position(state)))) == state


@every_table
def test_replay_equals_play(table):
    steps = steps_of(table)
    record = read_record(record_of(*table, steps).model_dump_json().encode())
    assert replay(record, GAMES) == (table.game, steps[-1].state)


@every_table
def test_abstentions_close_any_auction_without_a_deal(table):
    game = table.game
    for state in states_of(table):
        auction = game.auction(state)
        for _ in range(100):
            if auction is None or game.auction(state) != auction:
                break
            seat = game.waiting_for(state)[0]
            state, events = game.apply(state, seat, game.abstentions(game.view(state, seat))[0])
            assert not any(game.bars_undo(state, event, seat) for event in events)
        assert auction is None or game.auction(state) != auction


@pytest.mark.parametrize("table", list(tables(CARTAGENA)), ids=str)
def test_cartagena_keeps_its_cards_and_pirates(table):
    for state in states_of(table):
        cards = Counter(chain(*state.hands, state.row, state.deck, state.discards))
        crowd = Counter(chain(*state.pirates))
        assert list(cards.values()) == [17] * 6
        assert [len(crew) for crew in state.pirates] == [6] * table.players
        assert all(space in (0, 37) or (0 < space < 37 and n <= 3) for space, n in crowd.items())


@pytest.mark.parametrize("table", list(tables(LASHTAN, rounds=4)), ids=str)
def test_lashtan_keeps_its_goods_and_accounts_for_them(table):
    settlements = 0
    for (before, after), step in zip(pairwise(states_of(table)), steps_of(table), strict=True):
        goods = Counter(chain(*after.ships, *after.chests, after.castle))
        assert goods == dict.fromkeys("rygb", 6 * table.players)
        match step.events:
            case [Sowed() as sowed, Settled(accounts=accounts) as settled, *_]:
                settlements += 1
                chests = [len(chest) for chest in before.chests]
                chests[step.seat] += len(sowed.captured)
                assert [account.before for account in accounts] == chests
                assert [account.total for account in accounts] == [*map(after.wealth, table.seats)]
                shared = sum(account.from_castle for account in accounts)
                assert settled.castle_took - shared == settled.castle_kept == len(after.castle)
    assert settlements == after.season
