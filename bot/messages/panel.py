"""What a player is shown privately as they move: a panel while they need one, else a receipt."""

from bot.i18n.text import last_that_fit
from bot.messages import news
from bot.messages.message import MAX_TEXT, Message
from bot.messages.table_view import TableView


def is_needed(table_view: TableView, channel: int | None) -> bool:
    """Whether a reader in this channel has, or soon has, moves that no board in sight offers."""
    table = table_view.table
    if table_view.seat is None:
        return False
    if table_view.as_text:
        return True
    if table.ending or not table.started:
        return False
    on_turn = table_view.seat in table.waiting_for
    if has_private_moves(table_view) or channel != table.channel:
        return on_turn or bool(table_view.auction) or len(table.people) == 1
    is_choosing = bool(table_view.chosen) or table_view.hint is not None
    return on_turn and (table.match.mid_turn or is_choosing)


def has_private_moves(table_view: TableView) -> bool:
    """Whether the channel's board cannot offer the moves. A DM's board is its player's own."""
    public = table_view.table.match.view(None)
    label = table_view.presenter.panel_label(public, table_view.say)
    return bool(table_view.table.server and label)


def receipt(table_view: TableView, with_hand: bool) -> Message:
    """What the mover saw of their move, such as the cards that they drew."""
    lines = [line.text for line in news.told(table_view, table_view.table.version - 1)]
    secret = table_view.presenter.hand(table_view.view, table_view.say) if with_hand else None
    lines += secret.lines if secret else ()
    return Message(last_that_fit(lines, MAX_TEXT) or [table_view.say("done")])


def told_a_secret(table_view: TableView) -> bool:
    """Whether the latest change showed its reader something that the channel will not see."""
    table = table_view.table
    match = table.match
    steps = [match.step(item.number) for item in table_view.moves if item.version == table.version]
    return any(match.events(step, table_view.seat) != match.events(step, None) for step in steps)
