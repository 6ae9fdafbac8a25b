"""Drawing cards: from the deck in Jamaica, from the row in Tortuga."""

from portside.games.cartagena.cards import ROW, Cards, in_order, shuffle
from portside.games.cartagena.events import Event, Reshuffled, RowLaid
from portside.games.cartagena.state import State
from portside.games.tuples import put


def draw(state: State, count: int) -> tuple[State, Cards, list[Event]]:
    """The player on turn draws `count` cards, or as many as are left."""
    events: list[Event] = []
    source = _from_row if state.open_hands else _from_deck
    state, cards = source(state, count, events)
    hand = in_order(state.hands[state.turn] + cards)
    return state._replace(hands=put(state.hands, state.turn, hand)), cards, events


def _from_deck(state: State, count: int, events: list[Event]) -> tuple[State, Cards]:
    deck = state.deck
    if len(deck) < count and state.discards:
        state = state._replace(reshuffles=state.reshuffles + 1)
        deck += shuffle(state.discards, state.seed, f"reshuffle{state.reshuffles}")
        state = state._replace(discards=())
        events.append(Reshuffled())
    return state._replace(deck=deck[count:]), deck[:count]


def _from_row(state: State, count: int, events: list[Event]) -> tuple[State, Cards]:
    cards: Cards = ()
    for _ in range(count):
        state = _lay_if_empty(state, events)
        cards += state.row[:1]
        state = _lay_if_empty(state._replace(row=state.row[1:]), events)
    return state, cards


def _lay_if_empty(state: State, events: list[Event]) -> State:
    if state.row:
        return state
    state, row = _from_deck(state, ROW, events)
    if row:
        events.append(RowLaid())
    return state._replace(row=row)
