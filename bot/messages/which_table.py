"""Asking which of several games a command in a DM is for."""

from collections.abc import Sequence

from bot.messages.message import Button, Message
from bot.messages.table_view import TableView

MAX_LISTED = 10


def which_table(choices: Sequence[tuple[TableView, str]]) -> Message:
    """Each table comes with its button's code. Those that wait for the reader are listed first."""
    listed = sorted(choices, key=lambda each: each[0].seat not in each[0].table.waiting_for)
    lines = [choices[0][0].say("which-table")]
    buttons = []
    for number, (table_view, code) in enumerate(listed[:MAX_LISTED], 1):
        say = table_view.say
        awaited = table_view.seat in table_view.table.waiting_for
        rivals = [name for seat, name in enumerate(say.names) if seat != table_view.seat]
        facts = {"number": number, "title": table_view.title}
        key = "list-awaited" if awaited else "list-playing"
        lines.append(f"{number}. {say(key, channel=table_view.link, title=table_view.title)}")
        label = say.plain("which-table-button", rivals=[*map(say.plain.quote, rivals)], **facts)
        buttons.append(Button(label, code, "primary" if awaited else "secondary"))
    return Message(lines, buttons)
