"""What a line may mean for the castle."""

from collections.abc import Iterator

from bot.games.lashtan.auctions.reader import doubts, likelihood
from bot.games.lashtan.auctions.reader.clauses import Clause, Line
from bot.games.lashtan.auctions.reader.kinds import (
    AGREEING,
    LEAVING,
    OBJECTING,
    PRICE_VERBS,
    PRICES,
    REFUSING,
    SIGNING,
    Kind,
    Token,
)
from bot.games.lashtan.auctions.reader.reading import Guess, Scene, Strength
from bot.messages.auction_presenter import Manner
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import Agree, Bid, PassCastle
from portside.games.lashtan.terms import MAX_SEASONS, StandingBid
from portside.games.seats import Seat

TERMS = range(1, MAX_SEASONS + 1)

_FIGURES = PRICES | {Kind.TERM}
_OWN_BID = {Kind.PAY, Kind.GIVE, Kind.TAKE}
# With these, someone who is not the bidder names the price at which they would agree.
_DEMANDS = {Kind.ASK, Kind.REQUEST, Kind.DEAL, Kind.ASSENT, Kind.YOURS, Kind.BELOW}


def guesses(line: Line, scene: Scene, seat: Seat, manner: Manner) -> list[Guess]:
    line = _with_terms_marked(line)
    bid = scene.state.castle_auction.bid
    found = list(_bidding(line, scene, seat, manner))
    if bid and bid.bidder == seat:
        return [*found, *_as_bidder(line, scene, bid)]
    # Someone who has refused the bid may think that it has been raised since.
    knows_terms = scene.awaits(seat, None) or bool(line.prices) or manner == Manner.COMMAND
    return [*found, *_answering(line, bid, knows_terms)]


def _with_terms_marked(line: Line) -> Line:
    """The 2 in "20 for 2" is the term, and "20 goods, 2 seasons" is one clause."""
    clauses: list[Clause] = []
    for clause in line.clauses:
        if clauses and _complete_each_other(clauses[-1], clause):
            clause = Clause([*clauses.pop().tokens, *clause.tokens], clause.asked)
        if len(clause.prices) > 1 and Kind.TERM not in clause.kinds:
            clause = Clause([_as_term(token) for token in clause.tokens], clause.asked)
        clauses.append(clause)
    return Line(clauses)


def _complete_each_other(first: Clause, second: Clause) -> bool:
    halves = {(bool(clause.prices), Kind.TERM in clause.kinds) for clause in (first, second)}
    return halves == {(True, False), (False, True)} and not first.asked


def _as_term(token: Token) -> Token:
    is_term = token.kind == Kind.NUMBER and token.value in TERMS
    return token._replace(kind=Kind.TERM) if is_term else token


def _bidding(line: Line, scene: Scene, seat: Seat, manner: Manner) -> Iterator[Guess]:
    bid = scene.state.castle_auction.bid
    is_bidder = bid is not None and bid.bidder == seat
    for clause in reversed(line.having(PRICES)):
        named = clause.values(Kind.TERM) or line.values(Kind.TERM)[-1:]
        terms = named or sorted(TERMS, key=lambda term: not bid or term != bid.seasons)
        plain = _is_plain(line, clause, bid, seat, manner) and (bool(named) or is_bidder)
        likely = likelihood.may_name_price(line, clause)
        if bid and not is_bidder:
            has_own_verb = bool(clause.kinds & _OWN_BID)
            doubtful = {Kind.DEAL} if has_own_verb else SIGNING | PRICE_VERBS | {Kind.ASSENT}
            plain = plain and not (line.kinds & doubtful or _ends_in_yes(clause))
            likely = likely and (has_own_verb or not line.kinds & _DEMANDS)
        for amount in reversed(_amounts(clause)):
            for term in terms:
                if Kind.EACH in clause.kinds:
                    yield Guess(Bid(amount * term, term), Strength.of(False, likely))
                    yield Guess(Bid(amount * len(scene.state.seats), term))
                if bid and Kind.ABOVE in clause.kinds:
                    yield Guess(Bid(bid.amount + amount, term))
                if not bid or (amount, term) != (bid.amount, bid.seasons):
                    yield Guess(Bid(amount, term), Strength.of(plain and term == terms[0], likely))


def _ends_in_yes(clause: Clause) -> bool:
    return clause.tokens[-1].kind == Kind.YES


def _amounts(clause: Clause) -> list[int]:
    prices = (price for price in clause.prices if price.kind != Kind.PERCENTAGE)
    return [price.value for price in prices if price.value is not None]


def _is_plain(
    line: Line, clause: Clause, bid: StandingBid | None, seat: Seat, manner: Manner
) -> bool:
    if len(clause.prices) > 1 or len(clause.values(Kind.TERM)) > 1:
        return False
    if line.after(clause).kinds & _FIGURES or not _only_repeats(line.before(clause), bid):
        return False
    if not doubts.names_price(line, clause) or clause.players or line.before(clause).players:
        return False
    if clause.kinds & _OWN_BID:
        return True
    if bid and bid.bidder != seat and _amounts(clause) == [bid.amount]:
        return False
    if Kind.TERM not in clause.kinds:
        is_raise = bid is not None and _amounts(clause) > [bid.amount]
        return (is_raise or manner != Manner.OVERHEARD) and doubts.is_understood(line)
    return manner != Manner.OVERHEARD or doubts.is_understood(line)


def _only_repeats(line: Line, bid: StandingBid | None) -> bool:
    amounts = {price.value for price in line.prices}
    terms = set(line.values(Kind.TERM))
    return amounts <= {bid and bid.amount} and terms <= {bid and bid.seasons}


def _answering(line: Line, bid: StandingBid | None, knows_terms: bool) -> Iterator[Guess]:
    if bid and line.kinds & AGREEING:
        plain = knows_terms and _only_repeats(line, bid) and doubts.signs(line, {Kind.DEAL})
        plain = plain and not line.before(line.having({Kind.DEAL})[0]).players
        plain = plain and set(line.players) <= {bid.bidder}
        closing = {Kind.DEAL, Kind.ASSENT, Kind.YOURS}
        likely = _only_repeats(line, bid) and likelihood.may_close(line, closing)
        yield Guess(Agree(bid.amount, bid.seasons), Strength.of(plain, likely))
    if line.kinds & (REFUSING | OBJECTING):
        words = LEAVING | {Kind.VETO} if bid else LEAVING
        likely = likelihood.may_close(line, words | {Kind.RELUCTANCE})
        yield Guess(PassCastle(), Strength.of(doubts.leaves(line, words), likely))


def _as_bidder(line: Line, scene: Scene, bid: StandingBid) -> Iterator[Guess]:
    """The bidder's "deal" meets the price that was named, and their "no" withdraws nothing."""
    price = answers_owed.price_to_meet(scene.state, scene.talk)
    if price and line.kinds & AGREEING and not line.prices:
        strength = Strength.of(
            doubts.signs(line, {Kind.DEAL}), likelihood.may_close(line, {Kind.DEAL})
        )
        yield Guess(price, strength)
    if line.kinds & (REFUSING | {Kind.FINAL}):
        words = {Kind.PASS, Kind.QUIT}
        strength = Strength.of(doubts.leaves(line, words), likelihood.may_close(line, words))
        yield Guess(PassCastle(), strength)
