"""Taking any action as a person would: only by typing, or only by tapping."""

from portside.games.cartagena import actions as cartagena
from portside.games.lashtan import actions as lashtan
from portside.games.lashtan.goods import Colour, rotation
from tests.bot.club import answers, choices, parts
from tests.loopback.group import spelled


async def by_typing(club, member, action):
    ship = str(getattr(action, "ship", "")).lower()
    match action:
        case cartagena.Forward(space, symbol):
            return await club.slash(member, "move", move=f"{space} {symbol}")
        case lashtan.Sow(_, order):
            return await club.slash(member, "move", move=f"{ship} {Colour(order[-1]).name}")
        case lashtan.Offer(_, rent) | lashtan.Ask(_, rent) | lashtan.Take(_, rent):
            return await club.slash(member, f"lease {action.verb}", ship=ship, rent=spelled(rent))
        case lashtan.Accept(_, tenant, rent):
            return await club.slash(
                member, "lease accept", ship=ship, offer=f"{tenant.name} {rent}"
            )
        case lashtan.Decline():
            return await club.slash(member, "lease decline", ship=ship)
        case lashtan.PassShip():
            return await club.slash(member, "pass", ship=ship)
        case lashtan.Bid(amount, seasons):
            return await club.slash(member, "bid", amount=str(amount), seasons=str(seasons))
        case lashtan.Agree():
            await club.wait(16)
            return await club.slash(member, "agree")
        case lashtan.PassCastle():
            return await club.slash(member, "pass")
    return await club.slash(member, "move", move=str(action))


async def by_tapping(club, member, action):
    if (await club.table()).in_auction:
        return await tap_in_auction(club, member, action)
    if isinstance(action, lashtan.Sow):
        cargo = (await club.table()).match.state.ships[action.ship]
        action = lashtan.Sow(action.ship, rotation(cargo, action.order[-1]))
    message = await club.board()
    if not offers(message, action) and not step_to(message, action):
        message = answers(await club.press(member, "panel", message))[0]
    return await tap(club, member, message, action)


async def tap_in_auction(club, member, action):
    """By way of My choices, which has every answer whether or not the member is called."""
    seat = (await club.table()).find(member.id).name
    message = answers(await club.press(member, "choices"))[0]
    if (other := f"{seat} choices {getattr(action, 'ship', '')}") in choices(message):
        message = answers(await club.pick(member, message, other))[0]
    if isinstance(action, lashtan.Offer | lashtan.Ask):
        form = await club.press(member, f"{seat} {action.verb} {action.ship}", message)
        return await member.submit_modal(form, {"rent": spelled(action.rent)})
    if isinstance(action, lashtan.Bid):
        fields = {"amount": str(action.amount), "seasons": [str(action.seasons)]}
        return await member.submit_modal(await club.press(member, f"{seat} bid", message), fields)
    return await club.press(member, f"{seat} {action}", message)


async def tap(club, member, message, action):
    """By its button, after the step that leads to it if there is one, or else from a list."""
    if step := step_to(message, action):
        message = answers(await member.click(message, custom_id=step))[0]
    if str(action) in choices(message):
        return await club.pick(member, message, str(action))
    codes = [button["custom_id"] for button in parts(message, 2)]
    return await member.click(message, custom_id=next(c for c in codes if c.endswith(f":{action}")))


def step_to(message, action):
    """The code of the step that must be tapped before this move of Cartagena's is offered."""
    verb, _, rest = str(action).partition(" ")
    chosen = {"forward": rest.partition(" ")[0], "back": "back"}.get(verb)
    steps = [b["custom_id"] for b in parts(message, 2) if b["custom_id"].endswith(f":?{chosen}")]
    return steps[0] if steps and not offers(message, action) else None


def offers(message, action):
    codes = [button["custom_id"] for button in parts(message, 2)]
    return str(action) in choices(message) or any(code.endswith(f":{action}") for code in codes)


async def play(club, how, actions=10_000, until=lambda table: False):
    """Sound play, for so many actions, or until the table is as wanted or the game is over."""
    for _ in range(actions):
        table = await club.table()
        if table.ending or until(table):
            return
        await how(club, *await club.next_action())
        assert (await club.table()).played > table.played
