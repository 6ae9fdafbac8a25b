"""Serves every interaction in the same way. However its handler ends, the person is answered."""

import asyncio
import inspect
import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Any, get_args

import discord
from discord import app_commands

from bot.delivery.components import label
from bot.delivery.reply import Answer, Reply
from bot.framework.context import App, Context, Question
from bot.framework.routes import Completer, Handler, Routes
from bot.logs import cause, log, log_bug
from bot.messages.message import MAX_CHOICES
from portside.games.refusals import Refusal
from portside.tables.refusals import Stale


class AlreadyDone(Refusal):
    """The same command went through just before, though Discord showed it as failed."""


class Router:
    def __init__(self, app: App, features: Iterable[Routes]) -> None:
        self._app, self._freshness = app, app.freshness
        self._controls = {name: h for routes in features for name, h in routes.controls.items()}
        self.serving: set[asyncio.Task[Any] | None] = set()  # Stopping waits for these.

    async def serve(
        self, interaction: discord.Interaction[Any], handler: Callable[[Context], Awaitable[None]]
    ) -> None:
        app, context = self._app, Context(self._app, interaction)
        context.reply = Reply(interaction, context.say, app.services.render_pool, app.sender.speed)
        self.serving.add(asyncio.current_task())
        try:
            if await self._freshness.is_fresh(context.reply):
                await self._handle(context, handler)
            await context.reply.finish()
        finally:
            self.serving.discard(asyncio.current_task())
        if context.changed and context.reply.answer == Answer.FAILED and not interaction.message:
            self._freshness.note_unconfirmed(interaction)

    async def press(self, context: Context) -> None:
        """The handler of every button, select and form."""
        data: Any = context.interaction.data
        name, *parts = data["custom_id"].split(":")
        if name not in self._controls:
            raise Stale
        await self._controls[name](context, *_arguments(self._controls[name], parts))

    async def complete(
        self, completer: Completer, interaction: discord.Interaction[Any], text: str
    ) -> list[app_commands.Choice[str]]:
        context, choices = Context(self._app, interaction), []
        try:
            await context.read_settings()
            with suppress(Refusal, Question):
                choices = list(await completer(context, text))
        except Exception as error:
            log_bug(f"Autocomplete in channel {context.channel}", error)
        return [
            app_commands.Choice(name=label(choice.label, 100, context.say), value=choice.value)
            for choice in choices[:MAX_CHOICES]
            if len(choice.value) <= 100
        ]

    async def _handle(
        self, context: Context, handler: Callable[[Context], Awaitable[None]]
    ) -> None:
        reply = context.reply
        try:
            await context.read_settings()
            reply.say = context.say
            if self._freshness.is_repeat(context.interaction):
                raise AlreadyDone
            with self._app.rate_limit.admitting(context.person.id, reply):
                await handler(context)
        except Question as question:
            await reply.show(question.message)
        except Refusal as refusal:
            await reply.note(context.say.refusal(refusal))
            if isinstance(refusal, Stale) and context.table_id and not reply.on_private:
                await self._app.publisher.publish(context.table_id, reply)  # It may lag behind.
        except sqlite3.OperationalError as error:
            log.error("The database failed in channel %d: %s", context.channel, cause(error))
            await reply.note(context.say("storage-trouble"))
        except Exception as error:
            log_bug(f"An interaction in channel {context.channel}", error)
            await reply.note(context.say("unexpected"))


def _arguments(handler: Handler, parts: list[str]) -> list[int | str]:
    """A code that does not fit its handler is from another release."""
    signature = _signature(handler)
    _, *kinds = (parameter.annotation for parameter in signature.parameters.values())
    kinds += kinds[-1:] * len(parts)  # for `*more`
    try:
        signature.bind(None, *parts)
        pairs = zip(parts, kinds, strict=False)
        return [int(part) if int in (kind, *get_args(kind)) else part for part, kind in pairs]
    except (TypeError, ValueError):
        raise Stale from None


_signature = cache(inspect.signature)
