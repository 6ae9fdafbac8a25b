"""`portside run`."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress

import click
import discord

from bot.cli.errors import explained
from bot.client import Portside
from bot.config import GET_A_TOKEN, Config, ConfigError, load_config
from bot.delivery.errors import UNDELIVERED
from bot.logs import cause, log, log_to_terminal

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # a fifth less processor time for each move

BAD_TOKEN = 4004  # the gateway's word for it, when a token is reset while the bot runs
STRANGERS_CAN_INVITE = (
    "Anyone can invite this bot to their own server. To keep it to yours, set Install Link to None "
    "on the developer portal's Installation page, and then turn off Public Bot on its Bot page."
)


def run(new_application: bool) -> None:
    with explained():
        config = load_config()
        log_to_terminal(config.portside_log)
        try:
            with suppress(KeyboardInterrupt):
                run_loop(_serve(config, new_application))
        except (*UNDELIVERED, discord.ClientException, discord.GatewayNotFound) as error:
            if isinstance(error, discord.LoginFailure) or getattr(error, "code", 0) == BAD_TOKEN:
                raise ConfigError(f"Discord refused DISCORD_TOKEN. {GET_A_TOKEN}") from None
            raise click.ClickException(
                f"Discord could not be reached ({cause(error)}). Check the network and try again."
            ) from None
    log.info("Stopped")


async def _serve(config: Config, new_application: bool) -> None:
    token, loop, serving = config.token(), asyncio.get_running_loop(), asyncio.current_task()
    assert serving is not None

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second must not cut the stopping short
        loop.call_soon_threadsafe(serving.cancel)

    signal.signal(signal.SIGTERM, stop)
    with suppress(asyncio.CancelledError):
        async with Portside(config.portside_data, new_application=new_application) as bot:
            await bot.login(token)
            log.info("Games are kept in %s", config.portside_data)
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
