"""The winners' ships come home at sunset, over the standings."""

from PIL import Image

from portside.games.lashtan.rules import places
from portside.games.lashtan.state import State
from renderers import seat_plates
from renderers.canvas import BOLD, WIDTH, Canvas, centred_row
from renderers.colours import SEAT_COLOURS

BAR = (184, 660)  # The fullest chest's bar begins and ends here.


def draw(board: State) -> Image.Image:
    canvas = Canvas(scene="sunset")
    ranks = places(board)
    winners = [seat for seat in board.seats if ranks[seat] == 1]
    for seat, x in zip(winners, centred_row(len(winners), WIDTH / 2, 204), strict=True):
        canvas.stamp(f"flagship-{seat.name}", x, 400)
        canvas.stamp("large-crown", x - 26, 250)
    most = max(1, *map(board.wealth, board.seats))
    for seat, y in seat_plates.rank(canvas, ranks):
        end = BAR[0] + (BAR[1] - BAR[0]) * board.wealth(seat) // most
        canvas.stamp(f"dhow-{seat.name}", 130, y)
        canvas.fill(SEAT_COLOURS[seat], BAR[0], y - 16, end, y + 16)
        canvas.stamp("chest", end + 14, y)
        canvas.write(board.wealth(seat), 758, y, BOLD)
    return canvas.image
