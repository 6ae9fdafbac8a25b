"""The answer to a typed move that was not played."""

from bot.messages.message import SMALL_PRINT, Button, Message, bound, code
from bot.messages.table_view import TableView
from bot.messages.unclear import Unclear

MOST_GUESSES = 5  # On a phone each may take a line, and one more line is for the other moves.


def question(table_view: TableView, unclear: Unclear) -> Message:
    table = table_view.table
    say = table_view.say
    labels = say.naming(()).plain
    buttons = [
        Button(table_view.presenter.caption(table_view.view, guess, labels), guess, "primary")
        for guess in unclear.guesses[:MOST_GUESSES]
    ]
    lines = [say("guesses", guesses=len(buttons)) if buttons else say("not-played")]
    if unclear.why:
        lines.append(SMALL_PRINT + say.refusal(unclear.why))
    others = Button(say("button-all-moves"), code("panel", table.id), row=1)
    return Message(lines, [*bound(buttons, "act", table.id, table.decision), others])


def not_played(table_view: TableView) -> Message:
    """This is public, and a guess or a reason would show a secret hand."""
    say = table_view.say
    label = table_view.presenter.panel_label(table_view.table.match.view(None), say)
    button = Button(label or say("button-all-moves"), code("panel", table_view.table.id), "primary")
    return Message([say("not-played")], [button])
