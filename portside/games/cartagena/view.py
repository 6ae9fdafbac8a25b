"""What a seat, or the public, may know."""

from dataclasses import replace
from typing import NamedTuple

from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.cards import Cards, in_order, without
from portside.games.cartagena.events import Event, Retreated, Stranded
from portside.games.cartagena.state import Options, State
from portside.games.cartagena.tunnel import BOAT, Crew, ahead, behind, crowd_of, moved
from portside.games.seats import Seat
from portside.games.tuples import put


class View(NamedTuple):
    seat: Seat | None  # The public's view has no seat.
    options: Options
    track: Cards
    pirates: tuple[Crew, ...]
    hands: tuple[Cards | None, ...]  # A secret hand is None.
    hand_sizes: tuple[int, ...]
    row: Cards
    deck_size: int
    discards: Cards  # Every discard was played face up.
    turn: Seat | None  # The turn is None once the game is over.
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


def landing(view: View, move: Forward | Back) -> tuple[int, int]:
    """Where a legal move ends, and how many cards it draws."""
    crowd = crowd_of(view.pirates)
    if isinstance(move, Forward):
        return ahead(view.track, crowd, move.space, move.symbol), 0
    target = behind(crowd, move.space) or move.space
    return target, min(crowd[target], len(view.row) + view.deck_size + len(view.discards))


def foresee(view: View, seat: Seat, move: Forward | Back) -> View:
    """The view after a legal move, as far as its player can tell beforehand."""
    target, drawn = landing(view, move)
    hand = in_order((view.hands[seat] or ()) + view.row[:drawn])
    crew = moved(view.pirates[seat], move.space, target)
    ended = view.moves_made + 1 == view.options.moves_per_turn or crew[0] == BOAT
    return view._replace(
        pirates=put(view.pirates, seat, crew),
        hands=put(
            view.hands, seat, without(hand, move.symbol) if isinstance(move, Forward) else hand
        ),
        row=view.row[drawn:],
        turn=None if ended else seat,
        moves_made=view.moves_made + 1,
    )


def legal_actions(view: View) -> list[Action]:
    if view.turn is None or view.seat != view.turn:
        return []
    spaces = sorted(set(view.pirates[view.turn]))
    crowd = crowd_of(view.pirates)
    symbols = sorted(set(view.hands[view.turn] or ()))
    return [
        *(Forward(space, symbol) for space in spaces if space != BOAT for symbol in symbols),
        *(Back(space) for space in spaces if behind(crowd, space)),
        *([End()] if view.moves_made else []),
    ]
