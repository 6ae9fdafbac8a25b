"""The websocket: a session for each shard, which outlives its socket and can be resumed."""

import asyncio
import json
from collections import deque
from contextlib import contextmanager, suppress

from aiohttp import WSMsgType, web

from tests.loopback.world import BOT, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15  # members, presences, message content


class Socket:
    """Sends in order, without making the sender wait."""

    def __init__(self, request, websocket):
        self.abort = request.transport.abort
        self._outbox = asyncio.Queue()
        self.writer = asyncio.create_task(self._write(websocket))

    def send(self, op, data=None, **more):
        # Text frames bypass discord.py's decompressor.
        self._outbox.put_nowait(json.dumps({"op": op, "d": data, **more}))

    async def _write(self, websocket):
        with suppress(ConnectionError):
            while True:
                await websocket.send_str(await self._outbox.get())


class Session:
    def __init__(self, socket):
        self.id, self.socket = str(snowflake()), socket
        self.sequence, self.backlog = 0, deque(maxlen=1000)

    def dispatch(self, name, data):
        self.sequence += 1
        self.backlog.append((self.sequence, name, data))
        if self.socket:
            self.socket.send(DISPATCH, data, t=name, s=self.sequence)


class Gateway:
    def __init__(self, token, guilds, shards):
        self.token, self.guilds, self.shards = token, guilds, shards
        self.url = None
        self.sessions = {}  # by shard
        self.logins = self.resumes = self.knocks = 0
        self._open = asyncio.Event()
        self._open.set()

    @property
    def connected(self):
        return sum(bool(session.socket) for session in self.sessions.values()) == self.shards

    def socket_for(self, guild):
        session = self.sessions.get(self._shard(guild))
        return session and session.socket

    def emit(self, guild, name, data):
        """An event that no session is there for is lost, as on Discord."""
        if session := self.sessions.get(self._shard(guild)):
            session.dispatch(name, data)

    def drop(self, resumable=True):
        for session in self.sessions.values():
            if session.socket:
                session.socket.abort()
            session.socket = None
        if not resumable:
            self.sessions.clear()

    @contextmanager
    def down(self, resumable=True):
        """Drop every socket, and keep whoever knocks waiting until the block ends."""
        self._open.clear()
        self.knocks = 0
        self.drop(resumable)
        try:
            yield
        finally:
            self._open.set()

    async def serve(self, request):
        self.knocks += 1
        await self._open.wait()
        websocket = web.WebSocketResponse(compress=False)
        await websocket.prepare(request)
        socket = Socket(request, websocket)
        socket.send(HELLO, {"heartbeat_interval": 41250})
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
        op, data = frame["op"], frame["d"]
        if op in (IDENTIFY, RESUME) and data["token"] != self.token:
            return 4004
        if op == IDENTIFY and data.get("intents", 0) & PRIVILEGED:
            return 4014
        if op == HEARTBEAT:
            socket.send(ACK)
        elif op == IDENTIFY:
            self._identify(socket, data.get("shard", [0, 1]))
        elif op == RESUME:
            self._resume(socket, data)
        return None

    def _identify(self, socket, shard):
        session = self.sessions[shard[0]] = Session(socket)
        guilds = [g for g in self.guilds if g.has_bot and self._shard(g) == shard[0]]
        ready = {
            "v": 10,
            "user": BOT.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
            "application": {"id": str(BOT.id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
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
