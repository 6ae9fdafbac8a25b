"""Where things are. The tunnel winds through a grid whose first and last three cells are the
fortress and the boat."""

from portside.games.cartagena.tunnel import BOAT
from renderers.canvas import Point

HEIGHT = 936
COLUMNS = range(84, 757, 112)
ROWS = range(156, 807, 130)

_CELLS = [(x, y) for row, y in enumerate(ROWS) for x in COLUMNS[:: -1 if row % 2 else 1]]

SPACES: list[Point] = [(178, 140), *_CELLS[3 : BOAT + 2], (172, 848)]
DECK = (742, 44)
