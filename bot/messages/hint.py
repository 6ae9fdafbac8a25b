"""A hint in words, and on the button of its move."""

from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing
from bot.messages.message import SMALL_PRINT, Button
from bot.messages.presenter import AnyPresenter
from portside.games.game import AnyAction, AnyView

MARK = "💡"


def hinted(
    choosing: Choosing, presenter: AnyPresenter, view: AnyView, action: AnyAction, say: Words
) -> Choosing:
    """The move's button is marked. A move that has no button is given one."""
    label = presenter.label(view, action, say.naming(()).plain)
    reason = SMALL_PRINT + presenter.reason(view, action, say)
    lines = [*choosing.lines, f"{MARK} {say('hint', move=label)}", reason]
    controls = list(choosing.controls)
    if str(action) not in (control.code for control in controls):
        controls.append(Button(say("button-play-hint"), str(action)))
    marked = [
        control._replace(style="success", emoji=MARK)
        if isinstance(control, Button) and control.code == str(action)
        else control
        for control in controls
    ]
    return choosing._replace(controls=marked, lines=lines)
