"""The one way in, for commands, clicks and chat. However a handler ends, the person is answered."""

import asyncio
import inspect
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any, get_args

import discord
from discord import app_commands

from bot.delivery.components import label, submitted
from bot.delivery.progress import Refresh
from bot.delivery.publisher import Publisher
from bot.delivery.reply import Answer
from bot.delivery.source import SourceId
from bot.framework.app import App
from bot.framework.base_context import BaseContext, Question
from bot.framework.chat_context import ChatContext
from bot.framework.context import Context, ContextHandler, SeveralGames
from bot.framework.game_questions import GameQuestions, Picked
from bot.framework.rate_limit import TooFast
from bot.framework.routes import Completer, Handler, Routes
from bot.logs import cause, log, log_bug
from bot.messages.message import MAX_CHOICES, Choice
from bot.messages.which_table import WHICH, which_table
from portside.games.refusals import Refusal
from portside.tables.refusals import Stale


class AlreadyDone(Refusal):
    """The same command went through just before, though Discord showed it as failed."""


class Router:
    def __init__(self, app: App, publisher: Publisher, features: Iterable[Routes]) -> None:
        self._app = app
        self._publisher = publisher
        self._freshness = app.freshness
        self._controls = {name: h for routes in features for name, h in routes.controls.items()}
        self._listeners = [listener for routes in features for listener in routes.listeners]
        self._overhearers = [each for routes in features for each in routes.overhearers]
        self._controls[WHICH] = self._pick_game
        self._questions: GameQuestions[ContextHandler] = GameQuestions()
        self.serving: set[asyncio.Task[Any] | None] = set()  # Stopping waits for these.

    async def serve(self, interaction: discord.Interaction[Any], handler: ContextHandler) -> None:
        app = self._app
        context = Context(app, interaction)
        reply = context.reply
        reply.watch_deadline()
        self.serving.add(asyncio.current_task())
        try:
            if await self._freshness.is_fresh(reply):
                async with self._answering(context, reply.clicked):
                    await self._handle(context, handler)
            await reply.finish()
        finally:
            self.serving.discard(asyncio.current_task())
            if reply.clicked and app.sender.clicks.get(reply.clicked) is reply:
                del app.sender.clicks[reply.clicked]
        if context.changed and reply.answer == Answer.FAILED and not interaction.message:
            self._freshness.note_unconfirmed(interaction)

    async def hear(self, message: discord.Message, me: int) -> None:
        """A line that no handler takes up costs no call."""
        if message.author.bot or message.is_system():
            return
        context = ChatContext(self._app, message, me)
        if not (message.content or context.hidden):
            return
        is_new_and_addressed = context.addressed and not context.edited
        async with self._answering(context):
            with suppress(TooFast):  # An answer to each line would flood the channel too.
                if context.addressed:
                    await self._recognise(context)
                for handler in self._listeners if is_new_and_addressed else self._overhearers:
                    await handler(context)
        for posted in context.reply.posted[-1:]:
            self._freshness.set_clock(posted.created_at)  # The host's own may be wrong.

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
        context = Context(self._app, interaction)
        choices = []
        try:
            await context.read_settings()
            choices = await _suggestions(context, completer, text)
        except Exception as error:
            log_bug(f"Autocomplete in channel {context.channel}", error)
        return [
            app_commands.Choice(name=label(choice.label, 100, context.say), value=choice.value)
            for choice in choices[:MAX_CHOICES]
            if len(choice.value) <= 100
        ]

    async def _handle(self, context: Context, handler: ContextHandler) -> None:
        await self._recognise(context)
        if self._freshness.is_repeat(context.interaction):
            raise AlreadyDone
        try:
            with self._app.rate_limit.admitting(context.person.id, context.reply):
                await handler(context)
        except SeveralGames as several:
            raise SeveralGames(several.tables, several.handler or handler) from None
        except Stale:
            if context.table_id and not context.reply.on_private:  # The board may lag behind.
                context.awaited[SourceId("table", context.table_id)] = Refresh.CHANGES
            raise

    async def _ask_which_game(self, context: BaseContext, several: SeveralGames) -> None:
        assert several.handler, "something must wait for the answer"
        number = self._questions.ask(context.person.id, several.tables, several.handler)
        games = [context.table_view(table) for table in several.tables]
        await context.reply.show(which_table(games, number))

    async def _pick_game(self, context: Context, number: int, table_id: int | None = None) -> None:
        """Whatever the answer is, it takes the place of the question."""
        context.reply.take_over_clicked()
        table_id = table_id or int(submitted(context.interaction)[0] or 0)
        handler, context.picked = self._questions.answer(context.person.id, number, table_id)
        await handler(context)

    async def _recognise(self, context: BaseContext) -> None:
        """Read the person's settings, and note the name and the language that they now use."""
        await context.read_settings()
        context.reply.say = context.say
        await context.remember_locale()
        await context.services.names.note(context.server, context.person)

    @asynccontextmanager
    async def _answering(
        self, context: BaseContext, clicked: int | None = None
    ) -> AsyncIterator[None]:
        reply = context.reply
        try:
            try:
                yield
            except Question as question:
                await reply.show(question.message)
            except SeveralGames as several:
                await self._ask_which_game(context, several)
            except Refusal as refusal:
                await reply.note(context.say.refusal(refusal))
            await self._wait_until_shown(context, clicked)
        except sqlite3.OperationalError as error:
            log.error("The database failed in channel %d: %s", context.channel, cause(error))
            await reply.note(context.say("storage-trouble"))
        except Exception as error:
            log_bug(f"A request in channel {context.channel}", error)
            await reply.note(context.say("unexpected"))

    async def _wait_until_shown(self, context: BaseContext, clicked: int | None) -> None:
        """The person is told privately of whatever Discord would not let the bot show them."""
        publisher = self._publisher
        for source, refresh in context.awaited.items():
            if refresh:
                publisher.refresh(source, refresh)
            if context.once_shown:
                await publisher.settle(source)
                continue
            delivery = await publisher.catch_up(source, clicked)
            if publisher.take_closed_dm(delivery, context.person.id):
                await context.reply.note(context.say("dms-closed"))
            if delivery.blocked and delivery.server and source.kind == "table":
                await context.reply.note(context.say("cannot-post"))
        if context.once_shown:
            await context.once_shown()


async def _suggestions(context: Context, completer: Completer, text: str) -> list[Choice]:
    """In a DM with several games, those of each game that waits for the person."""
    try:
        return list(await completer(context, text))
    except (Refusal, Question):
        return []
    except SeveralGames as several:
        by_value: dict[str, Choice] = {}
        for table in several.tables:
            if table.find(context.person.id) in table.waiting_for:
                context.picked = Picked(table.id, table.stamp)
                for choice in await _suggestions(context, completer, text):
                    by_value.setdefault(choice.value, choice)
        return list(by_value.values())


def _arguments(handler: Handler, parts: list[str]) -> list[int | str]:
    """A code that does not fit its handler is from another release."""
    signature = _signature(handler)
    _, *kinds = (parameter.annotation for parameter in signature.parameters.values())
    kinds += kinds[-1:] * len(parts)  # The last parameter may be `*more`.
    try:
        signature.bind(None, *parts)
        pairs = zip(parts, kinds, strict=False)
        return [int(part) if int in (kind, *get_args(kind)) else part for part, kind in pairs]
    except (TypeError, ValueError):
        raise Stale from None


_signature = cache(inspect.signature)
