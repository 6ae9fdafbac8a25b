"""`portside demo`: the real bot and real storage, with simcord standing in for Discord."""

import asyncio
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import simcord

from bot.client import Portside
from bot.delivery.payload import Payload
from bot.i18n.catalogue import LANGUAGES
from bot.logs import log_to_terminal
from bot.messages.message import Button, Message, code
from portside.tables.settings import PersonSettings, ServerSettings

PLAYERS = ("Anne", "Bahar", "Cem", "Dara", "Emre")
SETTLE_SECONDS = 60


def run(port: int | None, language: str, browser: bool) -> None:
    if language.lower() not in LANGUAGES:
        raise click.BadParameter(f"choose from {', '.join(LANGUAGES)}", param_hint="--language")
    log_to_terminal("warning")
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        try:
            asyncio.run(_serve(Path(folder), port, language.lower(), browser))
        except (OSError, simcord.SetupError) as error:
            raise click.ClickException(f"The demo could not start: {error}") from None


async def _serve(folder: Path, port: int | None, language: str, browser: bool) -> None:
    bot = Portside(folder, shard_count=1)
    try:
        async with simcord.run(bot, settle_timeout=SETTLE_SECONDS) as env:
            env.backend.bot_user.name = "Portside"
            guild = env.create_guild("Portside")
            channel = guild.create_text_channel("games")
            players = [guild.add_member(env.create_user(name)) for name in PLAYERS]
            await env.settle()
            await bot.house.settings.change(ServerSettings, guild.id, language=language)
            for player in players:
                await bot.house.settings.change(PersonSettings, player.id, language=language)
            await _welcome(bot, channel.id, language)
            async with env.preview(channel, viewers=players, layout="channel", port=port) as page:
                click.echo(f"The demo is at {page.url}")
                click.echo('To switch player, use "Viewing as" on the page. Ctrl+C stops it.')
                if browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                ticking = asyncio.create_task(_keep_time(bot, env, page))
                await page.wait_closed()
                ticking.cancel()
    finally:
        await bot.house.close()


async def _welcome(bot: Portside, channel: int, language: str) -> None:
    say = bot.house.words(language)
    buttons = [
        Button(say("demo-play", game=say(f"choice-{game}")), code("solo", game), "success")
        for game in bot.house.shelf
    ]
    message = Message([say("demo-welcome")], [*buttons, Button(say("button-learn"), "rules")])
    await bot.get_partial_messageable(channel).send(**Payload(message, say).sending())


async def _keep_time(bot: Portside, env: Any, page: Any) -> None:
    """simcord's clock moves, and its page is redrawn, only when told to.

    It turns away a click while it runs the bot's timers, and for a moment after a redraw. So the
    sweep is called from here, and the page is redrawn only when that has changed the chat.
    """

    def chat() -> list[object]:
        return [(message.id, message.edited_at) for message in page.channel.history()]

    bot.sweep.cancel()
    while True:
        await asyncio.sleep(1)
        env.backend.advance_clock(1)
        before = chat()
        await bot.steward.sweep()
        await bot.errands.wait()  # a click does not wait for what the sweep took up
        if chat() != before:
            with suppress(simcord.SetupError):  # a click is under way, and will redraw
                await page.refresh()
