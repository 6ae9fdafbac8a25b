"""How seasons that have not begun are likely to go."""

from statistics import fmean

from portside.games.lashtan import rules
from portside.games.lashtan.actions import Agree, PassCastle
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.seasons import begin_if_ready, give_turn
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, State
from portside.games.lashtan.terms import CastleAuction, Lease, Rent, StandingBid
from portside.games.seats import Seat
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.season import Season

LEAST_PLAYOUTS = 4
GLANCE_SECONDS = 0.008
REBUILDING_STEPS = 10  # Making and settling a whole board costs this many steps.


def endings(board: State, effort: Effort, until: float = 1) -> list[State]:
    """Ways in which the coming season may end, not yet settled. Open ships are laid up."""
    season = _begun(board, effort)
    played: list[State] = []
    while len(played) < LEAST_PLAYOUTS or not effort.spent(until):
        played.append(_ending(season))
    return played


def finishes(board: State, effort: Effort) -> list[State]:
    """Ways in which the whole game may end, if no ship is leased."""
    games: list[State] = []
    first = _begun(board, effort)
    while len(games) < LEAST_PLAYOUTS or not effort.spent():
        game, _ = give_turn(_ending(first), Seat.A)
        while game.phase != Phase.OVER:
            game, _ = give_turn(_ending(_begun(game, effort)), Seat.A)
        games.append(game)
    return games


def dearest(offers: dict[Seat, Rent]) -> Lease:
    return Lease(*max(sorted(offers.items()), key=lambda offer: in_goods(offer[1])))


def with_ship(board: State, ship: Ship, lease: Lease | None) -> State:
    """The board if this ship is so leased, or not, and the others go to their dearest offers."""
    leases = {s: terms for s, terms in with_offers(board).leases.items() if s != ship}
    return board._replace(leases=leases | ({ship: lease} if lease else {}))


def with_offers(board: State) -> State:
    """The board if every open ship goes to its dearest offer."""
    leases = {ship: dearest(lot.offers) for ship, lot in board.lots.items() if lot.offers}
    return board._replace(leases=board.leases | leases)


def with_castle(board: State, bid: StandingBid | None) -> State:
    """The board once everyone has agreed to this bid, or passed."""
    board = board._replace(castle_auction=CastleAuction(bid))
    answer = Agree(bid.amount, bid.seasons) if bid else PassCastle()
    while board.phase == Phase.CASTLE:
        board, _ = rules.apply(board, rules.waiting_for(board)[0], answer)
    return board


def castle_takings(board: State) -> float:
    played = endings(with_castle(board, None), Effort(GLANCE_SECONDS))
    return fmean(settle(ending)[1].castle_took for ending in played)


def _begun(board: State, effort: Effort) -> Season:
    if board.phase == Phase.LEASE:
        laid_up = board.laid_up | (board.lots.keys() - board.leases.keys())
        board, _ = begin_if_ready(board._replace(lots={}, laid_up=frozenset(laid_up)))
    return Season(board, effort)


def _ending(season: Season) -> State:
    board = season.board
    season.effort.steps += REBUILDING_STEPS
    before_first = board.seats[(board.turn or 0) - 1]
    return season.whole(*season.play_out(board.ships, season.chests, before_first))
