"""What must be true of a position for each of the coach's sentences about Cartagena."""

from collections import Counter
from itertools import pairwise

from portside.games.cartagena.actions import Back, End, Forward
from portside.games.cartagena.game import CARTAGENA


def moves(line, kind):
    return [step.events[0] for step in line.steps if isinstance(step.action, kind)]


def length(move):
    return abs(move.target - move.origin)


def open_moves(state, seat):
    state = state._replace(turn=seat, moves_made=0)
    for action in CARTAGENA.legal_actions(CARTAGENA.view(state, seat)):
        if isinstance(action, Forward):
            yield CARTAGENA.apply(state, seat, action)[1][0]


def longest_open(state, seat):
    return max(map(length, open_moves(state, seat)), default=0)


def surely_escapes(state, seat, cards=None, row=None):
    """Whether the seat can win in this turn with cards that it holds, or can see in the row."""
    cards = Counter(state.hands[seat]) if cards is None else cards
    row = state.row if row is None else row
    for action in CARTAGENA.legal_actions(CARTAGENA.view(state, seat)):
        if isinstance(action, End) or (isinstance(action, Forward) and not cards[action.symbol]):
            continue
        after, [move, *_] = CARTAGENA.apply(state, seat, action)
        if isinstance(action, Back):
            left = cards + Counter(row[: move.drawn]), row[move.drawn :]
        else:
            left = cards - Counter([action.symbol]), row
        if after.over or (after.moves_made and surely_escapes(after, seat, *left)):
            return True
    return False


class Race:
    """Each method proves the sentence of the same name."""

    def __init__(self, played, best, reply, _):
        self.played = played
        self.best = best
        self.reply = reply
        self.seat = played.seat
        self.hand = [str(card) for card in played.start.hands[self.seat]]
        self.crews = [line.state.pirates[self.seat] for line in (played, best)]
        self.cards = tuple(len(line.state.hands[self.seat]) for line in (played, best))

    def missed_win(self):
        return self.win() and not self.played.state.over

    def win(self):
        return self.best.state.over and self.best.state.turn == self.seat

    def gift_win(self, rival):
        return (
            self.reply.seat == rival
            and self.reply.state.over
            and surely_escapes(self.played.state, rival)
        )

    def stops_win(self, rival):
        return self.win() or not surely_escapes(self.best.state, rival)

    def gift_jump(self, rival, spaces, space, symbol):
        [jump] = moves(self.reply, Forward)
        return (jump.seat, length(jump), jump.origin, str(jump.symbol)) == (
            rival,
            spaces,
            space,
            symbol,
        )

    def smaller_gift(self, rival, spaces, instead):
        found = [longest_open(line.state, rival) for line in (self.best, self.played)]
        return found == [spaces, instead] and spaces < instead

    def stopped(self, moves, most):
        actions = self.played.actions
        allowed = self.played.start.options.moves_per_turn
        return actions[-1] == End() and len(actions) - 1 == moves < most == allowed

    def far_back(self, spaces, cards):
        return (spaces, cards) in [(length(m), m.drawn) for m in moves(self.played, Back)]

    def needless_back(self, cards, spaces):
        return moves(self.played, Back) and len(self.hand) == cards and self.slow(spaces)

    def missed_jump(self, spaces):
        had = max(map(length, moves(self.played, Forward)), default=0)
        return had < spaces and spaces in map(length, moves(self.best, Forward))

    def jump(self, spaces, space, symbol):
        made = [(length(m), m.origin, str(m.symbol)) for m in moves(self.best, Forward)]
        return (spaces, space, symbol) in made

    def draw_first(self, spaces, space, symbol):
        drawn = [str(card) for move in moves(self.best, Back) for card in move.cards]
        was_seen = symbol in map(str, self.best.start.row)
        return (
            was_seen
            and symbol in drawn
            and symbol not in self.hand
            and self.jump(spaces, space, symbol)
        )

    def missed_ladder(self, symbol):
        return len(self._chain(self.best, symbol)) > max(len(self._chain(self.played, symbol)), 1)

    def ladder(self, cards, spaces, symbol):
        chain = self._chain(self.best, symbol)
        return (len(chain), sum(map(length, chain))) == (cards, spaces)

    def slow(self, spaces):
        return sum(self.crews[1]) - sum(self.crews[0]) == spaces > 0

    further = slow

    def one_card(self):
        drawn = [[move.drawn for move in moves(line, Back)] for line in (self.played, self.best)]
        return set(drawn[0]) == {1} and 2 in drawn[1]

    def short_step(self, spaces, space, symbol):
        made = [(length(m), m.origin, str(m.symbol)) for m in moves(self.played, Forward)]
        return (spaces, space, symbol) in made

    def few_cards(self, cards, more):
        return self.cards == (cards, more) and cards < more

    def keeps(self, cards, instead):
        return self.few_cards(instead, cards)

    def draws(self, spaces, drawn, cards, instead):
        made = moves(self.best, Back)
        totals = (sum(map(length, made)), sum(move.drawn for move in made))
        return totals == (spaces, drawn) and self.few_cards(instead, cards)

    def straggler(self, space):
        return min(self.crews[0]) == space < min(self.crews[1])

    def brings_up(self, spaces):
        return min(self.crews[1]) - min(self.crews[0]) == spaces

    def no_next_jump(self, spaces):
        return longest_open(self.played.state, self.seat) == spaces

    def next_jump(self, spaces, space, symbol):
        found = [
            (length(m), m.origin, str(m.symbol)) for m in open_moves(self.best.state, self.seat)
        ]
        return (spaces, space, symbol) in found

    def _chain(self, line, symbol):
        made = [step.events[0] for step in line.steps if step.action != End()]
        runs = [made[i:j] for j in range(len(made) + 1) for i in range(j)]
        chains = [
            run
            for run in runs
            if all(str(getattr(move, "symbol", "")) == symbol for move in run)
            and all(b.origin < a.target < b.target for a, b in pairwise(run))
        ]
        return max(chains, key=len, default=[])
