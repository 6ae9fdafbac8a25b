"""What is typed into a command or a form. It goes through the same reader as chat."""

import re
from collections.abc import Sequence
from itertools import product

from bot.games.lashtan.auctions import next_steps, parsing
from bot.games.lashtan.auctions.reader import clauses, rents
from bot.games.lashtan.auctions.reader.bidder import Bidder
from bot.games.lashtan.auctions.reader.clauses import Line
from bot.games.lashtan.auctions.reader.kinds import Kind, Token
from bot.games.lashtan.auctions.reader.names import names_of
from bot.games.lashtan.auctions.reader.owner import Owner
from bot.games.lashtan.auctions.reader.reading import Scene, Strength
from bot.games.lashtan.auctions.reader.tokens import tokens
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.vocabulary import simplify
from bot.messages.auction_presenter import Manner, Name
from bot.messages.unclear import Unclear
from portside.games.lashtan.actions import Accept, Action, Bid, Offer, Take
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.refusals import RentOutOfRange, SeasonsOutOfRange
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import Lot, Rent
from portside.games.refusals import Refusal

_DIGITS = re.compile(r"\d+")
# The labels of suggestions, with the numbers in each. The first is the value.
_LABELS = {
    "lashtan-amount": ("amount", "share"),
    "lashtan-term": ("seasons", "least", "most", "last"),
    "lashtan-term-too-dear": ("seasons",),
}


class NothingToTake(Refusal):
    pass


class NothingToAccept(Refusal):
    pass


def naming_rent(view: View, text: str, ship: str | None, ask: bool) -> Action:
    seat = parsing.seat_of(view)
    line = _parse(view, text, verbs=[Token(Kind.ASK if ask else Kind.PAY)])
    meant = _ships(view, line, ship, mine=ask)
    scene = Scene(view.board, (), 0)
    side = Owner if ask else Bidder
    found = [g for each in meant for g in side(line, scene, seat, each, Manner.COMMAND).guesses()]
    if not line.prices:
        raise RentOutOfRange
    plain = [guess.action for guess in found if guess.strength == Strength.PLAIN]
    if len(meant) == len(plain) == 1:
        return plain[0]
    guesses = next_steps.legal_among(view.board, seat, [guess.action for guess in found])
    raise Unclear(guesses) if guesses else RentOutOfRange()


def deal(view: View, text: str, ship: str | None, mine: bool, names: tuple[Name, ...]) -> Action:
    """Terms that are not named are shown first, since nobody signs what they have not seen."""
    line = _parse(view, text, names)
    meant = _ships(view, line, ship, mine)
    named = [each for candidate in meant for each in _named_deals(view, line, candidate)]
    standing = [a for a in legal_actions(view) if isinstance(a, Accept | Take) and a.ship in meant]
    if len(fitting := [each for each in named if each in standing] or named) == 1:
        return fitting[0]
    if text.strip() and not (line.prices or line.players or line.ships):
        raise RentOutOfRange
    theirs = [a for a in standing if isinstance(a, Take) or set(line.players) <= {a.tenant}]
    if not theirs:
        raise NothingToAccept() if mine else NothingToTake()
    raise Unclear(theirs[: next_steps.MOST_GUESSES])


def bid(view: View, amount: str, seasons: str) -> Action:
    check_phase(view.board, Phase.CASTLE)
    if (term := number(seasons)) is None:
        raise SeasonsOutOfRange
    # What is no number is out of range, and the rules then give the range that would do.
    return Bid(number(amount) or 0, term)


def number(text: str) -> int | None:
    """An amount or a term for the castle. Discord may send a suggestion's label for its value."""
    match [token for token in tokens(text, names_of(())) if token.kind != Kind.FILLER]:
        case [Token(Kind.NUMBER | Kind.GOODS_AMOUNT | Kind.TERM | Kind.LINK, value)]:
            return value
    numbers = [int(digits) for digits in _DIGITS.findall(simplify(text))]
    for code, (key, names) in product(LANGUAGES, _LABELS.items()):
        if len(names) == len(numbers):
            label = Words(language(code))(key, **dict(zip(names, numbers, strict=True)))
            if simplify(label).split() == simplify(text).split():
                return numbers[0]
    return None


def rents_in(text: str) -> list[Rent]:
    """All that a price may mean, for suggestions."""
    prices = clauses.split(tokens(text, names_of(()))).prices
    found = [rent for price in prices for rent in rents.meanings(price, Lot(None, {}, frozenset()))]
    bare = [Rent(price.value or 0, percent=True) for price in prices if price.kind == Kind.NUMBER]
    return list(dict.fromkeys([*found, *bare]))


def _parse(
    view: View, text: str, names: tuple[Name, ...] = (), verbs: Sequence[Token] = ()
) -> Line:
    known = names_of(names or (Name(""),) * len(view.board.seats))
    return clauses.split([*verbs, *tokens(text, known)])


def _ships(view: View, line: Line, option: str | None, mine: bool) -> list[Ship]:
    """Those that the text and the ship's own option leave possible."""
    named = [*line.ships, *(parsing.ships_meant(view, option, mine) if option else ())]
    found = list(dict.fromkeys(named)) or parsing.open_ships(view, mine)
    return [parsing.check_side(view, ship, mine) for ship in found]


def _named_deals(view: View, line: Line, ship: Ship) -> list[Action]:
    if len(line.prices) != 1:
        return []
    lot = view.board.lots[ship]
    named = rents.meanings(line.prices[0], lot)
    if ship.owner == view.seat:
        tenants = line.players or [seat for seat, rent in lot.offers.items() if rent in named]
        return [Accept(ship, tenant, rent) for tenant in tenants for rent in named]
    taken = [next_steps.at_best(view.board, Offer(ship, rent)) for rent in named]
    if len(named) == 1 and isinstance(taken[0], Take):
        return taken
    return [Take(ship, rent) for rent in named]
