"""The auctions' slash commands."""

from collections.abc import Sequence
from contextlib import suppress

from bot.commands.acting import act, seated_scene
from bot.commands.routes import Routes
from bot.commands.visit import Visit
from bot.games.lashtan.auctions import controls, parsing
from bot.games.lashtan.auctions.text import label
from bot.i18n.parsing import fold, matches
from bot.messages.message import Button, Choice, Message, bound
from bot.messages.scene import Scene
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Bid,
    Decline,
    PassCastle,
    PassShip,
    Take,
)
from portside.games.lashtan.choices import USUAL_RENTS, legal_actions
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.refusals import NoBid
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ship_auction import open_lot
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import MAX_SEASONS
from portside.games.refusals import Refusal
from portside.tables.play import Intent

routes = Routes()

JUST_NOW = 15  # seconds: terms this new may have come while a command was being typed


class NoAuctionsHere(Refusal):
    pass


class NothingToTake(Refusal):
    pass


class NothingToAccept(Refusal):
    pass


async def others_ships(visit: Visit, text: str) -> list[Choice]:
    return _ship_choices(await _scene(visit), text, mine=False)


async def own_ships(visit: Visit, text: str) -> list[Choice]:
    return _ship_choices(await _scene(visit), text, mine=True)


async def rents(visit: Visit, text: str) -> list[Choice]:
    wanted = list(USUAL_RENTS)
    with suppress(Refusal):
        typed = parsing.rent(text)
        wanted = list(dict.fromkeys([typed, typed._replace(percent=True)]))
    return [Choice(visit.say.listing([rent]), str(rent)) for rent in wanted if rent.in_range]


async def asking_rents(visit: Visit, text: str) -> list[Choice]:
    return _deal_choices(await _scene(visit), Take, text)


async def standing_offers(visit: Visit, text: str) -> list[Choice]:
    return _deal_choices(await _scene(visit), Accept, text)


