"""`portside run`."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click
import discord

from bot.cli import setup
from bot.cli.application import Unreachable, calling_discord, look_up, may_read_chat, portal_tasks
from bot.cli.errors import explained
from bot.client import Portside
from bot.config import ConfigError, load_config
from bot.logs import log, log_to_file, log_to_terminal
from storage.daily_backups import keep_backing_up
from storage.errors import StorageError, explaining
from storage.folder import make_folder

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # uvloop saves a fifth of a move's processor time.

AT_A_TERMINAL = "Then type /play there. The bot runs while this window is open; Ctrl+C stops it.\n"


def run(new_application: bool) -> None:
    with explained():
        config = load_config()
        if guided := config.discord_token is None and setup.at_terminal():
            setup.guide(config)
            click.echo()
            config = load_config()
        token = config.token()
        log_to_terminal(config.portside_log)
        with _logging_to_file(config.portside_data), calling_discord(), suppress(KeyboardInterrupt):
            run_loop(_serve(token, config.portside_data, new_application, advise=not guided))
    log.info("Stopped")


@contextmanager
def _logging_to_file(folder: Path) -> Iterator[None]:
    os.umask(0o077)  # Each new file of the log is as private as the games are.
    with explaining(folder):
        make_folder(folder)
        file = log_to_file(folder)
    try:
        yield
    except Exception as error:
        # The terminal is told on the way out, and the file must say why the bot stopped too.
        known = isinstance(error, ConfigError | StorageError | Unreachable)
        text = f"The bot stopped. {error if known else type(error).__name__}"
        trace = None if known else sys.exc_info()
        file.handle(log.makeRecord(log.name, logging.ERROR, "", 0, text, (), trace))
        raise


async def _serve(token: str, folder: Path, new_application: bool, advise: bool) -> None:
    loop = asyncio.get_running_loop()
    serving = asyncio.current_task()
    assert serving is not None

    def stop(*_: object) -> None:
        # A second signal must not cut the stopping short.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        loop.call_soon_threadsafe(serving.cancel)

    signal.signal(signal.SIGTERM, stop)
    with suppress(asyncio.CancelledError):
        application = await look_up(token)
        for task in portal_tasks(application) if advise else ():
            log.warning(task)
        try:
            await _connect(token, folder, new_application, may_read_chat(application))
        except discord.PrivilegedIntentsRequired:
            log.warning("Message Content has been switched off, so the bot goes on without it")
            await _connect(token, folder, new_application, reads_chat=False)


async def _connect(token: str, folder: Path, new_application: bool, reads_chat: bool) -> None:
    async with Portside(folder, new_application=new_application, reads_chat=reads_chat) as bot:
        await bot.login(token)
        log.info("Games are kept in %s", folder)
        click.echo(setup.invitation(bot.application_id or 0))
        if setup.at_terminal():
            click.echo(AT_A_TERMINAL)
        warming_up = asyncio.create_task(bot.services.warm_up())
        backing_up = asyncio.create_task(keep_backing_up(bot.services.database.file))
        _favour_short_pauses()
        try:
            await bot.connect()
        finally:
            warming_up.cancel()
            backing_up.cancel()


def _favour_short_pauses() -> None:
    gc.freeze()  # A full collection stops every table, so it should have little to look at.
    gc.set_threshold(5000)  # Collections are rare, so most of a move's objects are gone before one.
    sys.setswitchinterval(0.0005)  # A commit needs the interpreter back after each statement.
