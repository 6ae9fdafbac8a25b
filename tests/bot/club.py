"""The real bot, with real storage, in a simulated server."""

import re
from types import SimpleNamespace
from unittest.mock import patch

from simcord import Env

from bot.client import Portside
from bot.delivery.source import SourceId
from bot.games.registry import PRESENTERS
from portside.games.record import replay
from portside.opponents.opponent import Level
from portside.registry import KITS
from portside.tables import clocks
from portside.tables.match import Match
from portside.tables.phases.current import phase_of
from portside.tables.service import TableService
from portside.tables.settings import PersonSettings, ServerSettings
from portside.tables.table import new_id


def parts(message, kind):
    """A message's buttons (2) or selects (3), as Discord holds them."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [part for row in rows for part in row["components"] if part["type"] == kind]


def buttons(message):
    return {
        plain(part["label"]): part["custom_id"] for part in parts(message, 2) if "custom_id" in part
    }


def choices(message):
    """Every choice in a message's selects: its meaning, to its label, select and value."""
    return {
        option["value"].partition("#")[0]: (plain(option["label"]), select, option["value"])
        for select in parts(message, 3)
        for option in select["options"]
    }


def plain(text):
    return re.sub("[\u2066-\u2069]", "", text)


def answers(result):
    return [message for message in [result.response, *result.followups] if message]


def whispered(result):
    """What only the person who acted was told."""
    assert result.acknowledged
    return plain("\n".join(message.content for message in answers(result) if message.ephemeral))


def new_bot(folder, games=(KITS, PRESENTERS), with_emoji=False, reads_chat=False):
    """Without emoji, messages read as words."""
    return Portside(
        folder, *games, think_seconds=0, shard_count=1, with_emoji=with_emoji, reads_chat=reads_chat
    )


def settle_quickly(monkeypatch):
    """simcord sleeps before it looks again whether the bot is done, and has no setting for it."""
    monkeypatch.setitem(Env._settle_internal.__kwdefaults__, "idle", 0.002)


