"""The state as the JSON that records and the database hold."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, Field

from portside.games.game import Position
from portside.games.lashtan import castle_auction
from portside.games.lashtan.goods import COLOURS, FIRST_CARGO, heap
from portside.games.lashtan.rules import places, waiting_for
from portside.games.lashtan.seasons import begin_if_ready, give_turn
from portside.games.lashtan.ships import FLEET, SHIPS, Ship
from portside.games.lashtan.state import CASTLE_SEASON, Options, Phase, State
from portside.games.lashtan.terms import (
    MAX_SEASONS,
    CastleAuction,
    CastleLease,
    Lease,
    Lot,
    Rent,
    StandingBid,
)
from portside.games.record_words import AnyCase, keyed, named
from portside.games.seats import Seat, letters

Pile = Annotated[str, Field(pattern=f"^[{COLOURS}]*$", max_length=200), AnyCase]
Seasons = Annotated[int, Field(ge=1, le=MAX_SEASONS)]


class WrittenLease(BaseModel, coerce_numbers_to_str=True):
    tenant: str
    rent: str


class WrittenCastleLease(BaseModel):
    tenant: str
    seasons: Seasons


class WrittenLot(BaseModel, coerce_numbers_to_str=True):
    asking: str | None = None
    offers: dict[str, str] = {}
    passed: list[str] = []


class WrittenBid(BaseModel):
    bidder: str
    amount: int
    seasons: Seasons


class WrittenPosition(BaseModel):
    season: int = Field(ge=1)
    phase: Annotated[Phase, AnyCase]
    ships: dict[str, Pile]
    chests: dict[str, Pile]
    castle: Pile = ""
    laid_up: list[str] = []
    leases: dict[str, WrittenLease] = {}
    castle_lease: WrittenCastleLease | None = None
    waiting_for: list[str]
    lots: dict[str, WrittenLot] = {}
    bid: WrittenBid | None = None
    agreed: list[str] = []
    passed: list[str] = []
    castle_took: int = Field(default=0, ge=0, le=200)
    last_tenants: list[str] = []


def position(state: State) -> Position:
    (bid, agreed, passed) = state.castle_auction
    lease = state.castle_lease
    winners = [s for s in state.seats if state.phase == Phase.OVER and places(state)[s] == 1]
    return {
        "season": state.season,
        "phase": state.phase.value,
        "ships": {SHIPS[index].name: cargo for index, cargo in enumerate(state.ships)},
        "chests": {seat.name: state.chests[seat] for seat in state.seats},
        "castle": state.castle,
        "laid_up": [ship.name for ship in sorted(state.laid_up)],
        "leases": {
            ship.name: {"tenant": tenant.name, "rent": str(rent)}
            for ship, (tenant, rent) in sorted(state.leases.items())
        },
        "castle_lease": lease and {"tenant": lease.tenant.name, "seasons": lease.seasons},
        "waiting_for": letters(waiting_for(state)),
        "winners": letters(winners),
        "lots": {
            ship.name: {
                "asking": lot.asking and str(lot.asking),
                "offers": {seat.name: str(rent) for seat, rent in sorted(lot.offers.items())},
                "passed": letters(sorted(lot.passed)),
            }
            for ship, lot in state.lots.items()
        },
        "bid": bid and {"bidder": bid.bidder.name, "amount": bid.amount, "seasons": bid.seasons},
        "agreed": letters(sorted(agreed)),
        "passed": letters(sorted(passed)),
        "castle_took": state.castle_took,
        "last_tenants": letters(sorted(state.last_tenants)),
    }


def restore(options: Options, players: int, seed: str, position: Position) -> State:
    written = WrittenPosition.model_validate(position)
    state = _Reader(players).state(options, written)
    _check_goods(state)
    _check_season(state)
    _check_ships(state)
    _check_bid(state)
    if state.phase == Phase.LEASE:
        return begin_if_ready(state)[0]
    return state if state.turn is None else give_turn(state, state.turn)[0]


class _Reader:
    """The reader turns names into seats and ships, and refuses those that are not in the game."""

    def __init__(self, players: int) -> None:
        self.players = players

    def state(self, options: Options, written: WrittenPosition) -> State:
        ships = tuple(map(heap, keyed(Ship, self.players * FLEET, written.ships, "ships")))
        leases = {
            self.ship(name): Lease(self.seat(lease.tenant), self.rent(lease.rent))
            for name, lease in written.leases.items()
        }
        laid_up = frozenset(map(self.ship, written.laid_up))
        lots = {self.ship(name): self.lot(lot) for name, lot in written.lots.items()}
        closed = {ship for ship in SHIPS[: len(ships)] if ships[ship]} | laid_up | leases.keys()
        at_auction = SHIPS[: len(ships)] if written.phase == Phase.LEASE else ()
        if written.phase == Phase.SOW and len(written.waiting_for) != 1:
            raise ValueError("waiting_for should name one seat")
        bid = written.bid
        lease = written.castle_lease
        return State(
            options,
            written.season,
            written.phase,
            ships,
            chests=tuple(map(heap, keyed(Seat, self.players, written.chests, "chests"))),
            castle=heap(written.castle),
            leases=leases,
            lots={
                s: lots.get(s, Lot(None, {}, frozenset())) for s in at_auction if s not in closed
            },
            laid_up=laid_up,
            turn=self.seat(written.waiting_for[0]) if written.phase == Phase.SOW else None,
            castle_auction=CastleAuction(
                StandingBid(self.seat(bid.bidder), bid.amount, bid.seasons) if bid else None,
                self.seats(written.agreed),
                self.seats(written.passed),
            ),
            castle_lease=CastleLease(self.seat(lease.tenant), lease.seasons) if lease else None,
            castle_took=written.castle_took,
            last_tenants=self.seats(written.last_tenants),
        )

    def lot(self, lot: WrittenLot) -> Lot:
        offers = {self.seat(name): self.rent(rent) for name, rent in lot.offers.items()}
        return Lot(self.rent(lot.asking) if lot.asking else None, offers, self.seats(lot.passed))

    def seat(self, name: str) -> Seat:
        if (seat := named(Seat, name)) >= self.players:
            raise ValueError(f"nobody sits in seat {seat.name}")
        return seat

    def seats(self, names: Iterable[str]) -> frozenset[Seat]:
        return frozenset(map(self.seat, names))

    def ship(self, name: str) -> Ship:
        ship = named(Ship, name)
        self.seat(ship.owner.name)
        return ship

    def rent(self, text: str) -> Rent:
        if not (rent := Rent.read(text)).in_range:
            raise ValueError("a rent is 0 to 24 goods, or 0% to 100%")
        return rent


def _check_goods(state: State) -> None:
    everything = heap(FIRST_CARGO * len(state.ships))
    if heap("".join([*state.ships, *state.chests, state.castle])) != everything:
        raise ValueError(f"there should be {len(everything) // len(COLOURS)} goods of each colour")


def _check_season(state: State) -> None:
    if state.season > state.last_season:
        raise ValueError(f"this game ends after season {state.last_season}")
    if state.castle_lease and (state.season < CASTLE_SEASON or state.phase == Phase.CASTLE):
        raise ValueError(f"the castle is leased only from season {CASTLE_SEASON}")
    if state.phase == Phase.CASTLE and (state.season != CASTLE_SEASON or any(state.ships)):
        raise ValueError(f"the castle is auctioned before season {CASTLE_SEASON} is loaded")


def _check_ships(state: State) -> None:
    if any(state.ships[ship] or ship in state.leases for ship in state.laid_up):
        raise ValueError("a laid-up ship is empty and not leased")
    if any(lease.tenant == ship.owner for ship, lease in state.leases.items()):
        raise ValueError("nobody leases their own ship")
    if state.phase in (Phase.CASTLE, Phase.OVER) and (state.leases or state.laid_up):
        raise ValueError("no ship is leased or laid up between seasons")
    for ship, lot in state.lots.items():
        answers = [ship.owner, *lot.offers, *lot.passed]
        if len(set(answers)) < len(answers) or len(lot.passed) == len(state.seats) - 1:
            raise ValueError(f"these cannot be the answers on {ship}")


def _check_bid(state: State) -> None:
    bid, agreed, passed = state.castle_auction
    answers = [*agreed, *passed, *([bid.bidder] if bid else [])]
    if not answers:
        return
    unbid = state._replace(castle_auction=CastleAuction())
    if (
        state.phase != Phase.CASTLE
        or len(set(answers)) < len(answers)
        or len(passed) == len(state.seats)
        or len(agreed) > (len(state.seats) - 2 if bid else 0)
        or (bid and bid.amount not in castle_auction.amounts(unbid, bid.bidder, bid.seasons))
    ):
        raise ValueError("these cannot be the bid and answers of an open castle auction")
