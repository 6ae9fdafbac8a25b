"""The state as the JSON that records and the database hold."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated

from pydantic import BaseModel, Field

from portside.games.cartagena.cards import ALL_CARDS, COPIES, ROW, SYMBOLS, Cards, Symbol, in_order
from portside.games.cartagena.rules import begin_turn, can_move
from portside.games.cartagena.state import Options, State
from portside.games.cartagena.tunnel import BOAT, CREW, FULL, START, crowd_of
from portside.games.game import Position
from portside.games.record_words import keyed, named
from portside.games.seats import SEATS, Seat

Space = Annotated[int, Field(ge=START, le=BOAT)]
Pile = Annotated[list[str], Field(max_length=len(ALL_CARDS))]

_WORDS = tuple(map(str, SYMBOLS))
_BY_WORD = dict(zip(_WORDS, SYMBOLS, strict=True))


class WrittenPosition(BaseModel):
    track: list[str] = Field(min_length=BOAT - 1, max_length=BOAT - 1)
    pirates: dict[str, Annotated[list[Space], Field(min_length=CREW, max_length=CREW)]]
    hands: dict[str, Pile]
    row: list[str] = Field(default=[], max_length=ROW)
    deck: Pile
    discards: Pile = []
    reshuffles: int = Field(default=0, ge=0, le=10**9)
    moves_made: int = Field(default=0, ge=0)
    waiting_for: list[str]


def position(state: State) -> Position:
    return {
        "track": _words(state.track),
        "pirates": {SEATS[seat].name: list(crew) for seat, crew in enumerate(state.pirates)},
        "hands": {SEATS[seat].name: _words(hand) for seat, hand in enumerate(state.hands)},
        "row": _words(state.row),
        "deck": _words(state.deck),
        "discards": _words(state.discards),
        "reshuffles": state.reshuffles,
        "moves_made": state.moves_made,
        "waiting_for": [] if state.over else [state.turn.name],
        "winners": [state.turn.name] if state.over else [],
    }


def restore(options: Options, players: int, seed: str, position: Position) -> State:
    written = WrittenPosition.model_validate(position)
    crews = [tuple(sorted(crew)) for crew in keyed(Seat, players, written.pirates, "pirates")]
    escaped = [SEATS[seat] for seat, crew in enumerate(crews) if crew[0] == BOAT]
    turn = escaped + [named(Seat, letter) for letter in written.waiting_for]
    if len(turn) != 1 or turn[0] >= players:
        raise ValueError("waiting_for should name one of the seats, or none if a crew has escaped")
    state = State(
        options,
        seed,
        track=_cards(written.track),
        pirates=tuple(crews),
        hands=tuple(in_order(_cards(h)) for h in keyed(Seat, players, written.hands, "hands")),
        row=_cards(written.row),
        deck=_cards(written.deck),
        discards=in_order(_cards(written.discards)),
        reshuffles=written.reshuffles,
        turn=turn[0],
        moves_made=written.moves_made,
    )
    _check(state)
    return state if state.over else begin_turn(state)[0]


def _check(state: State) -> None:
    if in_order(chain(*state.hands, state.row, state.deck, state.discards)) != ALL_CARDS:
        raise ValueError(f"there should be {len(ALL_CARDS)} cards, {COPIES} of each symbol")
    if max(crowd_of(state.pirates)[START + 1 : BOAT]) > FULL:
        raise ValueError(f"a space holds {FULL} pirates at most")
    if state.row and not state.open_hands:
        raise ValueError("Jamaica has no row")
    if state.moves_made and (
        state.moves_made >= state.options.moves_per_turn or not can_move(state)
    ):
        raise ValueError("moves_made is that of a turn that has ended")


def _words(cards: Cards) -> list[str]:
    return [_WORDS[card] for card in cards]


def _cards(words: Iterable[str]) -> Cards:
    return tuple([_BY_WORD[word] if word in _BY_WORD else named(Symbol, word) for word in words])
