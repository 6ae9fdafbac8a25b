"""What an owner's lines and a bidder's have in common: the rents that they name for a ship."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.games.lashtan.auctions import next_steps
from bot.games.lashtan.auctions.reader import doubts, likelihood, rents
from bot.games.lashtan.auctions.reader.clauses import Clause, Line
from bot.games.lashtan.auctions.reader.kinds import (
    OBJECTING,
    PRICES,
    Kind,
    Token,
)
from bot.games.lashtan.auctions.reader.reading import Guess, Scene, Strength
from bot.messages.auction_presenter import Manner
from portside.games.lashtan.actions import Action, Ask, Offer
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.terms import MAX_PERCENT, Lot, Rent
from portside.games.seats import Seat

# A price outside these, with no verb, is more often a joke or a figure of speech.
USUAL_PERCENT = range(15, 86)
USUAL_GOODS = range(1, 13)


@dataclass(frozen=True)
class Speaker:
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
                    is_counter = clause.prices[0] not in (price, *self.new_prices)
                    likely = is_new and likelihood.may_name_price(self.line, clause, is_counter)
                    yield rent, clause, Strength.of(self._is_plain(clause, price), likely)

    def unnamed_rents(self) -> Iterator[Guess]:
        implied = list(rents.implied(self.line, self.lot, self.own))
        steps = {Kind.ABOVE, Kind.BELOW} if self.line.kinds & {Kind.PAY, Kind.GIVE} else set()
        likely = likelihood.may_close(self.line, {Kind.MIDDLE, Kind.MATCH, *steps})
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