async def amounts(visit: Visit, text: str) -> list[Choice]:
    scene = await _scene(visit)
    check_phase(scene.view.board, Phase.CASTLE)
    seasons = parsing.number(str(visit.interaction.namespace.seasons or "")) or 1
    allowed, typed = parsing.affordable(scene.view, seasons), parsing.number(text)
    offered = [typed] if typed and typed in allowed else allowed[:: len(scene.table.players)]
    share = {amount: amount // len(scene.table.players) for amount in offered}
    return [Choice(scene.say("lashtan-amount", amount=a, share=share[a]), str(a)) for a in share]


async def terms(visit: Visit, text: str) -> list[Choice]:
    scene = await _scene(visit)
    check_phase(scene.view.board, Phase.CASTLE)
    return [
        Choice(controls.term(scene.view, n, scene.say), str(n)) for n in range(1, MAX_SEASONS + 1)
    ]


@routes.command("lease offer", ship=others_ships, rent=rents)
async def offer(visit: Visit, rent: str, ship: str | None = None) -> None:
    await _act(visit, lambda view: [controls.naming_rent(view, rent, ship, ask=False)])


@routes.command("lease ask", ship=own_ships, rent=rents)
async def ask(visit: Visit, rent: str, ship: str | None = None) -> None:
    await _act(visit, lambda view: [controls.naming_rent(view, rent, ship, ask=True)])


@routes.command("lease take", ship=asking_rents)
async def take(visit: Visit, ship: str | None = None, rent: str | None = None) -> None:
    named, _, shown = parsing.deal_terms(ship or "")
    named, rent = named or ship, rent or (shown if named else None)
    if rent:
        price = parsing.rent(rent)
        await _act(visit, lambda view: [Take(controls.meant_ship(view, named, mine=False), price)])
    else:
        scene = await _scene(visit)
        await _confirm(visit, scene, _deals(scene.view, Take, named), NothingToTake())


@routes.command("lease accept", ship=own_ships, offer=standing_offers)
async def accept(visit: Visit, ship: str | None = None, offer: str | None = None) -> None:
    named, tenant, rent = parsing.deal_terms(offer or "")
    named = named or ship
    if tenant is not None and rent:
        price = parsing.rent(rent)
        await _act(
            visit, lambda v: [Accept(controls.meant_ship(v, named, mine=True), tenant, price)]
        )
    else:
        scene = await _scene(visit)
        deals = _deals(scene.view, Accept, named)
        deals = [d for d in deals if isinstance(d, Accept) and tenant in (None, d.tenant)]
        await _confirm(visit, scene, deals, NothingToAccept())


@routes.command("lease decline", ship=own_ships)
async def decline(visit: Visit, ship: str | None = None) -> None:
    await _act(visit, lambda view: [Decline(controls.meant_ship(view, ship, mine=True))])


@routes.command("pass", ship=others_ships)
async def pass_(visit: Visit, ship: str | None = None) -> None:
    def intent(view: View) -> Sequence[Action]:
        if view.board.phase == Phase.CASTLE:
            return [PassCastle()]
        if ship or len(controls.open_ships(view, mine=False)) == 1:
            return [PassShip(controls.meant_ship(view, ship, mine=False))]
        return controls.pass_on_the_rest(view)

    await _act(visit, intent)


@routes.command("bid", amount=amounts, seasons=terms)
async def bid(visit: Visit, amount: str, seasons: str) -> None:
    await _act(visit, lambda view: [parsing.bid(view, amount, seasons)])


@routes.command("agree")
async def agree(visit: Visit) -> None:
    scene = await _scene(visit)
    check_phase(scene.view.board, Phase.CASTLE)
    if (standing := scene.view.board.castle_auction.bid) is None:
        raise NoBid
    action = Agree(standing.amount, standing.seasons)
    if standing.bidder != scene.seat and _just_raised(scene):
        await _confirm(visit, scene, [action], NoBid())
    else:
        await act(visit, scene.table, lambda view: [action])


def _just_raised(scene: Scene) -> bool:
    """Whether `/agree`, which names no terms, may have been typed in answer to an earlier bid."""
    table = scene.table
    bids = [item.version for item in table.actions if isinstance(item.step.action, Bid)]
    owed_an_answer = len(bids) > 1 and table.players[scene.seat or 0].called < bids[-1]
    return owed_an_answer and table.now - table.haggled_at < JUST_NOW


async def _scene(visit: Visit) -> Scene:
    scene = await seated_scene(visit)
    if scene.table.game is not LASHTAN:
        raise NoAuctionsHere
    return scene


async def _act(visit: Visit, intent: Intent) -> None:
    await act(visit, (await _scene(visit)).table, intent)


async def _confirm(
    visit: Visit, scene: Scene, deals: Sequence[Take | Accept | Agree], none: Refusal
) -> None:
    """Nobody is bound to terms that they did not name or see."""
    if not deals:
        raise none
    say = scene.say.naming(()).plain
    buttons = [Button(label(scene.view, deal, say), str(deal), "success") for deal in deals]
    controls = bound(buttons, "act", scene.table.id, scene.table.decision)
    await visit.reply.private(Message([say("lashtan-confirm")], controls))


def _deals(view: View, kind: type[Take | Accept], ship: str | None) -> list[Take | Accept]:
    check_phase(view.board, Phase.LEASE)
    ships = parsing.ships_named(ship) if ship else list(Ship)
    if len(ships) == 1:
        open_lot(view.board, ships[0])
    return [a for a in legal_actions(view) if isinstance(a, kind) and a.ship in ships]


def _deal_choices(scene: Scene, kind: type[Take | Accept], text: str) -> list[Choice]:
    """Each value repeats the terms that its label shows."""
    say = scene.say.naming(()).plain
    spelled = {deal: str(deal).partition(" ")[2] for deal in _deals(scene.view, kind, None)}
    wanted = [deal for deal, value in spelled.items() if matches(text, parsing.WORDS, value)]
    return [Choice(label(scene.view, deal, say), spelled[deal]) for deal in wanted]


def _ship_choices(scene: Scene, text: str, mine: bool) -> list[Choice]:
    ships = controls.open_ships(scene.view, mine)
    return [Choice(s.name, s.name) for s in ships if fold(text).strip() in s.name.lower()]
