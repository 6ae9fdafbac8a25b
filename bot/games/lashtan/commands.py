"""The auctions' slash commands."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.commands.submit_move import act, seated_view
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.games.lashtan.auctions import controls, parsing, read_chat
from bot.games.lashtan.auctions.resolve_phrase import NothingToAccept
from bot.games.lashtan.auctions.text import label
from bot.i18n.parsing import fold, matcher
from bot.messages.message import Choice, bound
from bot.messages.table_view import TableView
from portside.games.game import AnyAction, AnyView
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Decline,
    PassCastle,
    PassShip,
    Take,
)
from portside.games.lashtan.choices import USUAL_RENTS, legal_actions
from portside.games.lashtan.refusals import NoBid
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ship_auction import open_lot
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import MAX_SEASONS
from portside.games.refusals import Refusal
from portside.tables.phases import auctions

routes = Routes()


class NoAuctionsHere(Refusal):
    pass


class NothingToTake(Refusal):
    pass


async def others_ships(context: Context, text: str) -> list[Choice]:
    return _ship_choices(await _seated(context), text, mine=False)


async def own_ships(context: Context, text: str) -> list[Choice]:
    return _ship_choices(await _seated(context), text, mine=True)


async def rents(context: Context, text: str) -> list[Choice]:
    wanted = list(USUAL_RENTS)
    with suppress(Refusal):
        typed = parsing.rent(text)
        wanted = list(dict.fromkeys([typed, typed._replace(percent=True)]))
    return [Choice(context.say.listing([rent]), str(rent)) for rent in wanted if rent.in_range]


async def asking_rents(context: Context, text: str) -> list[Choice]:
    return _deal_choices(await _seated(context), Take, text)


async def standing_offers(context: Context, text: str) -> list[Choice]:
    return _deal_choices(await _seated(context), Accept, text)


async def amounts(context: Context, text: str) -> list[Choice]:
    table_view = await _seated(context)
    check_phase(_view(table_view).board, Phase.CASTLE)
    seasons = parsing.number(str(context.interaction.namespace.seasons or "")) or 1
    allowed, typed = parsing.affordable(_view(table_view), seasons), parsing.number(text)
    offered = [typed] if typed and typed in allowed else allowed[:: len(table_view.table.players)]
    share = {amount: amount // len(table_view.table.players) for amount in offered}
    return [
        Choice(table_view.say("lashtan-amount", amount=a, share=share[a]), str(a)) for a in share
    ]


async def terms(context: Context, text: str) -> list[Choice]:
    table_view = await _seated(context)
    check_phase(_view(table_view).board, Phase.CASTLE)
    return [
        Choice(controls.term(_view(table_view), n, table_view.say), str(n))
        for n in range(1, MAX_SEASONS + 1)
    ]


@routes.command("lease offer", in_dms=True, ship=others_ships, rent=rents)
async def offer(context: Context, rent: str, ship: str | None = None) -> None:
    await _act(context, lambda view: [parsing.naming_rent(view, rent, ship, ask=False)])


@routes.command("lease ask", in_dms=True, ship=own_ships, rent=rents)
async def ask(context: Context, rent: str, ship: str | None = None) -> None:
    await _act(context, lambda view: [parsing.naming_rent(view, rent, ship, ask=True)])


@routes.command("lease take", in_dms=True, ship=asking_rents)
async def take(context: Context, ship: str | None = None, rent: str | None = None) -> None:
    named, _, shown = parsing.deal_terms(ship or "")
    named, rent = named or ship, rent or (shown if named else None)
    if rent:
        price = parsing.rent(rent)
        await _act(context, lambda view: [Take(parsing.meant_ship(view, named, mine=False), price)])
    else:
        table_view = await _seated(context)
        await _confirm(context, table_view, _deals(_view(table_view), Take, named), NothingToTake())


@routes.command("lease accept", in_dms=True, ship=own_ships, offer=standing_offers)
async def accept(context: Context, ship: str | None = None, offer: str | None = None) -> None:
    named, tenant, rent = parsing.deal_terms(offer or "")
    named = named or ship
    if tenant is not None and rent:
        price = parsing.rent(rent)
        await _act(
            context, lambda v: [Accept(parsing.meant_ship(v, named, mine=True), tenant, price)]
        )
    else:
        table_view = await _seated(context)
        deals = _deals(_view(table_view), Accept, named)
        deals = [d for d in deals if isinstance(d, Accept) and tenant in (None, d.tenant)]
        await _confirm(context, table_view, deals, NothingToAccept())


@routes.command("lease decline", in_dms=True, ship=own_ships)
async def decline(context: Context, ship: str | None = None) -> None:
    await _act(context, lambda view: [Decline(parsing.meant_ship(view, ship, mine=True))])


@routes.command("pass", in_dms=True, ship=others_ships)
async def pass_(context: Context, ship: str | None = None) -> None:
    def intent(view: View) -> Sequence[Action]:
        if view.board.phase == Phase.CASTLE:
            return [PassCastle()]
        if ship or len(parsing.open_ships(view, mine=False)) == 1:
            return [PassShip(parsing.meant_ship(view, ship, mine=False))]
        return parsing.pass_on_the_rest(view)

    await _act(context, intent)


@routes.command("bid", in_dms=True, amount=amounts, seasons=terms)
async def bid(context: Context, amount: str, seasons: str) -> None:
    await _act(context, lambda view: [parsing.bid(view, amount, seasons)])


@routes.command("agree", in_dms=True)
async def agree(context: Context) -> None:
    table_view = await _seated(context)
    check_phase(_view(table_view).board, Phase.CASTLE)
    if (standing := _view(table_view).board.castle_auction.bid) is None:
        raise NoBid
    action = Agree(standing.amount, standing.seasons)
    table = table_view.table
    ages = auctions.ages(table, table.clock.at(context.services.clock.now()).now)
    just_changed = read_chat.has_just_changed(table.match.talk, ages, action)
    if standing.bidder != table_view.seat and just_changed:
        await _confirm(context, table_view, [action], NoBid())
    else:
        await _act(context, lambda view: [action])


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


async def _confirm(
    context: Context, table_view: TableView, deals: Sequence[read_chat.Deal], none: Refusal
) -> None:
    """Nobody is bound to terms that they did not name or see."""
    if not deals:
        raise none
    table = table_view.table
    question = read_chat.confirmation(_view(table_view), deals, table_view.say)
    controls = bound(question.controls, "act", table.id, table.decision)
    await context.reply.private(question._replace(controls=controls))


def _deals(view: View, kind: type[Take | Accept], ship: str | None) -> list[Take | Accept]:
    check_phase(view.board, Phase.LEASE)
    ships = parsing.ships_named(ship) if ship else list(Ship)
    if len(ships) == 1:
        open_lot(view.board, ships[0])
    return [a for a in legal_actions(view) if isinstance(a, kind) and a.ship in ships]


def _deal_choices(table_view: TableView, kind: type[Take | Accept], text: str) -> list[Choice]:
    """Each value repeats the terms that its label shows."""
    say = table_view.say.naming(()).plain
    spelled = {deal: str(deal).partition(" ")[2] for deal in _deals(_view(table_view), kind, None)}
    matches = matcher(text, parsing.WORDS)
    wanted = [deal for deal, value in spelled.items() if matches(value)]
    return [Choice(label(_view(table_view), deal, say), spelled[deal]) for deal in wanted]


def _ship_choices(table_view: TableView, text: str, mine: bool) -> list[Choice]:
    ships = parsing.open_ships(_view(table_view), mine)
    return [Choice(s.name, s.name) for s in ships if fold(text).strip() in s.name.lower()]
