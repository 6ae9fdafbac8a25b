from portside.games.game import Game
from portside.games.lashtan import actions, answers_owed, choices, position, rules
from portside.games.lashtan.actions import Accept, Action, Agree, Decline, Take
from portside.games.lashtan.events import CastleClosed, Event, Leased
from portside.games.lashtan.state import Options, Phase, State, View
from portside.games.seats import Seat


class Lashtan(Game[Options, State, Action, View, Event]):
    name = "lashtan"
    players = range(2, 5)
    options = Options

    set_up = staticmethod(rules.set_up)
    apply = staticmethod(rules.apply)
    waiting_for = staticmethod(rules.waiting_for)
    places = staticmethod(rules.places)
    read = staticmethod(actions.read)
    restore = staticmethod(position.restore)
    position = staticmethod(position.position)
    legal_actions = staticmethod(choices.legal_actions)
    abstentions = staticmethod(answers_owed.abstentions)
    questions = staticmethod(answers_owed.questions)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(seat, state)

    def bars_undo(self, state: State, event: Event, seat: Seat) -> bool:
        return isinstance(event, Leased) or (isinstance(event, CastleClosed) and bool(event.bid))

    def auction(self, state: State) -> tuple[Phase, int] | None:
        return (state.phase, state.season) if state.phase in (Phase.LEASE, Phase.CASTLE) else None

    def subject(self, action: Action) -> str:
        return answers_owed.name(answers_owed.subject_of(action))

    def closes_deal(self, action: Action) -> bool:
        return isinstance(action, Accept | Take | Agree | Decline)


LASHTAN = Lashtan()
