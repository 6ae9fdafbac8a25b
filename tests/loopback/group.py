"""Players in one channel of the loopback, who type and tap as people would."""

from contextlib import suppress

from bot.games.registry import PRESENTERS
from bot.messages.auction_presenter import Unclear
from bot.messages.choosing import step
from portside.games.cartagena.actions import Back, End, Forward
from portside.games.lashtan.actions import Accept, Ask, Bid, Decline, Offer, PassShip, Sow, Take
from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.registry import KITS
from tests.loopback.interactions import Unanswered

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


def button(message, name):
    """The code of the button that `name` routes, or None."""
    codes = (part.get("custom_id", "") for part in message.buttons)
    return next((code for code in codes if code.startswith(f"{name}:")), None)


def stamp(message):
    """The decision and the count of actions that a board or a panel shows, if it is one."""
    code = button(message, "undo")
    return code and tuple(int(part) for part in code.split(":")[2:])


def is_board(message):
    """A thread's card has Join too, but not the lobby's options."""
    return any(button(message, name) for name in ("undo", "lobby-options", "rematch"))


def spelled(rent):
    """A bare 12 could be goods or a percentage."""
    return str(rent) if rent.percent else f"{rent} goods"


def command(action):
    """The command that names this very action, as a path and its options, if there is one."""
    match action:
        case Forward(space, symbol):
            return "move", {"move": f"{space} {symbol}"}
        case Back() | End():
            return "move", {"move": str(action)}
        case Sow(ship, order):
            return "move", {"move": f"{ship} {order}"}
        case Offer(ship, rent) | Ask(ship, rent) | Take(ship, rent):
            return f"lease {action.verb}", {"ship": str(ship), "rent": spelled(rent)}
        case Accept(ship, tenant, rent):
            return "lease accept", {"offer": f"{ship} {tenant.name} {rent}"}
        case Decline(ship):
            return "lease decline", {"ship": str(ship)}
        case PassShip(ship):
            return "pass", {"ship": str(ship)}
        case Bid(amount, seasons):
            return "bid", {"amount": str(amount), "seasons": str(seasons)}
    return None


class Group:
    def __init__(self, discord, saved, channel, people=2):
        self.discord = discord
        self.saved = saved
        self.channel = channel
        self.people = [discord.member(channel.guild, name) for name in NAMES[:people]]
        self._panels = {}

    @property
    def table(self):
        return self.saved.table(self.channel)

    @property
    def board(self):
        """The last in the channel."""
        latest_first = reversed(self.channel.by_id.values())
        return next((m for m in latest_first if not m.viewer and is_board(m)), None)

    @property
    def boards(self):
        """All that still have their buttons."""
        return [message for message in self.channel.messages if is_board(message)]

    @property
    def offer(self):
        """The private answer to `/play` that offers another group's lobby."""
        return next((m for m in self.channel.by_id.values() if button(m, "play")), None)

    def shows(self, table):
        """Whether the last board in the channel is of this very position."""
        if (board := self.board) is None:
            return False
        if table.ending:
            return button(board, "rematch") == f"rematch:{table.id}"
        if table.started:
            return stamp(board) == table.stamp
        return bool(button(board, "lobby-options"))

    def up_to_date(self, table):
        """Whether that is also the board that the bot will go on to rewrite."""
        return self.shows(table) and self.board.id == self.saved.sent(table).of("board").message

    def holder(self, table, seat):
        return self.discord.users[table.people[seat].id]

    def next_action(self, table, level=Level.NORMAL):
        """The first person awaited, and a sound action for them."""
        view = table.match.view(seat := table.awaited_people[0])
        kit = KITS[table.setup.game]
        if table.in_auction:
            action = kit.bargainer(view, table.match.talk, None, level, 0).action
        else:
            action = kit.opponent(view, level, 0, 0)
        if isinstance(action, Sow):  # in the order that a select offers
            sowings = table.match.game.legal_actions(view)
            meant = (action.ship, action.order[-1])
            action = next(s for s in sowings if (s.ship, s.order[-1]) == meant)
        return self.holder(table, seat), action

    def slash(self, user, path, **options):
        return self.discord.slash(user, self.channel, path, **options)

    def press(self, user, name, message=None):
        message = message or self.board
        return self.discord.click(user, message, button(message, name))

    def typing(self, user, action):
        """A function that sends the command, or None if no command names this action."""
        typed = command(action)
        return typed and (lambda: self.slash(user, typed[0], **typed[1]))

    async def tapping(self, user, action, table, by_dm=False):
        """A function that uses the control as it is now, or None if no control has this action."""
        cards = self.saved.sent(table).live.values() if table.in_auction else ()
        shown = [self.channel.by_id.get(card.message) for card in cards]
        messages = list(filter(None, (self.board, *shown, self._panels.get(user))))
        for message in messages:
            if tap := self._tap(user, message, action, table):
                return tap
        for message in reversed(messages):
            if tap := await self._tap_after_step(user, message, action, table):
                return tap
        ways = [*(user.dm.messages[-1:] if by_dm else ()), self.board]
        way = next((message for message in ways if message and button(message, "panel")), None)
        with suppress(Unanswered, TimeoutError):
            if way:
                self._panels[user] = panel = await self.press(user, "panel", way).reply(10)
                tap = self._tap(user, panel, action, table)
                return tap or await self._tap_after_step(user, panel, action, table)
        return None

    async def _tap_after_step(self, user, message, action, table):
        """Take the step that leads to the action's button, if this message has it."""
        seen = message.snapshot()
        view = table.match.view(table.find(user.id))
        wanted = step(PRESENTERS[table.setup.game].chosen_for(view, action))
        for part in seen.buttons:
            code = part.get("custom_id", "")
            is_current = code.startswith(f"act:{table.id}:{table.decision}:")
            if is_current and code.endswith(f":{wanted}") and not part.get("disabled"):
                with suppress(Unanswered, TimeoutError):
                    panel = await self.discord.click(user, seen, code).reply(10)
                    self._panels[user] = panel
                    return self._tap(user, panel, action, table)
        return None

    def _tap(self, user, message, action, table):
        """The control is found by what it means, whatever its kind, label or place."""
        seen = message.snapshot()
        current = f"act:{table.id}:{table.decision}:"
        presenter = PRESENTERS[table.setup.game]
        view = table.match.view(table.find(user.id))

        def means_it(code):
            with suppress(Refusal, Unclear, ValueError, LookupError):
                return [*presenter.tapped(view, code, {})] == [action]

        for part in [*seen.selects, *seen.buttons]:
            if not (code := part.get("custom_id", "")).startswith(current) or part.get("disabled"):
                continue
            values = (option["value"] for option in part.get("options", ()))
            if value := next((v for v in values if means_it(v.partition("#")[0])), None):
                return lambda: self.discord.select(user, seen, value, custom_id=code)
            if "options" not in part and means_it(code.split(":", 4)[4]):
                return lambda: self.discord.click(user, seen, code)
        return None
