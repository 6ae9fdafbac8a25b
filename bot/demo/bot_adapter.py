"""All that the demo knows of the bot. The rest of it sees only what Discord would."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.client import PERMISSIONS, Portside
from bot.delivery.payload import Payload
from bot.demo.nonces import honour_nonces
from bot.i18n.catalogue import Words
from bot.messages import way_in
from bot.messages.message import SMALL_PRINT
from portside.tables.settings import HostNotes, PersonSettings, ServerSettings

# The demo's language travels under this locale, since Persian is not one of Discord's.
LOCALE = discord.Locale.british_english


class BotAdapter:
    def __init__(self, folder: Path, language: str, **options: Any) -> None:
        self.bot = _Bot(folder, shard_count=1, reads_chat=True, **options)
        self.language = language
        self.say = self.bot.services.words(language)
        # Discord lets a thread's maker archive it, but simcord asks for Manage Channels.
        self.permissions = PERMISSIONS | discord.Permissions(manage_channels=True)

    async def welcome(self, server: int, channel: int, people: Iterable[int]) -> None:
        settings = self.bot.services.settings
        say = self.say
        await settings.change(ServerSettings, server, language=self.language)
        for person in people:
            await settings.change(PersonSettings, person, language=self.language)
        command_ids = (await settings.of(HostNotes)).command_ids
        message = way_in.welcome(self.bot.services.presenters, command_ids, say)
        message = message._replace(lines=[*message.lines, SMALL_PRINT + say("demo-tip")])
        await self.bot.app.sender.post(channel, Payload(message, say), "welcome")

    async def commands(self) -> list[dict[str, Any]]:
        """The commands as Discord holds them, with the demo's language under LOCALE."""
        tree = self.bot.tree
        translator = _Translator(self.say.plain)
        return [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]

    def page_words(self) -> dict[str, str]:
        names = self.say.language.bundle.get_message("demo-page").attributes
        return {name: self.say.plain(f"demo-page.{name}") for name in names}

    def follow(self, unix_time: Callable[[], float]) -> None:
        """From now on the bot takes the date and the time from the demo."""
        self.bot.services.wall_clock.source = unix_time

    def skip(self, seconds: float) -> None:
        self.bot.services.clock.skip(seconds)

    async def close(self) -> None:
        await self.bot.services.close()


class _Bot(Portside):
    """simcord sends no heartbeats, without which the bot would keep its clocks stopped."""

    async def setup_hook(self) -> None:
        honour_nonces(self.app.sender)
        await super().setup_hook()
        self.heartbeat.start()

    @tasks.loop(seconds=1)
    async def heartbeat(self) -> None:
        self.services.clock.heard()


class _Translator(app_commands.Translator):
    def __init__(self, say: Words) -> None:
        self._say = say

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        key = string.extras.get("key")
        return self._say(key) if key and locale is LOCALE else None
