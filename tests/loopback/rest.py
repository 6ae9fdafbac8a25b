"""What every REST call goes through: the link, faults, the token, rate limits and the log."""

import asyncio
import json
import re
import socket
import struct
import time
import traceback
from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback.errors import Refused, Violation
from tests.loopback.faults import BANNED, DELAY, RESET, RESET_AFTER
from tests.loopback.limits import REQUEST_BYTES
from tests.loopback.routes import ROUTER

PREFIX = "/api/v10"
EXEMPT = re.compile(r"\w+ /(?:interactions|webhooks)/\d+/(\w+)")
# discord.py wants exactly this content type, and Via before it retries a 429.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 loopback"}


@dataclass(slots=True)
class Call:
    line: str
    exempt: bool  # from the global limit
    body: dict = field(repr=False)
    fault: int | str | None = None
    status: int | None = None  # None while it is delayed, or if it never arrived
    code: int = 0
    size: int = 0
    sent_at: float = field(default_factory=time.monotonic, repr=False)


class Rest:
    def __init__(self, discord):
        self.discord = discord

    async def serve(self, request):
        discord = self.discord
        line = f"{request.method} {request.path.removeprefix(PREFIX)}"
        try:
            raw = await request.content.read()
        except ConnectionError:  # the bot died while sending
            return web.Response(status=400)
        body, files = _parse(request.headers.get("Content-Type", ""), raw)
        exempt = EXEMPT.match(line)
        call = Call(line, bool(exempt), body, size=len(raw))
        discord.calls.append(call)
        discord.counts["exempt" if exempt else "global"] += 1
        if not await discord.link.upload(call.size, lambda: request.transport):
            return web.Response(status=400)
        headers = dict(HEADERS)
        if fault := discord.faults.next_for(line):
            call.fault = fault.kind
            discord.counts["faults"] += 1
            if exempt and exempt[1] in discord.interactions:
                discord.interactions[exempt[1]].excused = True
        if call.fault == RESET:
            return _reset(request)
        if call.fault == BANNED:
            call.status = 429
            wait = {"Retry-After": str(round(fault.seconds))}
            return web.Response(text="error code: 1015", status=429, headers=wait)
        if call.fault == DELAY:
            await asyncio.sleep(fault.seconds)
        if isinstance(call.fault, int):
            call.status = fault.kind
            call.code = fault.code
            answer = {"code": fault.code, "message": "Injected", "retry_after": fault.seconds}
        else:
            answer = self._answer(call, request, files, headers)
        if call.fault == RESET_AFTER:
            return _reset(request)
        await discord.link.cross()
        if answer is None:
            del headers["Content-Type"]
            return web.Response(status=204, headers=headers)
        return web.Response(body=json.dumps(answer).encode(), status=call.status, headers=headers)

    def _answer(self, call, request, files, headers):
        try:
            handler, arguments = self._admit(call, request, headers)
            answer = handler(self.discord, call.body, files, *arguments)
        except Refused as refusal:
            call.status = refusal.status
            call.code = refusal.body["code"]
            self.discord.counts["limited" if refusal.status == 429 else "refused"] += 1
            if isinstance(refusal, Violation):
                self.discord.violations.append((refusal.rule, f"{call.line}: {refusal}"))
            return refusal.body
        except Exception:  # a body of the wrong shape, or a watcher's failed assertion
            call.status = 400
            self.discord.violations.append(("error", f"{call.line}: {traceback.format_exc()}"))
            return {"code": 50035, "message": "Invalid Form Body"}
        call.status = 204 if answer is None else 200
        return answer

    def _admit(self, call, request, headers):
        limits = self.discord.rate_limits
        if not call.exempt:
            if request.headers.get("Authorization") != f"Bot {self.discord.token}":
                raise Refused(401, 0, "401: Unauthorized")
            limits.check_global(headers)
        if call.size > REQUEST_BYTES:
            raise Violation("payload", 413, 40005, "Request entity too large")
        route, arguments = ROUTER.find(call.line)
        if route.limit:
            limit = limits.limit_of(call.line, route.limit)
            limits.check_route(route.pattern.pattern, arguments[:1], limit, headers)
        return route.handler, arguments


def _parse(content_type, raw):
    """The JSON body, and the files by index. aiohttp's own form reader goes through the disk."""
    if not content_type.startswith("multipart/"):
        return json.loads(raw or "{}"), {}
    boundary = content_type.partition("boundary=")[2].strip('"')
    body = {}
    files = {}
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if file := re.search(rb'name="files\[(\d+)\]"; filename="(.*?)"', head):
            files[int(file[1])] = file[2].decode(), content[:-2]
        else:
            body = json.loads(content)
    return body, files


def _reset(request):
    if transport := request.transport:
        no_linger = struct.pack("ii", 1, 0)  # makes closing send RST
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, no_linger
        )
        transport.abort()
    return web.Response()
