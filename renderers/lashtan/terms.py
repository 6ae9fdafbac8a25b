"""What is asked, offered, bid and agreed."""

from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import CastleLease, Lease, StandingBid
from portside.games.seats import Seat
from renderers.canvas import BOLD, INKED, SMALL, Canvas, centred_row
from renderers.lashtan.layout import TAG_DROP, TOTAL_OFFSET


def lot(canvas: Canvas, board: State, ship: Ship, x: float, y: float) -> None:
    """The hold of a ship at auction has the others' answers, and its tag any asking rent."""
    terms = board.lots[ship]
    others = [seat for seat in board.seats if seat != ship.owner]
    pitch = 184 / len(others)
    for seat, place in zip(others, centred_row(len(others), x, pitch), strict=True):
        answer = str(terms.offers.get(seat, "×" if seat in terms.passed else "?"))
        canvas.stamp(f"chip-{seat.name}", place, y - 24)
        canvas.write(answer, place, y + 16, INKED if 21 * len(answer) < pitch else SMALL)
    canvas.stamp("at-auction", x + TOTAL_OFFSET[0], y + TOTAL_OFFSET[1])
    if terms.asking:
        canvas.stamp("price-tag", x, y + TAG_DROP)
        canvas.stamp(f"chip-{ship.owner.name}", x - 38, y + TAG_DROP)
        canvas.write(terms.asking, x + 28, y + TAG_DROP, INKED)


def bid(canvas: Canvas, standing: StandingBid | None, x: float, y: float) -> None:
    """Draw a banner with the bidder, the goods offered, and a sun for each season."""
    canvas.stamp("at-auction", x - 102, y - 68)
    if standing:
        y += 84
        canvas.stamp("banner", x, y)
        canvas.stamp(f"dhow-{standing.bidder.name}", x - 134, y)
        canvas.stamp("small-chest", x - 76, y)
        canvas.write(f"{standing.amount}→", x - 8, y, BOLD)
        _suns(canvas, standing.seasons, x + 100, y)


def answer(canvas: Canvas, board: State, seat: Seat, x: float, y: float) -> None:
    """What a seat has said to the bid for the castle."""
    auction = board.castle_auction
    if seat in auction.passed:
        canvas.stamp("passed", x, y)
    elif seat in auction.agreed:
        canvas.stamp("agreed", x, y)
    elif auction.bid and auction.bid.bidder == seat:
        canvas.write(f"{auction.bid.amount}→{auction.bid.seasons}", x, y, INKED)
    else:
        canvas.write("?", x, y, INKED)


def lease(canvas: Canvas, terms: Lease | CastleLease, x: float, y: float) -> None:
    y += TAG_DROP
    canvas.stamp("tag", x, y)
    canvas.stamp("padlock", x - 68, y)
    canvas.stamp(f"chip-{terms.tenant.name}", x - 33, y)
    if isinstance(terms, Lease):
        canvas.write(terms.rent, x + 34, y, INKED)
    else:
        _suns(canvas, terms.seasons, x + 36, y)


def _suns(canvas: Canvas, seasons: int, x: float, y: float) -> None:
    for place in centred_row(seasons, x, 34):
        canvas.stamp("sun", place, y)
