"""Where things are. The tunnel winds through a grid whose first and last three cells are the
fortress and the boat."""

from portside.games.cartagena.tunnel import BOAT
from renderers.canvas import Point

COLUMNS = range(63, 778, 119)
ROWS = range(61, 677, 123)
TILE = 108

_CELLS = [(x, y) for row, y in enumerate(ROWS) for x in COLUMNS[:: -1 if row % 2 else 1]]

# SPACES gives each space's cell. The tunnel begins at the fortress's gate.
SPACES: list[Point] = list(_CELLS[2 : BOAT + 3])
FORTRESS = (200, 50)
DECK = (200, 662)  # Pirates in the boat stand here.
BOAT_AREA = (0, ROWS[-1] - 62, 358, ROWS[-1] + 62)
