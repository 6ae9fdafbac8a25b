"""One person's buttons. Each names its ship and its terms, and is good for that seat alone."""

from collections.abc import Sequence

from bot.games.lashtan.auctions import next_steps
from bot.i18n.catalogue import Words
from bot.messages.message import BUTTONS_IN_A_ROW, Button, Choice, Select
from portside.games.auction_log import Talk
from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Ask,
    Bid,
    Decline,
    Offer,
    PassShip,
    Take,
)
from portside.games.lashtan.answers_owed import Subject
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.seats import Seat

CHOICES = "choices"
PASS_ON_THE_REST = "pass-all"


def for_subject(
    state: State,
    talk: Talk,
    seat: Seat,
    subject: Subject,
    say: Words,
    guesses: Sequence[Action] = (),
) -> list[Button]:
    """One row, with what is not among the guesses. A price that was guessed needs no suggestion."""
    steps = [step for step in next_steps.of(state, talk, seat, subject) if step not in guesses]
    ways_out = [
        step for step in steps if not isinstance(step, Take | Accept | Agree | Offer | Ask | Bid)
    ]
    if any(isinstance(guess, Offer | Ask | Bid) for guess in guesses):
        steps = [step for step in steps if not isinstance(step, Offer | Ask | Bid)]
    first = [step for step in steps if step not in ways_out][: BUTTONS_IN_A_ROW - 2]
    found = [
        *(button(state, seat, step, say) for step in first),
        *_other_price(state, seat, subject, say),
        *(button(state, seat, step, say) for step in ways_out),
    ]
    return [each._replace(row=subject) for each in found]


def button(state: State, seat: Seat, action: Action, say: Words) -> Button:
    label = _label(state, seat, action, say.naming(()).plain)
    if isinstance(action, Take | Accept | Agree):
        return Button(label, code(seat, action), "success")
    return Button(
        label,
        code(seat, action),
        "primary" if isinstance(action, Offer | Ask | Bid) else "secondary",
    )


def other_ships(seat: Seat, ships: Sequence[Ship], say: Words) -> list[Select]:
    options = [Choice(ship.name, code(seat, f"{CHOICES} {ship}")) for ship in ships]
    return [Select(say("auction-button.other-ship"), CHOICES, options)] if ships else []


def code(seat: Seat, meaning: object) -> str:
    return f"{seat.name} {meaning}"


def split_code(whole: str) -> tuple[Seat | None, str]:
    """The seat whose button it is, if it is anyone's, and what it means."""
    first, _, rest = whole.partition(" ")
    return (Seat[first], rest) if first in Seat.__members__ else (None, whole)


def _other_price(state: State, seat: Seat, subject: Subject, say: Words) -> list[Button]:
    if subject is None:
        can_bid = castle_auction.amounts(state, seat, 1)  # No term costs less than one season.
        return [Button(say("auction-button.other-bid"), code(seat, "bid"))] if can_bid else []
    verb = "ask" if subject.owner == seat else "offer"
    return [Button(say("auction-button.other", ship=subject), code(seat, f"{verb} {subject}"))]


def _label(state: State, seat: Seat, action: Action, say: Words) -> str:
    match action:
        case Accept(ship, tenant, rent):
            return say("auction-button.accept", ship=ship, tenant=tenant, rent=rent)
        case Offer(ship, rent) | Ask(ship, rent) | Take(ship, rent):
            lot = state.lots[ship]
            own = lot.asking if ship.owner == seat else lot.offers.get(seat)
            stays = rent == own and not isinstance(action, Take)
            return say(f"auction-button.{'stay' if stays else action.verb}", ship=ship, rent=rent)
        case PassShip(ship) | Decline(ship):
            return say(f"auction-button.{action.verb}", ship=ship)
        case Bid(amount, seasons) | Agree(amount, seasons):
            share = amount // len(state.seats)
            return say(f"lashtan-castle-{action.verb}", amount=amount, seasons=seasons, share=share)
    bid = state.castle_auction.bid
    no = "no-bid" if bid is None else "withdraw" if bid.bidder == seat else "refuse"
    return say(f"auction-button.{no}")
