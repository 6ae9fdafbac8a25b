from hashlib import sha256

import pytest

from portside.games.cartagena.cards import ALL_CARDS, SYMBOLS, Symbol, in_order, shuffle
from portside.games.cartagena.events import (
    Advanced,
    Escaped,
    Reshuffled,
    Retreated,
    RowLaid,
    Stranded,
)
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.refusals import (
    AlreadyAboard,
    CardNotHeld,
    MoveFirst,
    NoPirateThere,
    NowhereBack,
    Space,
)
from portside.games.cartagena.state import Options
from portside.games.refusals import GameOver, NotYourTurn
from portside.games.seats import Seat
from tests.portside.games.positions import assert_refused, cards, outcome, play, tunnel

A, B, C, D, E = Seat


class TestSetUp:
    def test_the_shuffle_sorts_by_digest(self):
        digests = {sha256(f"çay:deck:{n}".encode()).hexdigest(): n for n in range(102)}
        assert shuffle(range(102), "çay", "deck") == tuple(digests[d] for d in sorted(digests))

    def test_the_shuffle_never_changes(self):
        state = CARTAGENA.set_up(Options(), 2, "5f2c9a0e")
        assert state.track[:6] == cards("hat pistol sword flag key bottle")
        assert state.hands[A] == cards("flag bottle key key key pistol")

    def test_each_segment_holds_each_symbol_once(self):
        track = CARTAGENA.set_up(Options(), 2, "s").track
        assert [in_order(track[n : n + 6]) for n in range(0, 36, 6)] == [SYMBOLS] * 6

    @pytest.mark.parametrize(("variant", "row"), [("jamaica", 0), ("tortuga", 12)])
    def test_hands_are_dealt_from_the_top_and_then_the_row(self, variant, row):
        state = CARTAGENA.set_up(Options(variant=variant), 2, "s")
        deck = shuffle(ALL_CARDS, "s", "deck")
        assert state.hands == (in_order(deck[:6]), in_order(deck[6:12]))
        assert (state.row, state.deck) == (deck[12 : 12 + row], deck[12 + row :])
        assert (state.pirates, state.turn) == (((0,) * 6,) * 2, A)


class TestForward:
    def test_the_sheets_example(self):
        track = tuple(Symbol.FLAG if n in (3, 12, 17, 23, 30) else Symbol.KEY for n in range(1, 37))
        state = tunnel("A 9 12 flag key \n B 17", track=track)
        after, events = outcome(state, "A forward 9 flag")
        assert events == [Advanced(A, 9, 23, Symbol.FLAG)]
        assert after.pirates[A] == (0, 0, 0, 0, 12, 23)
        assert (after.hands[A], after.discards) == (cards("key"), cards("flag"))

    @pytest.mark.parametrize(("space", "target"), [(0, 1), (6, 13), (19, 25), (26, 37)])
    def test_to_the_next_empty_space_or_the_boat(self, space, target):
        state = tunnel(f"A {space} flag \n B 7 31 key")
        assert play(state, f"A forward {space} flag").pirates[A][-1] == target

    def test_the_last_space_is_not_the_boat(self):
        assert play(tunnel("A 35 pistol \n B key"), "A forward 35 pistol").pirates[A][-1] == 36


class TestBack:
    def test_the_sheets_example(self):
        state = tunnel("A 8 \n B 6 6", deck="key flag hat")
        after, events = outcome(state, "A back 8")
        assert events == [Retreated(A, 8, 6, 2, cards("key flag"))]
        assert (after.hands[A], after.deck) == (cards("flag key"), cards("hat"))

    @pytest.mark.parametrize(
        ("drawing", "origin", "target", "drawn"),
        [
            pytest.param("A 8 \n B 2 5 5 5", 8, 2, 1, id="full spaces are passed over"),
            pytest.param("A 8 \n B 5 5 7", 8, 7, 1, id="one is not passed over for two"),
            pytest.param("A 3 8 \n B 3", 8, 3, 2, id="one's own pirates count"),
            pytest.param("A 8 \n B 4 8", 8, 4, 1, id="its own space does not count"),
            pytest.param("A 37 \n B 30 37", 37, 30, 1, id="from the boat"),
        ],
    )
    def test_to_the_nearest_one_or_two(self, drawing, origin, target, drawn):
        _, events = outcome(tunnel(drawing), f"A back {origin}")
        assert events == [Retreated(A, origin, target, drawn, (Symbol.HAT,) * drawn)]

    def test_never_to_the_start(self):
        state = tunnel("A 4 9 9 9 10 10 key \n B 0 20 20 21 21 22")
        assert_refused(state, "A back 4", NowhereBack(Space(4)))


