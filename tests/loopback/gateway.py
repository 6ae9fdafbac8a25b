"""The websocket: a session for each shard, which outlives its socket and can be resumed."""

import asyncio
import json
import time
from collections import deque
from contextlib import contextmanager, suppress

from aiohttp import WSMsgType, web

from tests.loopback.accounts import MESSAGE_CONTENT_FLAG, snowflake

DISPATCH = 0
HEARTBEAT = 1
IDENTIFY = 2
RESUME = 6
INVALID_SESSION = 9
HELLO = 10
ACK = 11
MESSAGE_CONTENT = 1 << 15
PRIVILEGED = 1 << 1 | 1 << 8 | MESSAGE_CONTENT  # with members and presences
# The intent that an event needs in a guild, and in a DM.
INTENTS = {
    **dict.fromkeys(("MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE"), (1 << 9, 1 << 12)),
    "MESSAGE_REACTION_ADD": (1 << 10, 1 << 13),
}


class Socket:
    """Sends in order, without making the sender wait."""

    def __init__(self, request, websocket, link, audible):
        self.abort = request.transport.abort
        self._link = link
        self._audible = audible
        self._outbox = asyncio.Queue()
        self.writer = asyncio.create_task(self._write(websocket))

    def send(self, op, data=None, **more):
        # Text frames bypass discord.py's decompressor.
        frame = json.dumps({"op": op, "d": data, **more})
        self._outbox.put_nowait((time.monotonic() + self._link.delay, frame))

    async def _write(self, websocket):
        with suppress(ConnectionError):
            while True:
                arrives_at, frame = await self._outbox.get()
                if (wait := arrives_at - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                await self._audible.wait()
                await websocket.send_str(frame)


class Session:
    def __init__(self, socket, intents):
        self.id = str(snowflake())
        self.socket = socket
        self.intents = intents
        self.sequence = 0
        self.backlog = deque(maxlen=1000)

    def dispatch(self, name, data):
        self.sequence += 1
        self.backlog.append((self.sequence, name, data))
        if self.socket:
            self.socket.send(DISPATCH, data, t=name, s=self.sequence)


class Gateway:
    def __init__(self, world, shards, heartbeat):
        self.world = world
        self.shards = shards
        self.heartbeat = heartbeat  # seconds, for sockets that open from now on
        self.url = None
        self.sessions = {}  # by shard
        self.logins = self.resumes = self.attempts = self.heartbeats = 0
        self._open = asyncio.Event()
        self._audible = asyncio.Event()
        self._open.set()
        self._audible.set()

    @property
    def connected(self):
        return sum(bool(session.socket) for session in self.sessions.values()) == self.shards

    def socket_for(self, guild):
        """The socket on which the bot would hear of this guild now, if any."""
        session = self.sessions.get(self._shard(guild))
        return self._audible.is_set() and session and session.socket

    def subscribed(self, guild, name):
        session = self.sessions.get(self._shard(guild))
        return session and (name not in INTENTS or session.intents & INTENTS[name][not guild])

    def reads_chat(self, guild):
        return bool(self.sessions[self._shard(guild)].intents & MESSAGE_CONTENT)

    def emit(self, guild, name, data):
        """An event that no session is there for is lost, as on Discord."""
        if self.subscribed(guild, name):
            self.sessions[self._shard(guild)].dispatch(name, data)

    def drop(self, resumable=True):
        for session in self.sessions.values():
            if session.socket:
                session.socket.abort()
            session.socket = None
        if not resumable:
            self.sessions.clear()

    @contextmanager
    def down(self, resumable=True):
        """Drop every socket, and keep new ones waiting until the block ends."""
        self._open.clear()
        self.attempts = 0
        self.drop(resumable)
        try:
            yield
        finally:
            self._open.set()

    @contextmanager
    def silent(self):
        """Leave the sockets open, but hold back all that is sent until the block ends."""
        self._audible.clear()
        try:
            yield
        finally:
            self._audible.set()

    async def serve(self, request):
        self.attempts += 1
        await self._open.wait()
        websocket = web.WebSocketResponse(compress=False)
        await websocket.prepare(request)
        socket = Socket(request, websocket, self.world.link, self._audible)
        socket.send(HELLO, {"heartbeat_interval": int(self.heartbeat * 1000)})
        try:
            async for frame in websocket:
                if frame.type == WSMsgType.TEXT and (code := self._hear(socket, frame.json())):
                    await websocket.close(code=code)
        finally:
            socket.writer.cancel()
            for session in self.sessions.values():
                if session.socket is socket:
                    session.socket = None
        return websocket

    def _hear(self, socket, frame):
        """Returns a close code, if the frame deserves one."""
        op = frame["op"]
        data = frame["d"]
        if op in (IDENTIFY, RESUME) and data["token"] != self.world.application.token:
            return 4004
        allowed = MESSAGE_CONTENT if self.world.application.flags & MESSAGE_CONTENT_FLAG else 0
        if op == IDENTIFY and data.get("intents", 0) & PRIVILEGED & ~allowed:
            return 4014
        if op == HEARTBEAT:
            self.heartbeats += 1
            socket.send(ACK)
        elif op == IDENTIFY:
            self._identify(socket, data.get("shard", [0, 1]), data.get("intents", 0))
        elif op == RESUME:
            self._resume(socket, data)
        return None

    def _identify(self, socket, shard, intents):
        session = self.sessions[shard[0]] = Session(socket, intents)
        guilds = [g for g in self.world.guilds if g.has_bot and self._shard(g) == shard[0]]
        ready = {
            "v": 10,
            "user": self.world.bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
            "application": {"id": str(self.world.bot.id), "flags": self.world.application.flags},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if not guild.unavailable:
                session.dispatch("GUILD_CREATE", {**guild.payload(), "unavailable": False})
        self.logins += 1

    def _resume(self, socket, data):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if not session or session.sequence - data["seq"] > len(session.backlog):
            socket.send(INVALID_SESSION, False)
            return
        session.socket = socket
        for sequence, name, event in session.backlog:
            if sequence > data["seq"]:
                socket.send(DISPATCH, event, t=name, s=sequence)
        session.dispatch("RESUMED", {})
        self.resumes += 1

    def _shard(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0
