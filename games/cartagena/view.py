"""What a seat, or the public, may know."""

from dataclasses import replace
from typing import NamedTuple

from games.cartagena.actions import Action, Back, End, Forward
from games.cartagena.cards import Cards
from games.cartagena.events import Event, Retreated, Stranded
from games.cartagena.state import Options, State
from games.cartagena.tunnel import BOAT, Crew, behind, crowd_of
from games.seats import Seat


class View(NamedTuple):
    seat: Seat | None  # whose view it is
    options: Options
    track: Cards
    pirates: tuple[Crew, ...]
    hands: tuple[Cards | None, ...]  # None where secret
    hand_sizes: tuple[int, ...]
    row: Cards
    deck_size: int
    discards: Cards  # each was played face up
    turn: Seat | None  # None once the game is over
    moves_made: int


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        options=state.options,
        track=state.track,
        pirates=state.pirates,
        hands=tuple(
            hand if state.open_hands or holder == seat else None
            for holder, hand in enumerate(state.hands)
        ),
        hand_sizes=tuple(map(len, state.hands)),
        row=state.row,
        deck_size=len(state.deck),
        discards=state.discards,
        turn=None if state.over else state.turn,
        moves_made=state.moves_made,
    )


def event_view(state: State, event: Event, seat: Seat | None) -> Event:
    if isinstance(event, Retreated | Stranded) and not state.open_hands and event.seat != seat:
        return replace(event, cards=None)
    return event


def legal_actions(view: View) -> list[Action]:
    if view.turn is None or view.seat != view.turn:
        return []
    spaces, crowd = sorted(set(view.pirates[view.turn])), crowd_of(view.pirates)
    symbols = sorted(set(view.hands[view.turn] or ()))
    return [
        *(Forward(space, symbol) for space in spaces if space != BOAT for symbol in symbols),
        *(Back(space) for space in spaces if behind(crowd, space)),
        *([End()] if view.moves_made else []),
    ]