class TestTurn:
    @pytest.mark.parametrize("limit", [1, 2, 3])
    def test_it_ends_after_the_last_allowed_move(self, limit):
        state = tunnel("A key key key key \n B hat", moves_per_turn=limit)
        for made in range(limit):
            assert (state.turn, state.moves_made) == (A, made)
            state = play(state, "A forward 0 key")
        assert (state.turn, state.moves_made) == (B, 0)

    def test_it_may_be_ended_after_one_move(self):
        assert play(tunnel("A key key \n B hat"), "A forward 0 key", "A end").turn == B

    def test_it_ends_when_no_move_is_left(self):
        assert play(tunnel("A key \n B hat"), "A forward 0 key").turn == B

    def test_it_goes_on_while_a_pirate_can_go_back(self):
        assert play(tunnel("A key \n B 1 hat"), "A forward 0 key").turn == A

    def test_a_card_just_drawn_may_be_played(self):
        assert play(tunnel("A 8 \n B 6"), "A back 8", "A forward 0 hat").pirates[A][-2:] == (5, 6)

    def test_there_is_no_hand_limit(self):
        assert len(play(tunnel(f"A 8 {'key ' * 17} \n B 6 6"), "A back 8").hands[A]) == 19

    def test_those_with_no_move_draw_one_and_are_passed(self):
        after, events = outcome(tunnel("A key \n B \n C", deck="flag hat key"), "A forward 0 key")
        assert events[2:] == [
            Stranded(B, 1, cards("flag")),
            Stranded(C, 1, cards("hat")),
            Stranded(A, 1, cards("key")),
        ]
        assert after.turn == B

    def test_what_is_offered(self):
        state = play(tunnel("A 37 flag key key \n B 1"), "A forward 0 flag")
        offered = CARTAGENA.legal_actions(CARTAGENA.view(state, A))
        assert [*map(str, offered)] == [
            "forward 0 key",
            "forward 7 key",
            "back 7",
            "back 37",
            "end",
        ]


class TestDrawing:
    def test_the_discards_are_shuffled_when_a_card_is_needed(self):
        state = tunnel("A 8 \n B 6 6", deck="hat", discards="flag key sword pistol", reshuffles=1)
        after, events = outcome(state, "A back 8")
        new = shuffle(state.discards, state.seed, "reshuffle2")
        assert events == [Retreated(A, 8, 6, 2, (Symbol.HAT, new[0])), Reshuffled()]
        assert (after.deck, after.discards, after.reshuffles) == (new[1:], (), 2)

    def test_and_not_before(self):
        after = play(tunnel("A 8 \n B 6", deck="hat", discards="key"), "A back 8")
        assert (after.deck, after.discards, after.reshuffles) == ((), cards("key"), 0)

    def test_with_no_discards_one_draws_what_there_is(self):
        after = play(tunnel("A 8 \n B 6 6", deck="hat"), "A back 8")
        assert (after.hands[A], after.reshuffles) == (cards("hat"), 0)

    def test_tortuga_draws_from_the_arrow(self):
        after = play(tunnel("A 8 \n B 6 6", row="key flag sword"), "A back 8")
        assert (after.hands[A], after.row, len(after.deck)) == (
            cards("flag key"),
            cards("sword"),
            3,
        )

    def test_the_row_is_laid_as_soon_as_it_runs_out(self):
        after, events = outcome(tunnel("A 8 \n B 6", row="key", deck="hat " * 13), "A back 8")
        assert (len(after.row), len(after.deck), events[1:]) == (12, 1, [RowLaid()])

    def test_even_in_the_middle_of_a_draw(self):
        after = play(tunnel("A 8 \n B 6 6", row="key", deck="flag " + "hat " * 12), "A back 8")
        assert (after.hands[A], len(after.row)) == (cards("flag key"), 11)

    def test_a_short_deck_and_the_discards_make_a_short_row(self):
        after = play(tunnel("A 8 \n B 6", row="key", deck="hat", discards="flag"), "A back 8")
        assert (after.row, after.deck, after.reshuffles) == (cards("hat flag"), (), 1)

    def test_an_empty_row_is_laid_again_at_the_next_draw(self):
        state = play(
            tunnel("A 8 9 flag \n B 6", row="key", deck=""), "A back 8", "A forward 0 flag"
        )
        assert (state.row, state.discards) == ((), cards("flag"))
        assert play(state, "A back 9").hands[A] == cards("flag key")


class TestTheEnd:
    def test_the_sixth_pirate_wins_at_once(self):
        after, events = outcome(tunnel("A 36 37 37 37 37 37 key key \n B"), "A forward 36 key")
        assert (events[-1], after.moves_made) == (Escaped(A), 0)
        assert CARTAGENA.position(after)["winners"] == ["A"]
        assert_refused(after, "B back 0", GameOver())

    def test_places_go_by_pirates_aboard_and_then_by_distance(self):
        state = tunnel("""
            A  30 31 32 33
            B  37
            C  37 37 37 37 37 37
            D  29 31 32 34
            E  1 37
        """)
        assert CARTAGENA.places(state) == (4, 3, 1, 4, 2)


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("B forward 0 hat", NotYourTurn((A,))),
        ("A forward 7 key", NoPirateThere.on(7, (0, 9, 37))),
        ("A back 12", NoPirateThere.on(12, (0, 9, 37))),
        ("A back -1", NoPirateThere.on(-1, (0, 9, 37))),
        ("A forward 38 key", NoPirateThere.on(38, (0, 9, 37))),
        ("A forward 37 key", AlreadyAboard()),
        ("A forward 9 hat", CardNotHeld(Symbol.HAT, cards("flag key"))),
        ("A back 0", NowhereBack(Space(0))),
        ("A back 9", NowhereBack(Space(9))),
        ("A end", MoveFirst()),
    ],
)
def test_refusals(line, refusal):
    assert_refused(tunnel("A 9 37 flag key key \n B 12 hat"), line, refusal)
