from collections.abc import Sequence
from itertools import groupby

from bot.games.cartagena import parsing, reasons, suggestions, text, tutorial
from bot.i18n.catalogue import Words
from bot.messages.message import (
    MAX_CHOICES,
    Attachment,
    Button,
    Choice,
    Control,
    Drawing,
    Message,
    Select,
)
from bot.messages.presenter import Presenter
from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.events import Event, TurnEnded
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View, legal_actions
from portside.games.seats import Seat
from renderers.cartagena import board, hand

EMOJI = ("🏴‍☠️", "🍾", "🔑", "🗡️", "🎩", "🔫")
PIRATES_IN_A_SELECT = 4  # with six cards each, as many as 25 choices hold


class CartagenaPresenter(Presenter[View, Action, Event]):
    game = CARTAGENA

    draw = staticmethod(board.draw)
    describe = staticmethod(text.describe)
    tell = staticmethod(text.tell)
    label = staticmethod(text.label)
    reason = staticmethod(reasons.reason)
    suggestions = staticmethod(suggestions.suggestions)
    typed = staticmethod(parsing.typed)
    rules = staticmethod(tutorial.rules)
    lesson = staticmethod(tutorial.lesson)

    def status(self, view: View, say: Words) -> list[str]:
        if view.turn is None or view.options.moves_per_turn == 1:
            return []
        return [say("cartagena-moves", move=view.moves_made + 1, moves=view.options.moves_per_turn)]

    def controls(self, view: View, say: Words) -> list[Control]:
        if view.seat is None and view.options.variant == "tortuga":
            view = view._replace(seat=view.turn)
        actions = legal_actions(view)
        forwards = [action for action in actions if isinstance(action, Forward)]
        by_pirate = [list(moves) for _, moves in groupby(forwards, key=lambda move: move.space)]
        split = PIRATES_IN_A_SELECT if len(forwards) > MAX_CHOICES else len(by_pirate)
        controls: list[Control] = []
        for group in filter(None, (by_pirate[:split], by_pirate[split:])):
            title = say("cartagena-play-card", spaces=[moves[0].space for moves in group])
            moves = [move for moves in group for move in moves]
            choices = [Choice(self.label(view, m, say), str(m), EMOJI[m.symbol]) for m in moves]
            controls.append(Select(title, "forward", choices))
        if backs := [action for action in actions if isinstance(action, Back)]:
            choices = [Choice(self.label(view, move, say), str(move), "↩️") for move in backs]
            controls.append(Select(say("cartagena-go-back"), "back", choices))
        if End() in actions:
            controls.append(Button(say("cartagena-end"), str(End()), "success"))
        return controls

    def hand(self, view: View, say: Words) -> Message | None:
        if view.seat is None or view.options.variant == "tortuga":
            return None
        cards = view.hands[view.seat] or ()
        held = say("cartagena-hand", cards=text.counted(cards, say))
        return Message([held], attachment=Attachment("hand.png", held, Drawing(hand.draw, (view,))))

    def panel_label(self, view: View, say: Words) -> str | None:
        return say("cartagena-my-hand") if view.options.variant == "jamaica" else None

    def scores(self, view: View) -> list[int]:
        return [sum(crew) for crew in view.pirates]

    def result(self, view: View, seat: Seat, say: Words) -> str:
        crew = view.pirates[seat]
        return say("cartagena-result", aboard=crew.count(BOAT), distance=sum(crew))

    def charted(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, TurnEnded) for event in events)


PRESENTER = CartagenaPresenter()
