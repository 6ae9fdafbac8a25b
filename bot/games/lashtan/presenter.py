from collections.abc import Sequence

from bot.games.lashtan import (
    blind_controls,
    controls,
    event_text,
    guessing,
    hint_reasons,
    parsing,
    position_text,
    tutorial,
)
from bot.games.lashtan.auctions import controls as auction_controls
from bot.games.lashtan.auctions import forms
from bot.games.lashtan.auctions.presenter import LashtanAuctions
from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing
from bot.messages.message import Drawing
from bot.messages.presenter import Presenter
from portside.games.game import any_game
from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.events import Event, Settled
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import View
from portside.games.seats import Seat
from renderers.lashtan import board


class LashtanPresenter(Presenter[View, Action, Event]):
    game = any_game(LASHTAN)
    piece = "ship"
    auctions = LashtanAuctions()

    draw = staticmethod(board.draw)
    describe = staticmethod(position_text.describe)
    status = staticmethod(position_text.status)
    roster = staticmethod(position_text.roster)
    label = staticmethod(position_text.label)
    reason = staticmethod(hint_reasons.reason)
    tell = staticmethod(event_text.tell)
    form = staticmethod(forms.form)
    tapped = staticmethod(auction_controls.tapped)
    chosen_for = staticmethod(controls.chosen_for)
    controls = staticmethod(controls.controls)
    suggestions = staticmethod(parsing.suggestions)
    clarity = staticmethod(guessing.clarity)
    guesses = staticmethod(guessing.guesses)
    rules = staticmethod(tutorial.rules)
    lesson = staticmethod(tutorial.lesson)

    def stopped_drawing(self, view: View, events: Sequence[Event]) -> Drawing:
        return Drawing.of(board.draw_stopped, view, events)

    def choosing(self, view: View, events: Sequence[Event], chosen: str, say: Words) -> Choosing:
        return controls.choosing(view, chosen, say)

    def choosing_blind(
        self, view: View, events: Sequence[Event], chosen: str, say: Words
    ) -> Choosing:
        if view.board.turn is None:
            return self.choosing(view, events, chosen, say)
        return blind_controls.choosing(view.board, view.board.turn, chosen, say)

    def planned_drawing(self, view: View, action: Action) -> Drawing | None:
        if not isinstance(action, Sow):
            return None
        _, sowed = sow(view.board, action.ship, action.order)
        return Drawing.of(board.draw_planned, view.board, sowed, ())

    def typed(self, view: View, text: str) -> list[Action]:
        return [parsing.sowing(view, text)]

    def progress(self, view: View, say: Words) -> list[str]:
        return [say("lashtan-season", season=view.board.season, seasons=view.board.last_season)]

    def aim(self, say: Words) -> list[str]:
        return [say("lashtan-aim")]

    def scores(self, view: View) -> list[int]:
        return [view.board.wealth(seat) for seat in view.board.seats]

    def result(self, view: View, seat: Seat, say: Words) -> str:
        goods = view.board.wealth(seat)
        result = say("lashtan-result", goods=goods)
        afloat = goods - len(view.board.chests[seat])
        return say("lashtan-result-afloat", result=result, afloat=afloat) if afloat else result

    def charted(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Settled) for event in events)


PRESENTER = LashtanPresenter()
