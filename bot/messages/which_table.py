"""Asking which of several games a command or a line in a DM is for."""

from collections.abc import Sequence

from bot.i18n.text import clip, pages
from bot.messages.message import (
    MAX_CHOICES,
    MAX_ROWS,
    MAX_TEXT,
    Button,
    Choice,
    Control,
    Message,
    Select,
    code,
)
from bot.messages.table_view import TableView

WHICH = "which"
RIVALS_LENGTH = 16  # A phone shows about 30 characters of a button.


def which_table(games: Sequence[TableView], question: int) -> Message:
    """Each has a row to itself, and those that wait for the reader come first."""
    say = games[0].say
    numbered = list(enumerate(sorted(games, key=_waits_for_others)[:MAX_CHOICES], 1))
    lines = [say("which-table"), *(_line(*each) for each in numbered)]
    choices = [Choice(_label(number, game), str(game.table.id)) for number, game in numbered]
    controls: list[Control] = [Select(say("which-table-pick"), code(WHICH, question), choices)]
    if len(numbered) <= MAX_ROWS:
        controls = [
            Button(
                _label(number, game),
                code(WHICH, question, game.table.id),
                "secondary" if _waits_for_others(game) else "primary",
                row=number,
            )
            for number, game in numbered
        ]
    return Message(pages(lines, MAX_TEXT)[0], controls)


def _waits_for_others(game: TableView) -> bool:
    return game.seat not in game.table.waiting_for


def _line(number: int, game: TableView) -> str:
    key = "list-playing" if _waits_for_others(game) else "list-awaited"
    return f"{number}. {game.say(key, channel=game.link, title=game.title)}"


def _label(number: int, game: TableView) -> str:
    """The rivals come before the game's name, since they differ more often."""
    say = game.say.plain
    names = [say.quote(name) for seat, name in enumerate(say.names) if seat != game.seat]
    rivals = clip(say.listing(names), RIVALS_LENGTH)
    name = say(f"choice-{game.table.setup.game}")
    return say("which-table-button", number=number, rivals=rivals, game=name)
