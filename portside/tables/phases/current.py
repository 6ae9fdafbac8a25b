"""Which phase a table is in."""

from portside.tables.phases.auctions import Auctions
from portside.tables.phases.phase import Phase
from portside.tables.phases.turns import Turns
from portside.tables.table import Table

_TURNS = Turns()
_AUCTIONS = Auctions()


def phase_of(table: Table) -> Phase:
    return _AUCTIONS if table.in_auction else _TURNS
