"""What can be tapped on a board: the game's moves, and then the table's own buttons."""

from bot.messages.message import MAX_ROWS, Button, Control, bound, code, rows
from bot.messages.table_view import TableView
from portside.games.game import AnyView
from portside.tables import ending


def controls(table_view: TableView) -> list[Control]:
    table = table_view.table
    view = table_view.beside_calls
    moves = table_view.choosing.controls
    found = [*bound(moves, "act", table.id, table.decision), *_table_buttons(table_view, view)]
    # These have commands as well, so they give way where the rows are full.
    for spare in ("leave:", "hint:", "undo:"):
        if len(rows(found)) > MAX_ROWS:
            found = [control for control in found if not control.code.startswith(spare)]
    return found


def _table_buttons(table_view: TableView, view: AnyView) -> list[Control]:
    table = table_view.table
    say = table_view.say
    seat = table_view.seat
    buttons: list[Control] = []
    if seat is None:
        if label := table_view.presenter.panel_label(view, say):
            buttons.append(Button(label, code("panel", table.id), "primary"))
    elif table_view.as_text:
        buttons.append(Button(say("button-refresh"), code("text", table.id)))
    elif table.server and (table_view.auction or seat not in table.waiting_for):
        buttons.append(Button(say("button-refresh"), code("panel", table.id)))
    if any(table.players[each].away for each in table.seats if seat in (None, each)):
        buttons.append(Button(say("button-back"), code("back", table.id), "success"))
    if (claimant := ending.claimant(table)) is not None and seat in (None, claimant):
        buttons.append(Button(say("button-claim"), code("claim", table.id), "success"))
    if not table.rated and table_view.hint is None:
        buttons.append(Button(say("button-hint"), code("hint", table.id, *table.stamp)))
    buttons.append(Button(say("button-undo"), code("undo", table.id, *table.stamp)))
    if table_view.choosing.controls and table.match.mid_turn:
        return buttons  # The button that ends the turn needs the rest of a phone's line.
    if table.rated:  # Beside Hint there is no room for it, but it is under More too.
        buttons.append(Button(say("button-resign"), code("leave", table.id)))
    return [*buttons, Button(say("button-more"), code("more", table.id))]