class Club:
    def __init__(self, env, folder, games=(KITS, PRESENTERS)):
        self.env = env
        self.folder = folder
        self.games = games
        self.guild = env.create_guild("Friends")
        self.channel = self.guild.create_text_channel("games")
        self.members = [self.member(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed")]
        self.bystander = self.member("Watcher")
        self.errors_expected = 0

    @property
    def services(self):
        return self.env.bot.services

    def member(self, name, **more):
        return self.guild.add_member(self.env.create_user(name), **more)

    async def speak(self, language):
        await self.services.settings.change(ServerSettings, self.guild.id, language=language)
        for member in self.members:
            await self.services.settings.change(PersonSettings, member.id, language=language)

    async def table(self):
        return await self.services.tables.in_channel(self.channel.id)

    def public(self):
        return self.channel.history(viewer=self.bystander)

    async def sent(self):
        return await self.env.bot.publisher.sent(SourceId("table", (await self.table()).id))

    async def board(self):
        board = (await self.sent()).of("board").message
        return next(message for message in self.public() if message.id == board)

    async def text(self):
        return plain((await self.board()).content)

    async def slash(self, member, command, **options):
        """A user, rather than a member, types in their DM."""
        where = [self.channel] if hasattr(member, "guild") else []
        return await member.slash(*where, command, **options)

    async def press(self, member, code, message=None):
        """The button whose code begins or ends so, whatever the language of its label."""
        message = message or await self.board()
        found = [
            known
            for known in buttons(message).values()
            if known.split(":")[0] == code or known.endswith(f":{code}")
        ]
        return await member.click(message, custom_id=found[0])

    async def pick(self, member, message, meaning):
        _, select, value = choices(message)[meaning]
        return await member.select(message, [value], custom_id=select["custom_id"])

    async def open(self, member, game, **options):
        """`/play`, for a table of their own even if another lobby is offered."""
        result = await self.slash(member, f"play {game}", **options)
        for message in answers(result):
            if any(code.startswith("play:") for code in buttons(message).values()):
                return await self.press(member, "play", message)
        return result

    async def options(self, member):
        """The lobby's private options."""
        return answers(await self.press(member, "lobby-options"))[0]

    async def invite(self, member, *guests):
        options = await self.options(member)
        return await member.select(options, guests, custom_id=parts(options, 5)[0]["custom_id"])

    async def start(self, game, people=2, **options):
        """Returns the people in seat order, with None for a computer."""
        await self.open(self.members[0], game, **options)
        for member in self.members[1:people]:
            await self.press(member, "join")
        if not (await self.table()).started:
            await self.press(self.members[0], "start")
        return await self.seated()

    async def start_in_order(self, game, people=2, **options):
        """With the seats in the order of joining, and computers last."""
        no_lot = SimpleNamespace(sample=lambda players, count: players)
        with patch("portside.tables.starting.secrets.SystemRandom", lambda: no_lot):
            return await self.start(game, people, **options)

    async def seated(self):
        by_id = {member.id: member for member in [*self.members, self.bystander]}
        return [
            player.person and by_id[player.person.id] for player in (await self.table()).players
        ]

    async def stage(self, state):
        """Put the running game into a position. Its record no longer leads there."""

        def change(table):
            game = table.match.game
            seed = table.match.seed
            options = game.options(**table.setup.options)
            base = game.restore(options, len(table.players), seed, game.position(state))
            table.started_match = Match(game=game, seed=seed, base=base, played=table.played)
            table.news = ()
            table.decision = new_id()
            table.board_version = table.version
            phase_of(table).begin(table)
            clocks.start_turn(table, table.awaited_people)

        await self.services.tables.change((await self.table()).id, change)
        await self.wait(0)

    async def next_action(self):
        """The first person awaited, and a sound action for them. None once the game is over."""
        table = await self.table()
        if not table.waiting_for:
            return None
        seat = table.awaited_people[0]
        kit = self.services.kits[table.setup.game]
        view = table.match.view(seat)
        if table.in_auction:
            action = kit.bargainer(view, table.match.talk, None, Level.NORMAL, 0).action
        else:
            action = kit.opponent(view, Level.NORMAL, 0)
        return (await self.seated())[seat], action

    async def wait(self, seconds):
        """Let time pass with the bot running, without sweeping through each second of it."""
        self.services.clock.skip(seconds)
        await self.env.advance_time(1)

    async def restart(self, reads_chat=None):
        reads_chat = self.services.reads_chat if reads_chat is None else reads_chat
        # simcord only cancels the old bot's tasks, so a clean stop's last steps are taken here.
        await self.env.bot.app.chat_notes.clear_all(seconds=10)
        await self.services.clock.save()
        await self.services.close()
        await self.env.restart_bot(new_bot(self.folder, self.games, reads_chat=reads_chat))

    async def lines(self):
        return await self.services.tables.lines(await self.table())

    async def assert_record_replays(self):
        services = self.services
        fresh = TableService(services.database, services.tables.games, services.clock)
        table = await fresh.in_channel(self.channel.id)
        record = await fresh.record(table, ["?"] * len(table.players))
        assert replay(record, self.services.tables.games)[1] == table.match.state

    async def confirm(self, member, command, **options):
        """A command that may ask "are you sure?", and the answer yes."""
        result = await self.slash(member, command, **options)
        for message in answers(result):
            for known in buttons(message).values():
                if "-now:" in known:
                    return await member.click(message, custom_id=known)
        return result

    def card(self, code):
        """The newest public message with a button whose code begins so."""
        for message in reversed(self.public()):
            if any(known.startswith(f"{code}:") for known in buttons(message).values()):
                return message
        return None

    def pinged(self):
        """Who the newest message in the channel was allowed to notify."""
        posts = [call.json for call in self.env.http_requests if call.method == "POST"]
        bodies = [post.get("data", post) for post in posts if post]
        allowed = [b["allowed_mentions"] for b in bodies if "<@" in b.get("content", "")][-1]
        assert not allowed["parse"]
        return [int(person) for person in allowed.get("users", ())]

    def pings_of(self, member):
        posts = [
            call.json for call in self.env.http_requests if call.method == "POST" and call.json
        ]
        allowed = [post.get("allowed_mentions", {}).get("users", ()) for post in posts]
        return sum(str(member.id) in map(str, people) for people in allowed)

    def dms(self, member):
        return member.user.dm_channel.history()
