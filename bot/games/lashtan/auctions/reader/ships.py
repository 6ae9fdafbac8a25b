"""What a line may mean for one ship, said by its owner or by a bidder."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.games.lashtan.auctions import next_steps
from bot.games.lashtan.auctions.reader import doubts, rents
from bot.games.lashtan.auctions.reader.clauses import Clause, Line
from bot.games.lashtan.auctions.reader.kinds import (
    AGREEING,
    LEAVING,
    OBJECTING,
    PRICES,
    REFUSING,
    SIGNING,
    Kind,
    Token,
)
from bot.games.lashtan.auctions.reader.reading import Guess, Scene, Strength
from bot.messages.auction_presenter import Manner
from portside.games.lashtan.actions import Accept, Action, Ask, Decline, Offer, PassShip, Take
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.terms import MAX_PERCENT, Lot, Rent
from portside.games.seats import Seat

# A price outside these, with no verb, is more often a joke or a figure of speech.
USUAL_PERCENT = range(15, 86)
USUAL_GOODS = range(1, 13)

_CLOSING_YES = SIGNING | {Kind.ASSENT}


@dataclass(frozen=True)
class _Speaker:
    """What an owner's lines and a bidder's have in common."""

    line: Line
    scene: Scene
    seat: Seat
    ship: Ship
    manner: Manner

    @property
    def lot(self) -> Lot:
        return self.scene.state.lots[self.ship]

    @property
    def own(self) -> Rent | None:
        return self.lot.asking if self.seat == self.ship.owner else self.lot.offers.get(self.seat)

    @property
    def is_awaited(self) -> bool:
        return self.scene.awaits(self.seat, self.ship)

    @property
    def new_prices(self) -> list[Token]:
        """Those that do not merely repeat what someone has said."""
        said = rents.standing(self.lot)
        return [p for p in self.line.prices if not set(rents.meanings(p, self.lot)) & set(said)]

    def proposal(self, rent: Rent) -> Action:
        return Ask(self.ship, rent) if self.seat == self.ship.owner else Offer(self.ship, rent)

    def named_rents(self) -> Iterator[tuple[Rent, Clause, Strength]]:
        """The last first, since a counter follows what it answers."""
        for clause in reversed(self.line.having(PRICES)):
            for price in reversed(clause.prices):
                for rent in rents.meanings(price, self.lot):
                    is_new = price in self.new_prices or rent == self.own
                    likely = is_new and doubts.may_name_price(self.line, clause)
                    yield rent, clause, Strength.of(self._is_plain(clause, price), likely)

    def unnamed_rents(self) -> Iterator[Guess]:
        implied = list(rents.implied(self.line, self.lot, self.own))
        steps = {Kind.ABOVE, Kind.BELOW} if self.line.kinds & {Kind.PAY, Kind.GIVE} else set()
        likely = doubts.may_close(self.line, {Kind.MIDDLE, Kind.MATCH, *steps})
        yield from (Guess(self.proposal(rent), Strength.of(False, likely)) for rent in implied)
        if self.own and Kind.FINAL in self.line.kinds and not self.line.prices:
            plain = doubts.closes(self.line, {Kind.FINAL}, {Kind.NO})
            yield Guess(self.proposal(self.own), Strength.of(plain, False))

    def counters(self) -> Iterator[Guess]:
        if self.line.kinds & (OBJECTING | {Kind.VETO, Kind.ABOVE, Kind.BELOW}):
            yield from map(Guess, next_steps.counters(self.scene.state, self.seat, self.ship)[:1])

    def is_usual(self, rent: Rent, clause: Clause) -> bool:
        if self.manner == Manner.COMMAND:
            return True
        if doubts.has_verb(clause):
            return rent != Rent(MAX_PERCENT, percent=True)
        return rent.amount in (USUAL_PERCENT if rent.percent else USUAL_GOODS)

    def _is_plain(self, clause: Clause, price: Token) -> bool:
        line = self.line
        if len(clause.prices) > 1 or line.after(clause).prices or Kind.TERM in line.kinds:
            return False
        if any(earlier in self.new_prices for earlier in line.before(clause).prices):
            return False
        if len(rents.meanings(price, self.lot)) > 1 or not doubts.names_price(line, clause):
            return False
        if doubts.has_verb(clause):
            return True
        if self.manner != Manner.OVERHEARD:
            return price.kind != Kind.NUMBER or doubts.is_understood(line)
        # Among friends a lone number may count anything, unless it answers a percentage.
        answers = self.is_awaited and any(rent.percent for rent in rents.standing(self.lot))
        has_unit = price.kind != Kind.NUMBER or (
            answers and rents.meanings(price, self.lot)[0].percent
        )
        return has_unit and doubts.is_understood(line)


class _Bidder(_Speaker):
    def guesses(self) -> Iterator[Guess]:
        yield from self.unnamed_rents()
        for rent, clause, strength in self.named_rents():
            yield from self._offering(rent, clause, strength)
        yield from self._taking()
        yield from self._passing()
        yield from self.counters()

    def _offering(self, rent: Rent, clause: Clause, strength: Strength) -> Iterator[Guess]:
        offer = Guess(Offer(self.ship, rent), strength)
        if Kind.ASK in clause.kinds or (doubts.states_limit(clause) and Kind.BELOW in clause.kinds):
            offer = offer.at_most(Strength.LIKELY if self._owns_none else Strength.POSSIBLE)
        if not self._speaks_for_self(clause) or not self.is_usual(rent, clause):
            offer = offer.at_most(Strength.LIKELY)
        asking = self.lot.asking
        if asking and rent.in_range and in_goods(rent) >= in_goods(asking):
            yield from self._meeting(asking, rent, clause, offer)
        elif doubts.has_verb(clause) or rent == self.own or self._leads(rent):
            yield offer
        else:
            yield offer.at_most(
                Strength.LIKELY if rent not in self.lot.offers.values() else Strength.POSSIBLE
            )

    def _meeting(self, asking: Rent, rent: Rent, clause: Clause, offer: Guess) -> Iterator[Guess]:
        """An explicit offer at or above the ask takes the ship at the ask."""
        explicit = doubts.closes(self.line, {Kind.PAY, Kind.GIVE}, AGREEING | PRICES)
        plain = offer.strength == Strength.PLAIN and explicit and rent.percent == asking.percent
        meant = bool(clause.kinds & (AGREEING | {Kind.PAY, Kind.GIVE}))
        likely = meant and doubts.may_close(self.line, PRICES)
        if rent.percent != asking.percent:
            yield offer.at_most(Strength.LIKELY)
        if meant or not self.line.kinds & OBJECTING:
            yield Guess(Take(self.ship, asking), Strength.of(plain, likely))

    def _taking(self) -> Iterator[Guess]:
        asking = self.lot.asking
        if asking is None or not self.line.kinds & AGREEING:
            return
        named = [rents.meanings(price, self.lot) for price in self.line.prices]
        # Someone who has just countered may think that it is their own price which was agreed.
        knows_terms = all(asking in each for each in named) and (bool(named) or self.is_awaited)
        words = {Kind.DEAL, Kind.TAKE}
        plain = knows_terms and doubts.signs(self.line, words) and self._addresses_owner(words)
        likely = doubts.may_close(self.line, words | {Kind.ASSENT})
        yield Guess(Take(self.ship, asking), Strength.of(plain, likely))

    def _passing(self) -> Iterator[Guess]:
        if self.line.kinds & (REFUSING | {Kind.YOURS}):
            plain = doubts.leaves(self.line, LEAVING)
            likely = doubts.may_close(self.line, LEAVING | {Kind.RELUCTANCE})
            yield Guess(PassShip(self.ship), Strength.of(plain, likely))

    @property
    def _owns_none(self) -> bool:
        return all(ship.owner != self.seat for ship in self.scene.state.lots)

    def _leads(self, rent: Rent) -> bool:
        return all(in_goods(rent) > in_goods(other) for other in self.lot.offers.values())

    def _speaks_for_self(self, clause: Clause) -> bool:
        """ "Sara, offer 50%" is advice."""
        return {*self.line.before(clause).players, *clause.players} <= {self.ship.owner}

    def _addresses_owner(self, words: set[Kind]) -> bool:
        """ "Deal, Reza" signs, but "Reza, accept" may urge him to."""
        tokens = [token for clause in self.line.clauses for token in clause.tokens]
        first = next(token for token in tokens if token.kind in {*words, Kind.PLAYER})
        return first.kind in words and set(self.line.players) <= {self.ship.owner}


class _Owner(_Speaker):
    def guesses(self) -> Iterator[Guess]:
        yield from self.unnamed_rents()
        for rent, clause, strength in self.named_rents():
            yield from self._asking(rent, clause, strength)
        yield from self._accepting()
        yield from self._declining()

    def _asking(self, rent: Rent, clause: Clause, strength: Strength) -> Iterator[Guess]:
        ask = Guess(Ask(self.ship, rent), strength)
        if self.manner == Manner.COMMAND:
            yield ask
            return
        if Kind.PAY in clause.kinds or (doubts.states_limit(clause) and Kind.ABOVE in clause.kinds):
            ask = ask.at_most(
                Strength.LIKELY if len(self.scene.state.lots) == 1 else Strength.POSSIBLE
            )
        if not self.is_usual(rent, clause) or self.seat in self.line.players:
            ask = ask.at_most(Strength.LIKELY)
        met = [deal for deal in self._deals() if in_goods(deal.rent) >= in_goods(rent)]
        if not met:
            yield ask
            return
        agrees = doubts.may_close(self.line, AGREEING)
        if agrees or not self.line.kinds & OBJECTING:
            met.sort(key=lambda deal: deal.rent != rent)
            yield Guess(met[0], Strength.of(False, agrees))
        if rent not in self.lot.offers.values():
            yield ask.at_most(Strength.LIKELY)

    def _accepting(self) -> Iterator[Guess]:
        line = self.line
        # "I give it" is only a deal with someone to give it to.
        words = SIGNING | {Kind.GIVE} if line.players else SIGNING
        if not line.kinds & (words | AGREEING | {Kind.PLAYER}) or self.new_prices:
            return
        named = [rents.meanings(price, self.lot) for price in line.prices]
        fitting = [
            deal
            for deal in self._deals()
            if set(line.players) <= {deal.tenant} and all(deal.rent in each for each in named)
        ]
        # Someone who has just countered may think that it is their own price which was agreed.
        knows_terms = bool(named) or self.is_awaited or self.manner == Manner.COMMAND
        plain = len(fitting) == 1 and knows_terms and doubts.signs(line, words)
        likely = doubts.may_close(line, words | _CLOSING_YES)
        if likely or not line.kinds & (OBJECTING | REFUSING):
            yield from (Guess(d, Strength.of(plain, likely)) for d in fitting or self._deals())

    def _declining(self) -> Iterator[Guess]:
        """ "No" and "no thanks" refuse an offer, and leave the ship open."""
        line = self.line
        if Kind.KEEP in line.kinds:
            plain = doubts.closes(line, {Kind.KEEP}, REFUSING | {Kind.NO})
            yield Guess(Decline(self.ship), Strength.of(plain, doubts.may_close(line, {Kind.KEEP})))
        yield from self.counters()
        if line.kinds & REFUSING:
            yield Guess(Decline(self.ship))

    def _deals(self) -> list[Accept]:
        """First with whoever is named beside the closing word, and then the best first."""
        beside = Line(self.line.having(AGREEING | {Kind.GIVE})).players or self.line.players
        deals = next_steps.acceptable(self.ship, self.lot)
        return sorted(deals, key=lambda deal: deal.tenant not in beside)


def guesses(line: Line, scene: Scene, seat: Seat, ship: Ship, manner: Manner) -> list[Guess]:
    side = _Owner if seat == ship.owner else _Bidder
    return list(side(line, scene, seat, ship, manner).guesses())
