"""The one message in a channel that stands for a table in one of its threads."""

from bot.messages.live import LiveMessage
from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView
from portside.tables import lobby, results


def cards(table_view: TableView) -> list[LiveMessage]:
    """The card changes only when people come and go, and at the end, so moves cost no call."""
    table = table_view.table
    say = table_view.say
    if table.setup.parent is None or (table.ending and not table.started):
        return []
    lines = [f"<#{table.channel}>"]
    names = [say.quote(name) for name in say.names]
    buttons = [Button(say("button-watch"), table_view.link, "link")]
    if table.voided:
        lines.append(say("card-voided", names=names))
    elif winners := results.winners(table):
        lines.append(say("card-won", winners=[names[seat] for seat in winners], names=names))
    else:
        stage = "ended" if table.ending else "playing" if table.started else "lobby"
        lines.append(say(f"card-{stage}", names=names))
    welcoming = not table.setup.private and lobby.free_seats(table, table_view.presenter.game)
    if welcoming and not table.started:
        buttons.insert(0, Button(say("button-join"), code("join", table.id), "primary"))
    return [LiveMessage("thread", Message(lines, buttons), channel=table.setup.parent)]
