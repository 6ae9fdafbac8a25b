"""Whole turns worth a closer look, found by a rule of thumb: spaces gained against cards spent."""

from collections.abc import Iterator
from typing import NamedTuple

from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.cards import ALL_CARDS, SYMBOLS, Cards, without
from portside.games.cartagena.tunnel import BOAT, CREW, START, Crew, ahead, behind, crowd_of, moved
from portside.games.cartagena.view import View

# Worth is in tenths of a space, and is tuned so that the turns which the evaluation likes best are
# seldom cut. Rear pirates matter most, since the pirates that they could leap over are moving on.
SPACE_WORTH = (-30, *(10 * s + s * (BOAT - s) // 8 for s in range(START + 1, BOAT)), 490)
LAST_OF_ITS_SYMBOL = 30
# A computer draws no more cards than this, so that five of them cannot empty the deck.
MAX_HAND = 16
HOMEWARD_PLANS = 6  # `run_home` follows this many plans at once.

Move = tuple[int, int]  # A move is a pirate's space, and the symbol played or else BACK.
BACK = len(SYMBOLS)


class Plan(NamedTuple):
    """Some moves of the player on turn, and what they lead to."""

    gain: int
    moves: tuple[Move, ...]
    crew: Crew
    hand: Cards  # The hand holds only the cards whose faces are known by now.
    size: int  # The size counts the unknown cards too.
    drawn: int

    @property
    def escapes(self) -> bool:
        return self.crew[0] == BOAT

    def actions(self) -> list[Action]:
        """The plan's moves, followed by End, which is not needed if the turn ends by itself."""
        return [
            *(Back(at) if card == BACK else Forward(at, SYMBOLS[card]) for at, card in self.moves),
            End(),
        ]


class Planner:
    def __init__(self, view: View) -> None:
        assert view.turn is not None
        hand = view.hands[view.turn] or ()
        crew = view.pirates[view.turn]
        self.view = view
        self.moves_left = view.options.moves_per_turn - view.moves_made
        self.start = Plan(0, (), crew, hand, len(hand), 0)
        self.rivals = crowd_of(c for seat, c in enumerate(view.pirates) if seat != view.turn)
        # A card is dear while the hand is small and the way is long.
        dearness = 80 * (CREW * BOAT - sum(crew)) // (CREW * BOAT)
        self.prices = [dearness + int(75 * 0.85**held) for held in range(len(hand) + 7)]

    def plans(self, width: int, count: int, start: Plan | None = None) -> list[Plan]:
        """Find by beam search `count` turns of full length and a few shorter, the best first."""
        start = start or self.start
        if not (left := self.moves_left - len(start.moves)):
            return [start]
        beam = [start]
        found = [start] if self.view.moves_made or start.moves else []
        for _ in range(left - 1):
            longer = self.extend(beam, max(width, 1 + count // 6))
            found += longer[: 1 + count // 6]
            beam = longer[:width]
        found += self.extend(beam, count)
        return sorted(found, key=lambda plan: (plan.escapes, plan.gain), reverse=True)

    def escape(self) -> Plan | None:
        """A sure way to win in this turn, if there is one."""
        plans = [self.start]
        for left in range(self.moves_left, 0, -1):
            plans = self.extend([plan for plan in plans if CREW - plan.crew.count(BOAT) <= left])
            for plan in plans:
                if plan.escapes:
                    return plan
        return None

    def run_home(self) -> Plan | None:
        """A way aboard with the cards in hand, in however many turns, if the rivals stand still."""
        plans = [self.start] if self.start.size >= CREW - self.start.crew.count(BOAT) else []
        while plans := [plan for plan in self.extend(plans) if not plan.drawn]:
            plans = sorted(plans, key=lambda plan: sum(plan.crew), reverse=True)[:HOMEWARD_PLANS]
            if plans[0].escapes:
                return plans[0]
        return None

    def follow(self, plan: Plan, move: Action) -> Plan:
        """The plan that is longer by this legal move."""
        longer = self.extend([plan], max_hand=len(ALL_CARDS) + 1)
        return next(each for each in longer if each.actions()[-2] == move)

    def extend(
        self, plans: list[Plan], count: int | None = None, max_hand: int = MAX_HAND
    ) -> list[Plan]:
        """The best plans that are one move longer, each with an outcome of its own."""
        # Of two orders of the same moves, the one that draws earlier knows more when it plays.
        steps = [
            (plan.gain + gain, plan.drawn, number, space, card, target, draws)
            for number, plan in enumerate(plans)
            for gain, space, card, target, draws in self._moves(plan, max_hand)
        ]
        steps.sort(reverse=True)
        longer: dict[tuple[Crew, Cards, int], Plan] = {}
        for gain, drawn, number, space, card, target, draws in steps:
            _, moves, crew, hand, size, _ = plans[number]
            crew = moved(crew, space, target)
            if draws:
                hand = tuple(sorted(hand + self.view.row[drawn : drawn + draws]))
            else:
                hand = without(hand, SYMBOLS[card])
            size += draws or -1
            if (crew, hand, size) not in longer:
                moves = (*moves, (space, card))
                longer[crew, hand, size] = Plan(gain, moves, crew, hand, size, drawn + draws)
                if len(longer) == count:
                    break
        return list(longer.values())

    def _moves(self, plan: Plan, max_hand: int) -> Iterator[tuple[int, int, int, int, int]]:
        """Each move's gain, space, card, target and number of cards drawn."""
        if plan.escapes:
            return
        track = self.view.track
        crowd = self.rivals.copy()
        size = plan.size
        for space in plan.crew:
            crowd[space] += 1
        costs = [
            (card, self.prices[size - 1] + LAST_OF_ITS_SYMBOL * (plan.hand.count(card) == 1))
            for card in set(plan.hand)
        ]
        for space in set(plan.crew):
            worth = SPACE_WORTH[space]
            if space != BOAT:
                for card, cost in costs:
                    target = ahead(track, crowd, space, card)
                    yield SPACE_WORTH[target] - worth - cost, space, card, target, 0
            if size < max_hand and (back := behind(crowd, space)):
                income = sum(self.prices[size : size + crowd[back]])
                yield SPACE_WORTH[back] - worth + income, space, BACK, back, crowd[back]
