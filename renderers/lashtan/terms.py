"""What is asked, offered, bid and agreed."""

from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import CastleLease, Lease, StandingBid
from portside.games.seats import Seat
from renderers.canvas import BOLD, INKED, SMALL, Canvas, spread
from renderers.lashtan.layout import KEEL


def lot(canvas: Canvas, board: State, ship: Ship, x: float, y: float) -> None:
    """The hold of a ship at auction has the others' answers, and its tag the asking rent."""
    terms = board.lots[ship]
    others = [seat for seat in board.seats if seat != ship.owner]
    pitch = 184 / len(others)
    for seat, place in zip(others, spread(len(others), x, pitch), strict=True):
        answer = str(terms.offers.get(seat, "×" if seat in terms.passed else "?"))
        canvas.stamp(f"chip-{seat.name}", place, y - 24)
        canvas.write(answer, place, y + 16, INKED if 21 * len(answer) < pitch else SMALL)
    canvas.stamp("tag-lit", x, y + KEEL)
    canvas.stamp("small-gavel", x - 46, y + KEEL)
    canvas.write(terms.asking or "?", x + 20, y + KEEL, INKED)


def bid(canvas: Canvas, standing: StandingBid | None, x: float, y: float) -> None:
    """The castle's hold has the bid: so many goods for so many seasons."""
    canvas.stamp("tag-lit", x, y + KEEL)
    canvas.stamp("small-gavel", x - 24 * bool(standing), y + KEEL)
    if standing is None:
        canvas.write("?", x, y, BOLD)
        return
    canvas.stamp(f"chip-{standing.bidder.name}", x + 24, y + KEEL)
    canvas.stamp("small-chest", x - 42, y - 23)
    canvas.write(standing.amount, x - 42, y + 17, BOLD)
    canvas.stamp("sun", x + 42, y - 23)
    canvas.write(standing.seasons, x + 42, y + 17, BOLD)


def answer(canvas: Canvas, board: State, seat: Seat, x: float, y: float) -> None:
    """What a seat has said to the bid for the castle."""
    auction = board.castle_auction
    if seat in auction.passed:
        canvas.stamp("passed", x, y)
    elif seat in auction.agreed:
        canvas.stamp("agreed", x, y)
    elif auction.bid and auction.bid.bidder == seat:
        canvas.stamp("gavel", x, y)
    else:
        canvas.write("?", x, y, INKED)


def lease(canvas: Canvas, terms: Lease | CastleLease, x: float, y: float) -> None:
    y += KEEL
    canvas.stamp("tag", x, y)
    canvas.stamp("padlock", x - 68, y)
    canvas.stamp(f"chip-{terms.tenant.name}", x - 33, y)
    if isinstance(terms, Lease):
        canvas.write(terms.rent, x + 34, y, INKED)
    else:
        canvas.stamp("sun", x + 18, y)
        canvas.write(terms.seasons, x + 56, y, INKED)
