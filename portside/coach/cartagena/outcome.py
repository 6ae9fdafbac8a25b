"""What a turn of Cartagena did, and what it left for everyone."""

from collections.abc import Sequence
from typing import NamedTuple

from portside.games.cartagena import rules
from portside.games.cartagena.actions import Action, End, Forward
from portside.games.cartagena.cards import Cards, Symbol, without
from portside.games.cartagena.events import Advanced, Retreated
from portside.games.cartagena.state import State
from portside.games.cartagena.tunnel import BOAT, START, Crew, ahead, crowd_of
from portside.games.cartagena.view import view
from portside.games.seats import Seat
from portside.opponents.cartagena.plans import Planner


class Jump(NamedTuple):
    """A move forward. The default, of no spaces, stands for having none."""

    origin: int = START
    target: int = START
    symbol: Symbol = Symbol.FLAG

    @property
    def spaces(self) -> int:
        return self.target - self.origin

    @property
    def boards(self) -> bool:
        return self.target == BOAT

    @property
    def action(self) -> Forward:
        return Forward(self.origin, self.symbol)


class Outcome(NamedTuple):
    """A sure card is one that the player could count on. A lucky draw is no reason for a turn."""

    seat: Seat
    first_hand: Cards
    state: State
    jumps: list[Jump]
    sure_jumps: list[Jump]
    retreats: list[Retreated]
    sure_hand: Cards
    was_ended: bool  # The player chose to end the turn.

    @property
    def crew(self) -> Crew:
        return self.state.pirates[self.seat]

    @property
    def cards(self) -> int:
        return len(self.state.hands[self.seat])

    @property
    def moves(self) -> int:
        return len(self.jumps) + len(self.retreats)

    @property
    def is_foreseen(self) -> bool:
        return self.jumps == self.sure_jumps

    @property
    def ladder(self) -> list[Jump]:
        """The longest run of one symbol in which each move jumps over where the last one ended."""
        runs: list[list[Jump]] = []
        for jump in self.sure_jumps:
            last = runs[-1][-1] if runs else None
            if last and last.symbol == jump.symbol and jump.origin < last.target < jump.target:
                runs[-1].append(jump)
            else:
                runs.append([jump])
        return max(runs, key=len, default=[])

    @property
    def next_jump(self) -> Jump:
        return self._longest_jump(self.seat, self.state.hands[self.seat])

    @property
    def sure_next_jump(self) -> Jump:
        return self._longest_jump(self.seat, self.sure_hand)

    @property
    def rival(self) -> Seat | None:
        """Who plays next, unless the game is over or nobody else can move."""
        return None if self.state.turn == self.seat else self.state.turn

    @property
    def rival_jump(self) -> Jump:
        rival = self.rival
        return Jump() if rival is None else self._longest_jump(rival, self.state.hands[rival])

    @property
    def rival_escape(self) -> list[Action]:
        """The next player's sure way to win at once, if they have one."""
        plan = self.rival is not None and Planner(view(self.state, self.rival)).escape()
        return plan.actions()[:-1] if plan else []

    def _longest_jump(self, seat: Seat, cards: Cards) -> Jump:
        crowd = crowd_of(self.state.pirates)
        jumps = [
            Jump(space, ahead(self.state.track, crowd, space, card), card)
            for space in self.state.pirates[seat]
            for card in sorted(set(cards))
            if space != BOAT
        ]
        return max(jumps, key=lambda jump: jump.spaces, default=Jump())


def outcome(state: State, actions: Sequence[Action]) -> Outcome:
    seat = state.turn
    first_hand = state.hands[seat]
    sure_hand = first_hand
    row = state.row
    jumps = []
    sure_jumps = []
    retreats = []
    for action in actions:
        state, [move, *_] = rules.apply(state, seat, action)
        if isinstance(move, Retreated):
            retreats.append(move)
            sure_hand += row[: move.drawn]
            row = row[move.drawn :]
        elif isinstance(move, Advanced):
            jumps.append(Jump(move.origin, move.target, move.symbol))
            if move.symbol in sure_hand:
                sure_jumps.append(jumps[-1])
                sure_hand = without(sure_hand, move.symbol)
    was_ended = isinstance(actions[-1], End)
    return Outcome(seat, first_hand, state, jumps, sure_jumps, retreats, sure_hand, was_ended)
