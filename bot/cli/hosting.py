"""`portside run`."""

import asyncio
import signal
from contextlib import suppress

import click
import discord

from bot.cli.upkeep import explained
from bot.client import Portside
from bot.config import GET_A_TOKEN, Config, ConfigError, load_config
from bot.logs import UNDELIVERED, cause, log, log_to_terminal


def run() -> None:
    with explained():
        config = load_config()
        log_to_terminal(config.portside_log)
        try:
            with suppress(KeyboardInterrupt):
                asyncio.run(_serve(config))
        except discord.LoginFailure:
            raise ConfigError(f"Discord refused DISCORD_TOKEN. {GET_A_TOKEN}") from None
        except (*UNDELIVERED, discord.GatewayNotFound, discord.ConnectionClosed) as error:
            raise click.ClickException(
                f"Discord could not be reached ({cause(error)}). Check the network and try again."
            ) from None
    log.info("Stopped")


async def _serve(config: Config) -> None:
    token, loop, serving = config.token(), asyncio.get_running_loop(), asyncio.current_task()
    assert serving is not None
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    with suppress(asyncio.CancelledError):
        async with Portside(config.portside_data) as bot:
            await bot.login(token)
            log.info("Games are kept in %s", config.portside_data)
            click.echo(f"Invite the bot to a server with this link:\n{bot.invite}")
            await bot.connect()
