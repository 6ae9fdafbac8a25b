"""Between a table and its row, whose body holds a position and the latest actions."""

import logging
from collections.abc import Mapping

from portside.games.game import AnyGame
from portside.games.record import steps
from portside.games.refusals import Refusal
from portside.tables.display import Display
from portside.tables.happenings import Played
from portside.tables.table import Table
from storage.table_rows import TableRow

log = logging.getLogger(__name__)

MAX_NEWS = 200


def table_of(row: TableRow, games: Mapping[str, AnyGame]) -> Table | None:
    """None if the row is unreadable, or was set aside as such."""
    try:
        table = Table.model_validate_json(row.body)
        table.display = Display.model_validate_json(row.display)
        table.rules = games[table.game_name]
        _replay_news(table)
    except (ValueError, LookupError, Refusal) as error:
        # Only the kind of error is logged: its text could quote a hand or the seed.
        log.error("Table %d is unreadable (%s), and set aside", row.id, type(error).__name__)
        return None
    table.id, table.server, table.channel = row.id, row.server, row.channel
    table.version, table.shown = row.version, row.shown
    return table if row.open or table.ending else None


def body_of(table: Table) -> str:
    _fold_news(table)
    return table.model_dump_json()


def _replay_news(table: Table) -> None:
    if table.position is None:
        return
    game, players, actions = table.game, len(table.players), table.actions
    options = game.options.model_validate(table.options)
    table.state = game.restore(options, players, table.seed, table.position)
    replay = steps(game, table.state, players, (item.line for item in actions))
    for item, step in zip(actions, replay, strict=True):
        item.step, table.state = step, step.state


def _fold_news(table: Table) -> None:
    """News that no board needs any more goes into the position."""
    spans = table.display.old_boards.values()
    told = min([table.display.since, *(since for since, _ in spans)])
    old = max(sum(item.version <= told for item in table.news), len(table.news) - MAX_NEWS)
    if folded := [item for item in table.news[:old] if isinstance(item, Played)]:
        table.position = table.game.position(folded[-1].step.state)
    del table.news[:old]
