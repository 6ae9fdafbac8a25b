"""The last board of a game: who won, and what can be done next."""

from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView, name_of
from portside.tables import results
from portside.tables.table import Ending

MAX_LEAVERS = 5


def closing(table_view: TableView, ending: Ending) -> Message:
    table, say, presenter = table_view.table, table_view.say, table_view.presenter
    places = results.places(table)
    lines = [say(f"closing-{ending.value}", winners=[s for s in table.seats if places[s] == 1])]
    if ending == Ending.PLAYED:
        lines += presenter.status(table_view.view, say)
    for seat in sorted(table.seats, key=places.__getitem__):
        result, player = presenter.result(table_view.view, seat, say), table.players[seat]
        if reason := results.demotion(player):
            result = say(f"closing-demoted.{reason}", result=result)
        lines.append(say("closing-place", place=places[seat], seat=seat, result=result))
    if leavers := results.leavers(table)[:MAX_LEAVERS]:
        lines.append(say("closing-leavers", names=[say.quote(name_of(p, say)) for p in leavers]))
    if table.assisted:
        lines.append(say("closing-assisted"))
    buttons = [
        Button(say("button-rematch"), code("rematch", table.id), "primary"),
        Button(say("button-history"), code("history", table.id, -1)),
    ]
    words, picture = table_view.board()
    return Message([*lines, *words], buttons, picture)
