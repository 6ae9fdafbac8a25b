"""`portside run`."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress

import click
import discord

from bot.cli.application import calling_discord, look_up, may_read_chat
from bot.cli.errors import explained
from bot.client import Portside
from bot.config import Config, load_config
from bot.logs import log, log_to_terminal

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # a fifth less processor time for each move

STRANGERS_CAN_INVITE = (
    "Anyone can invite this bot to their own server. To keep it to yours, set Install Link to None "
    "on the developer portal's Installation page, and then turn off Public Bot on its Bot page."
)


def run(new_application: bool) -> None:
    with explained():
        config = load_config()
        log_to_terminal(config.portside_log)
        with calling_discord(), suppress(KeyboardInterrupt):
            run_loop(_serve(config, new_application))
    log.info("Stopped")


async def _serve(config: Config, new_application: bool) -> None:
    token, loop, serving = config.token(), asyncio.get_running_loop(), asyncio.current_task()
    assert serving is not None

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second must not cut the stopping short
        loop.call_soon_threadsafe(serving.cancel)

    signal.signal(signal.SIGTERM, stop)
    with suppress(asyncio.CancelledError):
        try:
            await _connect(config, new_application, may_read_chat(await look_up(token)))
        except discord.PrivilegedIntentsRequired:
            log.warning("Message Content has been switched off, so the bot goes on without it")
            await _connect(config, new_application, reads_chat=False)


async def _connect(config: Config, new_application: bool, reads_chat: bool) -> None:
    folder = config.portside_data
    async with Portside(folder, new_application=new_application, reads_chat=reads_chat) as bot:
        await bot.login(config.token())
        log.info("Games are kept in %s", folder)
        click.echo(f"Invite the bot to a server with this link:\n{bot.invite}")
        if bot.application and bot.application.bot_public:
            log.warning(STRANGERS_CAN_INVITE)
        warming_up = asyncio.create_task(bot.services.warm_up())
        _favour_short_pauses()
        await asyncio.gather(bot.connect(), warming_up)


def _favour_short_pauses() -> None:
    gc.freeze()  # a full collection stops every table, so it should have little to look at
    gc.set_threshold(5000)  # and be rare: most of a move's objects are gone before any
    sys.setswitchinterval(0.0005)  # a commit needs the interpreter back after each statement
