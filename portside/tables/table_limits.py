"""How many of a server's tables one person may take up, so that there is room for the others."""

from collections.abc import Sequence
from typing import NamedTuple

from portside.games.refusals import Refusal
from portside.tables import guests
from portside.tables.table import Table

MAX_LOBBIES = 3
MAX_GAMES = 25


class TableLink(NamedTuple):
    channel: int


class TooManyLobbies(Refusal):
    tables: tuple[TableLink, ...]


class TooManyGames(Refusal):
    tables: tuple[TableLink, ...]


def check(new: Table, theirs: Sequence[Table]) -> None:
    """`theirs` are the open tables at which its opener sits. A tournament's do not count."""
    here = [table for table in theirs if table.server == new.server and not table.setup.tournament]
    games = [table for table in here if table.started]
    if len(games) >= MAX_GAMES:
        raise TooManyGames(_links(games[:MAX_GAMES]))
    opener = guests.opener(new).id
    lobbies = [table for table in here if not table.started and guests.opener(table).id == opener]
    if len(lobbies) >= MAX_LOBBIES and not new.started:
        raise TooManyLobbies(_links(lobbies[:MAX_GAMES]))


def _links(tables: Sequence[Table]) -> tuple[TableLink, ...]:
    return tuple(TableLink(table.channel) for table in tables)
