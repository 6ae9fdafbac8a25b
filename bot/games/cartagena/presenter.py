from collections.abc import Sequence

from bot.games.cartagena import (
    blind_controls,
    controls,
    guessing,
    hint_reasons,
    parsing,
    suggestions,
    text,
    tutorial,
)
from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing
from bot.messages.message import Drawing, Message
from bot.messages.presenter import Presenter
from portside.games.cartagena.actions import Action
from portside.games.cartagena.events import Event, TurnEnded
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View, landing
from portside.games.game import any_game
from portside.games.seats import Seat
from renderers.cartagena import board


class CartagenaPresenter(Presenter[View, Action, Event]):
    game = any_game(CARTAGENA)
    piece = "pirate"

    draw = staticmethod(board.draw)
    describe = staticmethod(text.describe)
    roster = staticmethod(text.roster)
    controls = staticmethod(controls.controls)
    tell = staticmethod(text.tell)
    label = staticmethod(text.label)
    reason = staticmethod(hint_reasons.reason)
    suggestions = staticmethod(suggestions.suggestions)
    typed = staticmethod(parsing.typed)
    clarity = staticmethod(guessing.clarity)
    guesses = staticmethod(guessing.guesses)
    caption = staticmethod(guessing.caption)
    tapped = staticmethod(guessing.tapped)
    rules = staticmethod(tutorial.rules)
    lesson = staticmethod(tutorial.lesson)

    def choosing(self, view: View, events: Sequence[Event], chosen: str, say: Words) -> Choosing:
        routes = [(move.space, landing(view, move)[0]) for move in controls.narrowed(view, chosen)]
        drawing = Drawing.of(board.draw, view, events, routes) if routes else None
        lines = text.just_drawn(view, events, say)
        return Choosing(controls.controls(view, say.plain, chosen), lines, drawing)

    def choosing_blind(
        self, view: View, events: Sequence[Event], chosen: str, say: Words
    ) -> Choosing:
        lines = blind_controls.open_cards(view, say)
        return Choosing(blind_controls.controls(view, say.plain, chosen), lines)

    def stopped_drawing(self, view: View, events: Sequence[Event]) -> Drawing:
        return Drawing.of(board.draw_stopped, view, events)

    def chosen_for(self, view: View, action: Action) -> str:
        return controls.choice_of(action)

    def status(self, view: View, say: Words) -> list[str]:
        if view.turn is None or view.options.moves_per_turn == 1:
            return []
        return [say("cartagena-moves", move=view.moves_made + 1, moves=view.options.moves_per_turn)]

    def aim(self, say: Words) -> list[str]:
        return [say("cartagena-aim")]

    def hand(self, view: View, say: Words) -> Message | None:
        if view.seat is None or view.options.variant == "tortuga":
            return None
        cards = view.hands[view.seat] or ()
        return Message([say("cartagena-hand", cards=text.counted(cards, say))])

    def panel_label(self, view: View, say: Words) -> str | None:
        return say("cartagena-my-hand") if view.options.variant == "jamaica" else None

    def scores(self, view: View) -> list[int]:
        return [sum(crew) for crew in view.pirates]

    def result(self, view: View, seat: Seat, say: Words) -> str:
        crew = view.pirates[seat]
        aboard = crew.count(BOAT)
        # The distance matters only where it breaks a tie.
        if [other.count(BOAT) for other in view.pirates].count(aboard) == 1:
            return say("cartagena-aboard", aboard=aboard)
        return say("cartagena-result", aboard=aboard, distance=sum(crew))

    def charted(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, TurnEnded) for event in events)


PRESENTER = CartagenaPresenter()
