"""What a line may mean for someone else's ship: an offer, taking it, or a pass."""

from collections.abc import Iterator

from bot.games.lashtan.auctions.reader import doubts, likelihood, rents
from bot.games.lashtan.auctions.reader.clauses import Clause
from bot.games.lashtan.auctions.reader.kinds import (
    AGREEING,
    LEAVING,
    OBJECTING,
    PRICES,
    REFUSING,
    Kind,
)
from bot.games.lashtan.auctions.reader.reading import Guess, Strength
from bot.games.lashtan.auctions.reader.speaker import Speaker
from portside.games.lashtan.actions import Offer, PassShip, Take
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.terms import Rent


class Bidder(Speaker):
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
            is_echo = rent in self.lot.offers.values()
            yield offer.at_most(Strength.POSSIBLE if is_echo else Strength.LIKELY)

    def _meeting(self, asking: Rent, rent: Rent, clause: Clause, offer: Guess) -> Iterator[Guess]:
        """An explicit offer at or above the ask takes the ship at the ask."""
        explicit = doubts.closes(self.line, {Kind.PAY, Kind.GIVE}, AGREEING | PRICES)
        plain = offer.strength == Strength.PLAIN and explicit and rent.percent == asking.percent
        meant = bool(clause.kinds & (AGREEING | {Kind.PAY, Kind.GIVE}))
        likely = meant and likelihood.may_close(self.line, PRICES)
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
        likely = likelihood.may_close(self.line, words | {Kind.ASSENT})
        yield Guess(Take(self.ship, asking), Strength.of(plain, likely))

    def _passing(self) -> Iterator[Guess]:
        if self.line.kinds & (REFUSING | {Kind.YOURS}):
            plain = doubts.leaves(self.line, LEAVING)
            likely = likelihood.may_close(self.line, LEAVING | {Kind.RELUCTANCE})
            yield Guess(PassShip(self.ship), Strength.of(plain, likely))

    @property
    def _owns_none(self) -> bool:
        return all(ship.owner != self.seat for ship in self.scene.state.lots)

    def _leads(self, rent: Rent) -> bool:
        return all(in_goods(rent) > in_goods(other) for other in self.lot.offers.values())

    def _speaks_for_self(self, clause: Clause) -> bool:
        """A line like "Sara, offer 50%" is advice."""
        return {*self.line.before(clause).players, *clause.players} <= {self.ship.owner}

    def _addresses_owner(self, words: set[Kind]) -> bool:
        """A name may follow the closing word. Before it, as in "Reza, accept", it may urge him."""
        tokens = [token for clause in self.line.clauses for token in clause.tokens]
        first = next(token for token in tokens if token.kind in {*words, Kind.PLAYER})
        return first.kind in words and set(self.line.players) <= {self.ship.owner}
