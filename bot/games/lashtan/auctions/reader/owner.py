"""What a line may mean for one's own ship: an ask, accepting an offer, or keeping it empty."""

from collections.abc import Iterator

from bot.games.lashtan.auctions import next_steps
from bot.games.lashtan.auctions.reader import doubts, likelihood, rents
from bot.games.lashtan.auctions.reader.clauses import Clause, Line
from bot.games.lashtan.auctions.reader.kinds import (
    AGREEING,
    OBJECTING,
    REFUSING,
    SIGNING,
    Kind,
)
from bot.games.lashtan.auctions.reader.reading import Guess, Strength
from bot.games.lashtan.auctions.reader.speaker import Speaker
from bot.messages.auction_presenter import Manner
from portside.games.lashtan.actions import Accept, Ask, Decline
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.terms import Rent


class Owner(Speaker):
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
        agrees = likelihood.may_close(self.line, AGREEING)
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
        likely = likelihood.may_close(line, words | {Kind.ASSENT})
        if likely or not line.kinds & (OBJECTING | REFUSING):
            yield from (Guess(d, Strength.of(plain, likely)) for d in fitting or self._deals())

    def _declining(self) -> Iterator[Guess]:
        """An owner's "no" or "no thanks" refuses an offer, and leaves the ship open."""
        line = self.line
        if Kind.KEEP in line.kinds:
            plain = doubts.closes(line, {Kind.KEEP}, REFUSING | {Kind.NO})
            yield Guess(
                Decline(self.ship), Strength.of(plain, likelihood.may_close(line, {Kind.KEEP}))
            )
        yield from self.counters()
        if line.kinds & REFUSING:
            yield Guess(Decline(self.ship))

    def _deals(self) -> list[Accept]:
        """First with whoever is named beside the closing word, and then the best first."""
        beside = Line(self.line.having(AGREEING | {Kind.GIVE})).players or self.line.players
        deals = next_steps.acceptable(self.ship, self.lot)
        return sorted(deals, key=lambda deal: deal.tenant not in beside)
