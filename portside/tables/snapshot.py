"""A table as the JSON that its row holds."""

import re
from collections.abc import Mapping

from pydantic import BaseModel

from portside.games.game import AnyGame, Position
from portside.games.record import spell_line
from portside.tables.match import Match
from portside.tables.table import Table

BLOTTED_OUT = 0  # This id stands for anyone who was erased while their table could not be read.


class SavedMatch(BaseModel):
    """The events need no stored format, since replaying the lines from the position gives them."""

    seed: str
    position: Position
    lines: list[str]
    played: int


class Snapshot(BaseModel):
    table: Table
    match: SavedMatch | None


def to_json(table: Table) -> str:
    saved = None
    if match := table.started_match:
        lines = [spell_line(step.seat, step.action) for step in match.recent]
        position = match.game.position(match.base)
        saved = SavedMatch(seed=match.seed, position=position, lines=lines, played=match.played)
    return Snapshot.model_construct(table=table, match=saved).model_dump_json()


def from_json(body: str, games: Mapping[str, AnyGame]) -> Table:
    snapshot = Snapshot.model_validate_json(body)
    table = snapshot.table
    saved = snapshot.match
    game = games[table.setup.game]
    players = len(table.players)
    if saved:
        options = game.options.model_validate(table.setup.options)
        base = game.restore(options, players, saved.seed, saved.position)
        match = Match(game=game, seed=saved.seed, base=base, played=saved.played)
        table.started_match = match.replaying(saved.lines, players)
    return table


def redact(body: str, person: int) -> str:
    """Erase a person from JSON that cannot be parsed, and harm nothing else in it."""
    name_and_locale = r'(,"(?:[^"\\]|\\.)*"){1,2}'
    return re.sub(rf"\[{person}{name_and_locale}", f'[{BLOTTED_OUT},""', body)
