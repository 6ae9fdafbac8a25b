"""The web server. It listens on the loopback address only, and all of it is under a secret path."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from bot.demo.chat import Chat
from bot.demo.connection import Connection
from bot.demo.view import View

HOST = "127.0.0.1"
PAGE = Path(__file__).parent / "page"
MAX_REQUEST = 256 * 1024
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@asynccontextmanager
async def serving(chat: Chat, port: int | None) -> AsyncIterator[str]:
    """Serve the page, and give its address."""
    root = f"/{secrets.token_urlsafe(24)}/"
    runner = web.AppRunner(_application(chat, root), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port or 0).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}{root}"
    finally:
        await runner.cleanup()


def _application(chat: Chat, root: str) -> web.Application:
    view = View(chat)

    async def index(request: web.Request) -> web.StreamResponse:
        return web.FileResponse(PAGE / "index.html")

    async def socket(request: web.Request) -> web.StreamResponse:
        response = web.WebSocketResponse(max_msg_size=MAX_REQUEST, compress=False)
        await response.prepare(request)
        await Connection(chat, view, response).serve()
        return response

    async def file(request: web.Request) -> web.StreamResponse:
        if not (found := view.files.get(request.match_info["id"])):
            raise web.HTTPNotFound
        return _cacheable(await found.read(), found.content_type)

    async def emoji(request: web.Request) -> web.StreamResponse:
        if not (picture := chat.call_log.emoji(request.match_info["name"])):
            raise web.HTTPNotFound
        return _cacheable(picture, "image/png")

    async def protect(request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    application = web.Application()
    application.on_response_prepare.append(protect)
    application.add_routes(
        [
            web.get(root, index),
            web.get(root + "socket", socket),
            web.get(root + "files/{id}", file),
            web.get(root + "emoji/{name}", emoji),
            web.static(root + "page", PAGE),
        ]
    )
    return application


def _cacheable(body: bytes, kind: str | None) -> web.Response:
    return web.Response(body=body, content_type=kind, headers={"Cache-Control": "max-age=86400"})
