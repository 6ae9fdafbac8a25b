from portside.games.cartagena import actions, position, rules, secrecy, view
from portside.games.cartagena.actions import Action
from portside.games.cartagena.events import Event
from portside.games.cartagena.state import Options, State
from portside.games.cartagena.view import View
from portside.games.game import Game
from portside.games.seats import Seat


class Cartagena(Game[Options, State, Action, View, Event]):
    name = "cartagena"
    players = range(2, 6)
    options = Options

    set_up = staticmethod(rules.set_up)
    apply = staticmethod(rules.apply)
    read = staticmethod(actions.read)
    restore = staticmethod(position.restore)
    position = staticmethod(position.position)
    legal_actions = staticmethod(view.legal_actions)
    event_view = staticmethod(view.event_view)
    view = staticmethod(view.view)
    line = staticmethod(secrecy.line)
    bars_undo = staticmethod(secrecy.bars_undo)

    def waiting_for(self, state: State) -> tuple[Seat, ...]:
        return () if state.over else (state.turn,)

    def mid_turn(self, state: State) -> bool:
        return state.moves_made > 0

    def places(self, state: State) -> tuple[int, ...]:
        return rules.places(state.pirates)


CARTAGENA = Cartagena()
