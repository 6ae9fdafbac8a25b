"""A Discord on 127.0.0.1, for the real bot process to talk to.

async with Loopback() as discord, BotProcess(discord, tmp_path):
    channel = discord.channel(guild := discord.guild())
    ada = discord.member(guild, "Ada")
    lobby = await discord.slash(ada, channel, "play cartagena", variant="tortuga").reply()
    await discord.click(discord.member(guild, "Bo"), lobby, "Join")
    assert not discord.violations
"""

import asyncio
from collections import Counter, OrderedDict, deque

from aiohttp import web

from tests.loopback import commands, controls
from tests.loopback.faults import Faults
from tests.loopback.gateway import Gateway
from tests.loopback.interactions import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    SUBMIT,
    TOKEN_SECONDS,
    Interaction,
)
from tests.loopback.messages import Store
from tests.loopback.rest import Rest
from tests.loopback.waiting import until
from tests.loopback.world import EVERYONE, Channel, Guild, User

HOST = "127.0.0.1"


class Loopback:
    token = "loopback.not-a.token"
    until = staticmethod(until)

    def __init__(self, *, keep=None, deadline=3, global_limit=50, shards=1):
        """With `keep`, memory is bounded: that many messages a channel, and no files' bytes."""
        self.deadline, self.global_limit = deadline, global_limit
        self.violations = []  # (rule, detail), for each of the bot's own mistakes
        self.calls = deque(maxlen=1000 if keep else None)
        self.counts = Counter()  # of calls: "global", "exempt", "faults", "refused"
        self.faults = Faults()
        self.store = Store(keep)
        self.guilds, self.channels, self.users, self.commands = [], {}, {}, {}
        self.interactions, self.nonces = OrderedDict(), OrderedDict()
        self.gateway = Gateway(self.token, self.guilds, shards)
        self._rest = Rest(self)

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self._serve, access_log=None), shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    async def _serve(self, request):
        return await (self.gateway if request.path == "/gateway" else self._rest).serve(request)

    def watch(self, watcher):
        """Call `watcher(message)` at every post and edit. What it raises becomes a violation."""
        self.store.watchers.append(watcher)

    # The world. A bot that is connected hears of each change.

    def guild(self, locale="en-US"):
        self.guilds.append(guild := Guild(locale))
        self.add_bot(guild)
        return guild

    def channel(self, guild):
        return self._open(Channel(guild), "CHANNEL_CREATE")

    def thread(self, parent):
        return self._open(Channel(parent.guild, parent), "THREAD_CREATE")

    def member(self, guild, name, permissions=EVERYONE, **traits):
        """A new user. To join or leave other guilds, change `user.guilds`."""
        user = User(name, guilds={guild: permissions}, **traits)
        user.dm = Channel(recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        return user

    def deny(self, channel, permissions):
        """Set what the bot may not do in a channel and its threads. 0 gives all back."""
        channel.denied = permissions
        self.gateway.emit(channel.guild, "CHANNEL_UPDATE", channel.payload())

    def archive(self, thread):
        thread.archived = True
        self.gateway.emit(thread.guild, "THREAD_UPDATE", thread.payload())

    def delete_message(self, message):
        self.store.delete(message)

    def delete_channel(self, channel):
        """Its threads go with it, and Discord says nothing of them."""
        for gone in [c for c in channel.guild.channels.values() if channel in (c, c.parent)]:
            gone.deleted = True
            del channel.guild.channels[gone.id]
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.emit(channel.guild, event, channel.payload())

    def add_bot(self, guild):
        guild.has_bot = True
        self.gateway.emit(guild, "GUILD_CREATE", guild.payload())

    def remove_bot(self, guild):
        guild.has_bot = False
        self.gateway.emit(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def outage(self, guild):
        """The GUILD_DELETE that does not mean removal."""
        self.gateway.emit(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})

    def age_tokens(self, seconds=TOKEN_SECONDS):
        """Age every token given out so far. The bot's own clock does not move."""
        for interaction in self.interactions.values():
            interaction.issued_at -= seconds

    # What people do. Each is sent at once, and gives an Interaction to await.

    def slash(self, user, channel, path, /, **options):
        data = commands.invocation(self.commands, user, channel, path, options)
        return self._interact(COMMAND, user, channel, f"/{path} {options}", data)

    def autocomplete(self, user, channel, path, /, **options):
        """The last option is the one being typed."""
        data = commands.invocation(self.commands, user, channel, path, options, [*options][-1])
        return self._interact(AUTOCOMPLETE, user, channel, f"typing /{path} {options}", data)

    def click(self, user, message, button):
        return self._use(user, message, controls.press(message, button))

    def select(self, user, message, *options, custom_id=None):
        return self._use(user, message, controls.pick(message, options, custom_id))

    def submit(self, opener, *answers):
        """Fill in the form that the interaction `opener` was answered with."""
        data, source = controls.fill(opener.modal, answers), opener.source
        return self._interact(SUBMIT, opener.user, opener.channel, f"form {answers}", data, source)

    def _open(self, channel, event):
        self.channels[channel.id] = channel.guild.channels[channel.id] = channel
        self.gateway.emit(channel.guild, event, channel.payload())
        return channel

    def _use(self, user, message, data):
        if not message.visible_to(user):
            raise ValueError(f"{user.name} cannot see {message}")
        return self._interact(COMPONENT, user, message.channel, data["custom_id"], data, message)

    def _interact(self, kind, user, channel, label, data, shown=None):
        source = shown and self.store.find(channel, shown.id)
        interaction = Interaction(self.store, kind, user, channel, label, source)
        while self.interactions and next(iter(self.interactions.values())).expired:
            self.interactions.popitem(last=False)
        self.interactions[interaction.token] = interaction
        self.gateway.emit(channel.guild, "INTERACTION_CREATE", interaction.payload(data, shown))
        socket = self.gateway.socket_for(channel.guild)
        asyncio.get_running_loop().call_later(self.deadline, self._time_up, interaction, socket)
        return interaction

    def _time_up(self, interaction, socket):
        if interaction.answer:
            return
        interaction.miss()
        heard = socket and socket is self.gateway.socket_for(interaction.channel.guild)
        if heard and not interaction.excused:
            self.violations.append(("deadline", f"{interaction} had no answer in time"))
