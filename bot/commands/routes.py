"""Which handler serves which command or control, and the one way in which all are served."""

from __future__ import annotations

import asyncio
import inspect
import sqlite3
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import discord
from discord import app_commands

from bot.commands.visit import Visit
from bot.delivery.controls import label
from bot.delivery.reply import Reply
from bot.logs import cause, log, log_bug
from bot.messages.message import MAX_CHOICES, Choice
from portside.games.refusals import Refusal
from portside.tables.refusals import Stale

if TYPE_CHECKING:
    from bot.client import Portside

Handler = Callable[..., Awaitable[None]]
Completer = Callable[[Visit, str], Awaitable[Sequence[Choice]]]
Decorated = TypeVar("Decorated", bound=Handler)


class Slash(NamedTuple):
    path: str
    handler: Handler
    options: Sequence[inspect.Parameter]
    completers: Mapping[str, Completer] = {}
    in_dms: bool = False
    wording: Mapping[str, str] = {}  # for options that are not described under the command's key


class Routes:
    """A handler's parameters are a command's options, or the parts of a control's code."""

    def __init__(self) -> None:
        self.commands: list[Slash] = []
        self.controls: dict[str, Handler] = {}

    def command(
        self, path: str, in_dms: bool = False, **completers: Completer
    ) -> Callable[[Decorated], Decorated]:
        def add(handler: Decorated) -> Decorated:
            options = [p for p in parameters(handler) if p.kind == p.POSITIONAL_OR_KEYWORD]
            self.commands.append(Slash(path, handler, options, completers, in_dms))
            return handler

        return add

    def control(self, name: str) -> Callable[[Decorated], Decorated]:
        def add(handler: Decorated) -> Decorated:
            self.controls[name] = handler
            return handler

        return add


def parameters(handler: Handler) -> list[inspect.Parameter]:
    """Those after the visit. Positional-only ones come from controls alone."""
    return list(inspect.signature(handler, eval_str=True).parameters.values())[1:]


async def serve(
    interaction: discord.Interaction[Portside], handler: Callable[[Visit], Awaitable[None]]
) -> None:
    """However the handler ends, the person gets an answer."""
    visit = Visit(interaction)
    visit.bot.errands.add(asyncio.current_task())
    visit.reply = reply = Reply(interaction, visit.say, visit.house.easel)
    try:
        await visit.read_settings()
        reply.say = visit.say
        with visit.bot.flood.admitting(visit.person.id, reply):
            await handler(visit)
    except Refusal as refusal:
        await reply.note(visit.say.refusal(refusal))
    except sqlite3.OperationalError as error:
        log.error("The database failed in channel %d: %s", visit.channel, cause(error))
        await reply.note(visit.say("storage-trouble"))
    except Exception as error:
        log_bug(f"An interaction in channel {visit.channel}", error)
        await reply.note(visit.say("unexpected"))
    await reply.finish()


async def press(controls: Mapping[str, Handler], code: str, visit: Visit) -> None:
    name, *parts = code.split(":")
    if name not in controls:
        raise Stale
    await controls[name](visit, *(int(p) if p.lstrip("-").isdecimal() else p for p in parts))


async def complete(
    completer: Completer, interaction: discord.Interaction[Portside], text: str
) -> list[app_commands.Choice[str]]:
    visit, choices = Visit(interaction), []
    try:
        await visit.read_settings()
        with suppress(Refusal):
            choices = list(await completer(visit, text))
    except Exception as error:
        log_bug(f"Autocomplete in channel {visit.channel}", error)
    return [
        app_commands.Choice(name=label(choice.label, 100, visit.say), value=choice.value)
        for choice in choices[:MAX_CHOICES]
        if len(choice.value) <= 100
    ]
