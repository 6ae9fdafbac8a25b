"""A Discord on 127.0.0.1, for the real bot process to talk to.

async with Loopback() as discord, BotProcess(discord, tmp_path):
    channel = discord.channel(guild := discord.guild())
    ada = discord.member(guild, "Ada")
    await discord.slash(ada, channel, "play cartagena", variant="tortuga")
    [lobby] = await discord.until(lambda: channel.messages)
    await discord.click(discord.member(guild, "Bo"), lobby, "Join")
    assert not discord.violations

`world.py` has the changes to guilds and channels, and `people.py` what people do. Bad days come
from `discord.faults`, `discord.link`, `discord.rate_limits` and `discord.gateway`.
"""

from collections import Counter, OrderedDict, deque

from aiohttp import web

from tests.loopback.faults import Faults
from tests.loopback.interactions import TOKEN_SECONDS
from tests.loopback.people import People
from tests.loopback.rate_limits import RateLimits
from tests.loopback.rest import Rest
from tests.loopback.waiting import until

HOST = "127.0.0.1"


class Loopback(People):
    until = staticmethod(until)

    def __init__(
        self, *, keep=None, deadline=3, global_limit=50, route_scale=1, shards=1, heartbeat=41.25
    ):
        """With `keep`, memory is bounded: that many messages a channel, and no files' bytes."""
        super().__init__(deadline, keep, shards, heartbeat)
        self.calls = deque(maxlen=1000 if keep else None)
        self.counts = Counter()  # of calls: "global", "exempt", "faults", "refused", "limited"
        self.faults = Faults()
        self.rate_limits = RateLimits(global_limit, route_scale)
        self.nonces = OrderedDict()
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

    @property
    def token(self):
        return self.application.token

    @property
    def commands(self):
        return self.application.commands

    def watch(self, watcher):
        """Call `watcher(message)` at every post and edit. What it raises becomes a violation."""
        self.store.watchers.append(watcher)

    def age(self, seconds=TOKEN_SECONDS):
        """Age every token, nonce and message so far. The bot's own clock does not move."""
        for interaction in self.interactions.values():
            interaction.issued_at -= seconds
        for nonce, (sent_at, message) in self.nonces.items():
            self.nonces[nonce] = sent_at - seconds, message
        for channel in self.channels.values():
            for message in channel.by_id.values():
                message.posted_at -= seconds

    async def _serve(self, request):
        return await (self.gateway if request.path == "/gateway" else self._rest).serve(request)
