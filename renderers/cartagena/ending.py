"""The winning crew sails away, over the standings."""

from PIL import Image

from portside.games.cartagena.rules import places
from portside.games.cartagena.tunnel import BOAT, CREW
from portside.games.cartagena.view import View
from renderers import seat_plates
from renderers.canvas import BOLD, WIDTH, Canvas, centred_row

DECK = 366


def draw(view: View) -> Image.Image:
    canvas = Canvas(scene="escape")
    lines = seat_plates.rank(canvas, places(view.pirates))
    winner = lines[0][0].name
    canvas.stamp(f"ensign-{winner}", WIDTH / 2, 170)
    for x in centred_row(CREW, WIDTH / 2, 92):
        canvas.stamp(f"hero-{winner}", x, DECK - 50)
    for seat, y in lines:
        crew = view.pirates[seat]
        canvas.stamp(f"pirate-{seat.name}", 130, y)
        for space, x in zip(crew[::-1], centred_row(CREW, 412, 78), strict=True):
            canvas.stamp("aboard" if space == BOAT else "ashore", x, y)
            if space != BOAT:
                canvas.write(space, x, y)
        canvas.write(f"{crew.count(BOAT)}/{CREW}", 736, y, BOLD)
    return canvas.image
