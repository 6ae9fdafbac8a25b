"""One open page: its requests come in over a WebSocket, and changes to the chat go out."""

import asyncio
from contextlib import suppress

import simcord
from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.demo.actions import MAX_TEXT, Request, act, place
from bot.demo.chat import PLAYERS, Chat
from bot.demo.commands import Mistake, Payload
from bot.demo.suggestions import suggest
from bot.demo.view import View
from bot.logs import log_bug

WATCH_SECONDS = 0.1  # simcord announces no changes, so they are polled for.


class Connection:
    def __init__(self, chat: Chat, view: View, socket: web.WebSocketResponse) -> None:
        self._chat = chat
        self._view = view
        self._socket = socket
        self._looking = Request(number=0, kind="look", player=PLAYERS[0])
        self._shown: dict[str, Payload] = {}
        self._revision = -1
        self._drawing = asyncio.Lock()
        self._form: simcord.InteractionResult | None = None

    async def serve(self) -> None:
        """Whatever was asked is still done if the page closes meanwhile."""
        await self._send({"setting": self._view.setting()})
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch())
            async for frame in self._socket:
                try:
                    request = Request.model_validate_json(
                        frame.data if frame.type is WSMsgType.TEXT else ""
                    )
                except ValidationError:
                    await self._socket.close(message=b"That is not one of the page's requests.")
                else:
                    tasks.create_task(self._answer(request))

    async def _watch(self) -> None:
        while not self._socket.closed:
            await self._draw()
            await asyncio.sleep(WATCH_SECONDS)

    async def _answer(self, request: Request) -> None:
        say = self._chat.adapter.say.plain
        try:
            answer = await self._do(request)
        except Mistake as mistake:
            answer = {"error": say(mistake.key, **mistake.values)}
        except simcord.OptionError as error:
            answer = {"error": say("demo-bad-option", option=error.option or "")}
        except (simcord.SetupError, simcord.BackendError):
            answer = {"error": say("demo-gone")}
        except Exception as error:
            log_bug("The demo", error)
            answer = {"error": say("demo-no-answer")}
        await self._draw()
        await self._send({"number": request.number, **answer})

    async def _do(self, request: Request) -> Payload:
        if request.kind == "look":
            place(self._chat, request)
            self._looking = request
            self._revision = -1
            return {}
        if request.kind == "suggest":
            return await suggest(self._chat, *place(self._chat, request), request.text[:MAX_TEXT])
        result = await act(self._chat, request, self._form)
        if result and not result.acknowledged:
            raise Mistake("demo-no-answer")
        if result and result.modal:
            self._form = result
            return {"form": result.modal}
        return {}

    async def _draw(self) -> None:
        """Send the messages that have changed since the last time."""
        async with self._drawing:
            chat = self._chat
            if self._revision == chat.revision:
                return
            self._revision = chat.revision
            player = chat.players[self._looking.player]
            channel = chat.channels(player).get(self._looking.channel or 0, chat.channel)
            places = self._view.places(player, channel)
            messages = await self._view.messages(player, channel)
            changed = {key: m for key, m in messages.items() if self._shown.get(key) != m}
            self._shown = messages
            where = {"player": player.name, "channel": str(channel.id), "now": chat.clock.now()}
            await self._send({"chat": where | places, "order": list(messages), "changed": changed})

    async def _send(self, payload: Payload) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json(payload)
