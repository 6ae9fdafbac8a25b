"""`portside check`. It only reads, so the bot may be running."""

import asyncio
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

import click

from bot import data_owner
from bot.cli.application import (
    TokenRefused,
    Unreachable,
    logged_in,
    look_up,
    may_read_chat,
    portal_tasks,
)
from bot.cli.check_rows import check_rows
from bot.cli.errors import explained
from bot.config import Config, ConfigError, load_config, typed
from bot.delivery.health import stuck
from bot.delivery.health.causes import Reason
from bot.i18n.catalogue import ENGLISH, Words, language
from bot.logs import LOG_FILE, last_error
from portside.tables.settings import HostNotes
from storage import stuck_rows
from storage.daily_backups import latest_backup
from storage.errors import StorageError, damaged, explaining
from storage.folder import DATABASE, check_folder, has_database, is_claimed, read_only
from storage.migrate import MIGRATIONS, version_of

LITTLE_SPACE = 10_000_000  # This is in bytes.
NEXT_LINE = "\n" + " " * 11


class Note(Exception):
    """The host should know this, but it is no reason not to start the bot."""


class GamesAreStuck(Exception):
    pass


def check(offline: bool) -> None:
    with explained():
        checks = Checks(load_config(), offline)
    reports: dict[str, Callable[[], str]] = {
        "Bot": checks.bot,
        "Token": checks.token,
        "Data folder": checks.folder,
        "Games": checks.games,
        "Backup": checks.backup,
        "Log": checks.log,
        "Database": checks.database,  # It is last, since it reads every game ever played.
    }
    failed = False
    for name, report in reports.items():
        try:
            click.echo(f"ok       {name}: {report()}")
        except Note as note:
            click.echo(f"NOTE     {name}: {note}")
        except (ConfigError, StorageError, GamesAreStuck) as error:
            click.echo(f"PROBLEM  {name}: {error}")
            failed = True
    sys.exit(int(failed))


class Checks:
    """Each returns what is well, or raises what is not."""

    def __init__(self, config: Config, offline: bool) -> None:
        self._config = config
        self._offline = offline
        self._folder = config.portside_data.absolute()
        self._database = self._folder / DATABASE
        self._token_works = False

    def bot(self) -> str:
        with explaining(self._folder):
            if not is_claimed(self._folder):
                raise Note(f"not running, so nobody can play. `{typed('run')}` starts it.")
        return "running."

    def token(self) -> str:
        token = self._config.token()
        if token.count(".") != 2:
            raise ConfigError(
                "DISCORD_TOKEN does not look like a bot token, which has three parts joined by "
                "dots. Is it the client secret or the public key?"
            )
        if self._offline:
            raise Note("set, but not tried.")
        try:
            application = asyncio.run(look_up(token))
        except Unreachable as error:
            raise Note(f"set, but not tried. {error.message}") from None
        data_owner.check_same(self._owner(), application.id, self._folder)
        self._token_works = True
        chat = "on" if may_read_chat(application) else "off"
        accepted = f"Discord accepts it, for {application.name}. Reading chat is {chat}."
        if tasks := portal_tasks(application):
            raise Note(NEXT_LINE.join([accepted, *tasks]))
        return accepted

    def folder(self) -> str:
        with explaining(self._folder):
            check_folder(self._folder)
            if not self._folder.exists():
                return f"{self._folder}, which the first run will make."
            free = shutil.disk_usage(self._folder).free
        if free < LITTLE_SPACE:
            raise StorageError(f"The disk is full, or nearly, at {self._folder}. Free some space.")
        return f"{self._folder}, with {free // 10**6:,} MB free."

    def database(self) -> str:
        if not (version := self._version()):
            return "none yet. The first run will make it."
        current = version == len(MIGRATIONS)
        with explaining(self._database), read_only(self._database) as connection:
            if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise damaged(self._database, verdict.splitlines()[-1])
            check_rows(connection, current)
            counts = "SELECT count(*), coalesce(sum(open), 0) FROM tables"
            tables, running = connection.execute(counts).fetchone()
        upgrade = "" if current else " The next run will back it up and upgrade it."
        finished = tables - running
        return f"sound, format {version}. Tables: {running} open, {finished} finished.{upgrade}"

    def games(self) -> str:
        found = asyncio.run(self._diagnose(self._stuck_rows()))
        if not found:
            return "nothing is stuck." if self._token_works else "no table is stuck."
        say = Words(language(ENGLISH)).plain
        text = NEXT_LINE.join([f"{len(found)} stuck.", *stuck.report(found, say, _link)])
        if all(each.cause.reason == Reason.DM for each in found):  # Only their players can help.
            raise Note(text)
        raise GamesAreStuck(text)

    def backup(self) -> str:
        with explaining(self._folder):
            if (copy := latest_backup(self._folder)) is None:
                raise Note("none yet. The bot makes one on each day that it runs.")
            age = datetime.now() - datetime.fromtimestamp(copy.stat().st_mtime)
        if age.days > 1:
            raise Note(
                f"the last, {copy.name}, is {age.days} days old. If the bot has run since, its "
                "log says why."
            )
        return f"the last is {copy.name}."

    def log(self) -> str:
        with explaining(self._folder):
            error = last_error(self._folder)
        if error:
            raise Note(
                f"{self._folder / LOG_FILE} has an error from {error.at:%Y-%m-%d %H:%M}:"
                f"{NEXT_LINE}{error.text}"
            )
        return f"no error in {self._folder / LOG_FILE}."

    def _version(self) -> int:
        with explaining(self._database):
            return version_of(self._database) if has_database(self._folder) else 0

    def _owner(self) -> int | None:
        """The application that the data belongs to. If that cannot be read, `database` says so."""
        sql = "SELECT body FROM settings WHERE scope = ?"
        with suppress(StorageError, ValueError), explaining(self._database):
            if self._version():
                with read_only(self._database) as connection:
                    for (body,) in connection.execute(sql, [HostNotes.scope]):
                        return HostNotes.model_validate_json(body).application
        return None

    def _stuck_rows(self) -> list[stuck_rows.Row]:
        try:
            if not (version := self._version()):
                return []
            if version < len(MIGRATIONS):
                raise Note("not checked until the database has been upgraded.")
            with explaining(self._database), read_only(self._database) as connection:
                return stuck_rows.everywhere(connection)
        except StorageError:
            raise Note("not checked, since the database cannot be read.") from None

    async def _diagnose(self, rows: list[stuck_rows.Row]) -> list[stuck.Stuck]:
        if rows and self._token_works:
            with suppress(Unreachable, TokenRefused):
                async with logged_in(self._config.token()) as client:
                    return await stuck.diagnose(rows, client)
        return await stuck.diagnose(rows, None)


def _link(each: stuck.Stuck) -> str:
    address = f"https://discord.com/channels/{each.server}/{each.channel}"
    return f"{address if each.server else 'a DM'} (number {each.id})"
