"""A computer's answer in an auction, and the remark that goes with it."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from portside.games.auction_log import Remark, Said, Talk
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import (
    Accept,
    Agree,
    Ask,
    Bid,
    CastleAction,
    Offer,
    ShipAction,
    Take,
)
from portside.games.seats import Seat
from portside.opponents.lashtan.characters import character_of

WORDINGS = 3  # Each character has this many ways of saying each thing.


class Mood(StrEnum):
    OFFER = "offer"
    RAISE = "raise"
    ASK = "ask"
    CONCEDE = "concede"
    FIRM = "firm"
    DEAL = "deal"
    PRICE = "price"  # It refuses, but names a price.
    NO = "no"


class Reason(StrEnum):
    """Why a computer refuses, or will not move. It never bluffs about a limit."""

    LOWEST_RENT = "lowest-rent"
    HIGHEST_RENT = "highest-rent"
    RAISE_FIRST = "raise-first"
    LOWER_FIRST = "lower-first"
    NO_OFFERS = "no-offers"
    OFFERS_TOO_LOW = "offers-too-low"
    NO_RENT_WILL_DO = "no-rent-will-do"
    NO_GAIN = "no-gain"
    BID_TOO_LOW = "bid-too-low"
    TERM_WILL_NOT_DO = "term-will-not-do"
    NO_BID_WILL_DO = "no-bid-will-do"
    NO_BID_TO_MAKE = "no-bid-to-make"
    HIGHEST_BID = "highest-bid"


class Answer(NamedTuple):
    action: ShipAction | CastleAction
    reason: Reason | None = None
    price: Bid | None = None  # It would agree to this bid instead.
    meanwhile: Offer | Ask | None = None  # It says this while it may not close the deal.


def with_remark(answer: Answer, seat: Seat, talk: Talk, season: int, salt: int) -> Said:
    """A seat takes its wordings in turn, so it does not say the same thing twice running."""
    mood = _mood(answer, seat, talk)
    times = sum(s.seat == seat and s.remark is not None and s.remark.mood == mood for s in talk)
    first = Random(f"wording {salt} {seat.name} {mood}").randrange(WORDINGS)
    remark = Remark(
        character=character_of(seat, salt),
        mood=mood,
        wording=(first + season + times) % WORDINGS + 1,
        reason=answer.reason,
        price=str(answer.price) if answer.price else None,
    )
    return Said(seat, answer.action, remark)


def _mood(answer: Answer, seat: Seat, talk: Talk) -> Mood:
    action = answer.action
    if isinstance(action, Accept | Take | Agree):
        return Mood.DEAL
    if not isinstance(action, Offer | Ask | Bid):
        return Mood.PRICE if answer.price else Mood.NO
    about = answers_owed.about(answers_owed.subject_of(action), talk)
    earlier = [s.action for s in about if s.seat == seat and type(s.action) is type(action)]
    if not earlier:
        return Mood.ASK if isinstance(action, Ask) else Mood.OFFER
    if earlier[-1] == action:
        return Mood.FIRM
    return Mood.CONCEDE if isinstance(action, Ask) else Mood.RAISE
