from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.cards import (
    ALL_CARDS,
    DEALT,
    ROW,
    SYMBOLS,
    Symbol,
    in_order,
    shuffle,
    without,
)
from portside.games.cartagena.drawing import draw
from portside.games.cartagena.events import Advanced, Escaped, Event, Retreated, Stranded, TurnEnded
from portside.games.cartagena.refusals import (
    AlreadyAboard,
    CardNotHeld,
    MoveFirst,
    NoPirateThere,
    NowhereBack,
    Space,
)
from portside.games.cartagena.state import Options, State
from portside.games.cartagena.tunnel import BOAT, CREW, START, ahead, behind, crowd_of, moved
from portside.games.refusals import GameOver, NotYourTurn
from portside.games.seats import SEATS, Seat, places_by
from portside.games.tuples import put

Outcome = tuple[State, list[Event]]


def set_up(options: Options, players: int, seed: str) -> State:
    segments = (shuffle(SYMBOLS, seed, f"segment{number}") for number in range(1, 7))
    deck = shuffle(ALL_CARDS, seed, "deck")
    dealt = players * DEALT
    laid = dealt + (ROW if options.variant == "tortuga" else 0)
    return State(
        options,
        seed,
        track=tuple(symbol for segment in segments for symbol in segment),
        pirates=((START,) * CREW,) * players,
        hands=tuple(in_order(deck[top : top + DEALT]) for top in range(0, dealt, DEALT)),
        row=deck[dealt:laid],
        deck=deck[laid:],
    )


def apply(state: State, seat: Seat, action: Action) -> Outcome:
    check_turn(state, seat)
    match action:
        case Forward(space, symbol):
            state, events = _forward(state, space, symbol)
        case Back(space):
            state, events = _back(state, space)
        case End():
            if not state.moves_made:
                raise MoveFirst
            return _end_turn(state, [])
    if state.over:
        return state._replace(moves_made=0), [*events, Escaped(seat)]
    state = state._replace(moves_made=state.moves_made + 1)
    if state.moves_made == state.options.moves_per_turn or not can_move(state):
        return _end_turn(state, events)
    return state, events


def check_turn(state: State, seat: Seat) -> None:
    if state.over:
        raise GameOver
    if seat != state.turn:
        raise NotYourTurn((state.turn,))


def can_move(state: State) -> bool:
    if state.hands[state.turn]:
        return True
    return behind(crowd_of(state.pirates), state.pirates[state.turn][-1]) is not None


def begin_turn(state: State) -> Outcome:
    events: list[Event] = []
    while not can_move(state):
        state, cards, upkeep = draw(state, 1)
        events += [Stranded(state.turn, len(cards), cards), *upkeep]
        state = _next_seat(state)
    return state, events


def places(pirates: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
    return places_by([(crew.count(BOAT), sum(crew)) for crew in pirates])


def _forward(state: State, space: int, symbol: Symbol) -> Outcome:
    seat = state.turn
    hand = state.hands[state.turn]
    _check_pirate(state, space)
    if space == BOAT:
        raise AlreadyAboard
    if symbol not in hand:
        raise CardNotHeld(symbol, in_order(set(hand)))
    target = ahead(state.track, crowd_of(state.pirates), space, symbol)
    state = state._replace(
        pirates=put(state.pirates, seat, moved(state.pirates[seat], space, target)),
        hands=put(state.hands, seat, without(hand, symbol)),
        discards=in_order((*state.discards, symbol)),
    )
    return state, [Advanced(seat, space, target, symbol)]


def _back(state: State, space: int) -> Outcome:
    seat = state.turn
    crowd = crowd_of(state.pirates)
    _check_pirate(state, space)
    target = behind(crowd, space)
    if target is None:
        raise NowhereBack(Space(space))
    pirates = put(state.pirates, seat, moved(state.pirates[seat], space, target))
    state, cards, upkeep = draw(state._replace(pirates=pirates), crowd[target])
    return state, [Retreated(seat, space, target, len(cards), cards), *upkeep]


def _check_pirate(state: State, space: int) -> None:
    crew = state.pirates[state.turn]
    if space not in crew:
        raise NoPirateThere.on(space, crew)


def _end_turn(state: State, events: list[Event]) -> Outcome:
    following, skips = begin_turn(_next_seat(state))
    return following, [*events, TurnEnded(state.turn), *skips]


def _next_seat(state: State) -> State:
    return state._replace(turn=SEATS[(state.turn + 1) % len(state.pirates)], moves_made=0)
