"""The auctions' slash commands."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.commands import haggling
from bot.commands.submit_move import act, answer_move, make_move, seated_view
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.games.lashtan.auctions import forms, parsing, typed
from bot.games.lashtan.auctions.parsing import NameTheShip
from bot.games.lashtan.auctions.text import label
from bot.i18n.parsing import fold, matcher
from bot.messages import conversation
from bot.messages.auction_presenter import Heard, Manner
from bot.messages.message import Choice
from bot.messages.table_view import TableView
from portside.games.game import AnyAction, AnyView
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Decline,
    PassCastle,
    PassShip,
    Take,
)
from portside.games.lashtan.choices import USUAL_RENTS, legal_actions
from portside.games.lashtan.refusals import NoBid, YourOwnBid
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import MAX_SEASONS
from portside.games.refusals import Refusal

routes = Routes()


class NoAuctionsHere(Refusal):
    pass


async def others_ships(context: Context, text: str) -> list[Choice]:
    return _ship_choices(await _seated(context), text, mine=False)


async def own_ships(context: Context, text: str) -> list[Choice]:
    return _ship_choices(await _seated(context), text, mine=True)


async def rents(context: Context, text: str) -> list[Choice]:
    """Each value names its unit where a bare number could have either."""
    found = [rent for rent in typed.rents_in(text) or USUAL_RENTS if rent.in_range]
    labels = {rent: context.say.listing([rent]) for rent in found}
    return [Choice(labels[rent], str(rent) if rent.percent else labels[rent]) for rent in found]


async def asking_rents(context: Context, text: str) -> list[Choice]:
    return _deal_choices(await _seated(context), Take, text)


async def standing_offers(context: Context, text: str) -> list[Choice]:
    return _deal_choices(await _seated(context), Accept, text)


async def amounts(context: Context, text: str) -> list[Choice]:
    table_view = await _seated(context)
    check_phase(_view(table_view).board, Phase.CASTLE)
    seasons = typed.number(str(context.interaction.namespace.seasons or "")) or 1
    allowed = forms.affordable(_view(table_view), seasons)
    amount = typed.number(text)
    offered = (
        [amount] if amount and amount in allowed else allowed[:: len(table_view.table.players)]
    )
    share = {amount: amount // len(table_view.table.players) for amount in offered}
    return [
        Choice(table_view.say("lashtan-amount", amount=a, share=share[a]), str(a)) for a in share
    ]


async def terms(context: Context, text: str) -> list[Choice]:
    table_view = await _seated(context)
    check_phase(_view(table_view).board, Phase.CASTLE)
    return [
        Choice(forms.term(_view(table_view), n, table_view.say), str(n))
        for n in range(1, MAX_SEASONS + 1)
    ]


@routes.command("lease offer", in_dms=True, ship=others_ships, rent=rents)
async def offer(context: Context, rent: str, ship: str | None = None) -> None:
    await _act(context, lambda view: [typed.naming_rent(view, rent, ship, ask=False)])


@routes.command("lease ask", in_dms=True, ship=own_ships, rent=rents)
async def ask(context: Context, rent: str, ship: str | None = None) -> None:
    await _act(context, lambda view: [typed.naming_rent(view, rent, ship, ask=True)])


@routes.command("lease take", in_dms=True, ship=asking_rents)
async def take(context: Context, ship: str | None = None, rent: str | None = None) -> None:
    """A suggestion for the ship carries its rent too."""
    if ship and typed.rents_in(ship) and not typed.number(ship):
        await _deal(context, f"{ship} {rent or ''}", None, mine=False)
    else:
        await _deal(context, rent or "", ship, mine=False)


@routes.command("lease accept", in_dms=True, ship=own_ships, offer=standing_offers)
async def accept(context: Context, ship: str | None = None, offer: str | None = None) -> None:
    await _deal(context, offer or "", ship, mine=True)


@routes.command("lease decline", in_dms=True, ship=own_ships)
async def decline(context: Context, ship: str | None = None) -> None:
    await _act(context, lambda view: [_one_of(Decline, parsing.ships_meant(view, ship, mine=True))])


@routes.command("pass", in_dms=True, ship=others_ships)
async def pass_(context: Context, ship: str | None = None) -> None:
    def intent(view: View) -> Sequence[Action]:
        if view.board.phase == Phase.CASTLE:
            return [PassCastle()]
        if ship or len(parsing.open_ships(view, mine=False)) == 1:
            return [_one_of(PassShip, parsing.ships_meant(view, ship, mine=False))]
        return parsing.pass_on_the_rest(view)

    await _act(context, intent)


@routes.command("bid", in_dms=True, amount=amounts, seasons=terms)
async def bid(context: Context, amount: str, seasons: str) -> None:
    await _act(context, lambda view: [typed.bid(view, amount, seasons)])


@routes.command("agree", in_dms=True)
async def agree(context: Context) -> None:
    table_view = await _seated(context)
    state = _view(table_view).board
    check_phase(state, Phase.CASTLE)
    if (standing := state.castle_auction.bid) is None:
        raise NoBid
    if standing.bidder == table_view.seat:
        raise YourOwnBid
    heard = Heard("agree", Manner.COMMAND)
    intent = partial(haggling.meant, context, heard=heard)
    await answer_move(context, await make_move(context, table_view.table, intent))


def _view(table_view: TableView) -> View:
    return _own(table_view.view)


def _own(view: AnyView) -> View:
    """These commands can be typed at any game's table."""
    if not isinstance(view, View):
        raise NoAuctionsHere
    return view


async def _seated(context: Context) -> TableView:
    table_view = await seated_view(context)
    _view(table_view)
    return table_view


async def _act(context: Context, intent: Callable[[View], Sequence[Action]]) -> None:
    table = (await _seated(context)).table
    await act(context, table, lambda view: [AnyAction(each) for each in intent(_own(view))])


async def _deal(context: Context, text: str, ship: str | None, mine: bool) -> None:
    names = conversation.names(await _seated(context))
    await _act(context, lambda view: [typed.deal(view, text, ship, mine, names)])


def _one_of(kind: type[Decline | PassShip], ships: Sequence[Ship]) -> Action:
    if len(ships) > 1:
        raise NameTheShip(tuple(ships))
    return kind(ships[0])


def _deal_choices(table_view: TableView, kind: type[Take | Accept], text: str) -> list[Choice]:
    """Each value repeats the terms that its label shows."""
    say = table_view.say.naming(()).plain
    check_phase(_view(table_view).board, Phase.LEASE)
    deals = [action for action in legal_actions(_view(table_view)) if isinstance(action, kind)]
    spelled = {deal: str(deal).partition(" ")[2] for deal in deals}
    matches = matcher(text, parsing.WORDS)
    wanted = [deal for deal, value in spelled.items() if matches(value)]
    return [Choice(label(_view(table_view), deal, say), spelled[deal]) for deal in wanted]


def _ship_choices(table_view: TableView, text: str, mine: bool) -> list[Choice]:
    ships = parsing.open_ships(_view(table_view), mine)
    return [Choice(s.name, s.name) for s in ships if fold(text).strip() in s.name.lower()]
