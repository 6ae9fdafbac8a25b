from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.lashtan import describing, tapping, teaching, telling, typing
from bot.presenter import Presenter
from bot.words.catalogue import Words
from games.lashtan.actions import Action
from games.lashtan.events import Event, Settled
from games.lashtan.game import LASHTAN
from games.lashtan.state import Phase, View
from games.seats import Seat
from opponents.lashtan.player import choose
from renderers.lashtan import board

if TYPE_CHECKING:
    from bot.commands.routes import Routes


class LashtanPresenter(Presenter[View, Action, Event]):
    game = LASHTAN

    draw = staticmethod(board.draw)
    describe = staticmethod(describing.describe)
    status = staticmethod(describing.status)
    label = staticmethod(describing.label)
    reason = staticmethod(describing.reason)
    tell = staticmethod(telling.tell)
    controls = staticmethod(tapping.controls)
    form = staticmethod(tapping.form)
    tapped = staticmethod(tapping.tapped)
    suggestions = staticmethod(typing.suggestions)
    rules = staticmethod(teaching.rules)
    lesson = staticmethod(teaching.lesson)
    choose = staticmethod(choose)

    def routes(self) -> "Routes":
        from bot.lashtan.commands import routes  # it loads Discord, which `portside replay` spares

        return routes

    def typed(self, view: View, text: str) -> list[Action]:
        return [typing.sowing(view, text)]

    def panel_label(self, view: View, say: Words) -> str | None:
        wanted = view.seat is None and view.board.phase == Phase.LEASE
        return say("lashtan-my-deals") if wanted else None

    def scores(self, view: View) -> list[int]:
        return [view.board.wealth(seat) for seat in view.board.seats]

    def result(self, view: View, seat: Seat, say: Words) -> str:
        return say("lashtan-result", goods=view.board.wealth(seat))

    def charted(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Settled) for event in events)
