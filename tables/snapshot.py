"""Between a table's stored body, which holds a position and the latest actions, and its state."""

from collections import OrderedDict
from typing import Any

from games.record import Step, steps
from tables.table import Played, Table

MAX_NEWS = 200
REMEMBERED = 256


class Snapshots:
    """A move reads its table several times, so the steps of recent bodies are remembered."""

    def __init__(self) -> None:
        self._by_body: OrderedDict[str, tuple[Any, list[Step]]] = OrderedDict()

    def restore(self, table: Table, body: str) -> None:
        if table.position is None:
            return
        if body not in self._by_body:
            game, players = table.game, len(table.players)
            options = game.options.model_validate(table.options)
            state = game.restore(options, players, table.seed, table.position)
            replay = list(steps(game, state, players, (item.line for item in table.actions)))
            self._remember(body, replay[-1].state if replay else state, replay)
        table.state, replay = self._by_body[body]
        for item, step in zip(table.actions, replay, strict=True):
            item.step = step

    def store(self, table: Table) -> str:
        _fold_news(table)
        body = table.model_dump_json()
        self._remember(body, table.state, [item.step for item in table.actions])
        return body

    def _remember(self, body: str, state: Any, replay: list[Step]) -> None:
        self._by_body[body] = state, replay
        if len(self._by_body) > REMEMBERED:
            self._by_body.popitem(last=False)


def _fold_news(table: Table) -> None:
    """News that no board needs any more goes into the position."""
    spans = table.display.old_boards.values()
    told = min([table.display.since, *(since for since, _ in spans)])
    old = max(sum(item.version <= told for item in table.news), len(table.news) - MAX_NEWS)
    if folded := [item for item in table.news[:old] if isinstance(item, Played)]:
        table.position = table.game.position(folded[-1].step.state)
    del table.news[:old]
