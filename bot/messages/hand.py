"""The direct message that holds a seat's secrets."""

from bot.messages.closing import headline
from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView


def hand_message(table_view: TableView) -> Message | None:
    table = table_view.table
    say = table_view.say
    secret = table_view.presenter.hand(table_view.view, say)
    if secret is None:
        return None
    if table.ending:
        return Message([table_view.where, headline(table_view, table.ending)])
    play = Button(say("button-play-here"), code("panel", table.id), "primary")
    return Message([table_view.where, _turn(table_view), *secret.lines], [play], silent=table.solo)


def _turn(table_view: TableView) -> str:
    """This line changes only with the reader's own turns, since each edit costs a call."""
    table = table_view.table
    say = table_view.say
    rivals = [seat for seat in table.people if seat != table_view.seat]
    if table_view.seat in table.waiting_for or not rivals:
        return say("hand-your-turn", seat=table_view.seat)
    others = [seat for seat in table.seats if seat != table_view.seat]
    return say("hand-their-turn", seat=table_view.seat, others=others)
