"""Starting and stopping the demo."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import simcord

from bot.demo.bot_adapter import BotAdapter
from bot.demo.chat import Chat
from bot.demo.server import serving
from bot.i18n.catalogue import LANGUAGES
from bot.logs import log_to_terminal

SETTLE_SECONDS = 120  # One action may set off much, such as a round of computers' turns.


def run(port: int | None, language: str, browser: bool) -> None:
    language = language.strip().lower()
    if language not in LANGUAGES:
        raise click.BadParameter(f"choose from {', '.join(LANGUAGES)}", param_hint="--language")
    log_to_terminal("warning")
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        try:
            asyncio.run(_serve(Path(folder), language, port, browser))
        except (OSError, simcord.SetupError) as error:
            raise click.ClickException(f"The demo could not start: {error}") from None


@asynccontextmanager
async def opened(adapter: BotAdapter) -> AsyncIterator[Chat]:
    try:
        async with simcord.run(adapter.bot, settle_timeout=SETTLE_SECONDS) as env:
            yield await Chat.open(env, adapter)
    finally:
        await adapter.close()


async def _serve(folder: Path, language: str, port: int | None, browser: bool) -> None:
    async with opened(BotAdapter(folder, language)) as chat, serving(chat, port) as address:
        click.echo(f"The demo is at {address}")
        click.echo("Ctrl+C stops it.")
        if browser:
            await asyncio.to_thread(webbrowser.open, address)
        await chat.keep_time()
