"""Labelled lines of haggling: the situations in which they are said, and what comes of each."""

import json
from enum import StrEnum
from pathlib import Path

from bot.games.lashtan.auctions import buttons, next_steps, questions
from bot.games.lashtan.auctions.reader.read import parse, read
from bot.games.lashtan.auctions.reader.reading import Replied, Scene, Situation
from bot.i18n.catalogue import Words, language
from bot.messages.auction_presenter import Conversation, Manner, Moment, Name
from bot.messages.unclear import Unclear
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import read as read_action
from portside.games.lashtan.state import View
from portside.games.seats import Seat
from tests.portside.games.auction_positions import after, castle_auction, ship_auction

LINES = Path(__file__).with_name("lines.jsonl")

NAMES = (Name("Deniz", 11), Name("Reza", 22), Name("Sara", 33))
SHIP = ship_auction(28, 20, 28)  # Reza's B3 is empty.
CASTLE = castle_auction(60, 60, 60)

# Who speaks, and what has been said so far.
SITUATIONS = {
    "open": ("A", SHIP),
    "asked": ("A", SHIP, "A offer B3 35%", "B ask B3 60%"),
    "rival": ("A", SHIP, "C offer B3 40%"),
    "own0": ("B", SHIP),
    "own1": ("B", SHIP, "A offer B3 40%", "C pass B3"),
    "own2": ("B", SHIP, "A offer B3 40%", "C offer B3 45%"),
    "c0": ("A", CASTLE),
    "c1": ("A", CASTLE, "C bid 20 2"),
}


class Outcome(StrEnum):
    AT_ONCE = "acts at once"
    FIRST_BUTTON = "the first button"
    OTHER_BUTTON = "another button"
    MISSED = "more than one tap"
    ASKED = "talk, and brings buttons"
    LEFT_ALONE = "left alone"
    WRONG = "wrong act"


def load(path):
    return [json.loads(row) for row in Path(path).read_text(encoding="utf-8").splitlines() if row]


def situation(seat, state, *said, ago=30, **how):
    """The things that were said came a second apart, and the last was `ago` seconds ago."""
    scenes = [Scene(*after(state, *said[:n]), ago + len(said) - n) for n in range(len(said) + 1)]
    names = (*NAMES, Name("Kit", 44))[: len(state.seats)]
    return Situation(Seat[seat], names, scenes, **how)


def reading(text, situation):
    return read(parse(text, situation.names), situation)


def outcome(row, overheard):
    said = situation(*SITUATIONS[row["situation"]])
    state, talk, _ = said.scenes[-1]
    (subject,) = answers_owed.subjects(state)
    said = (
        said._replace(manner=Manner.OVERHEARD)
        if overheard
        else said._replace(replied=Replied([subject]))
    )
    found = reading(row["line"], said)
    wanted = meant(row["meant"], state, subject)
    if found is None:
        return Outcome.LEFT_ALONE
    if found.actions:
        return Outcome.AT_ONCE if list(found.actions) == [wanted] else Outcome.WRONG
    if wanted is None:
        return Outcome.ASKED
    followed = Conversation(said.seat, said.names, [Moment(View(said.seat, state), talk, 0)])
    asked = questions.choices(followed, Unclear(found.guesses), Words(language("en")))
    codes = [button.code for button in asked.controls]
    if (code := buttons.code(said.seat, wanted)) not in codes:
        return Outcome.MISSED
    return Outcome.FIRST_BUTTON if code == codes[0] else Outcome.OTHER_BUTTON


def meant(label, state, ship):
    match label.split():
        case ["none"]:
            return None
        case ["take"]:
            label = f"take {ship} {state.lots[ship].asking}"
        case ["accept", name]:
            tenant = Seat([known.shown for known in NAMES].index(name))
            label = f"accept {ship} {tenant.name} {state.lots[ship].offers[tenant]}"
        case ["agree"]:
            label = "agree {1} {2}".format(*state.castle_auction.bid)
        case [verb, *rent] if ship is not None:
            label = " ".join([verb, str(ship), *rent])
    return next_steps.at_best(state, read_action(label))
