"""`portside check`. It only reads, so the bot may be running."""

import shutil
import sys
from collections.abc import Callable

import click

from bot.cli.errors import explained
from bot.config import Config, ConfigError, load_config
from storage.errors import StorageError, damaged, explaining
from storage.folder import DATABASE, check_folder, has_database, read_only
from storage.migrate import MIGRATIONS, version_of

LITTLE_SPACE = 10_000_000  # bytes


def check() -> None:
    with explained():
        config = load_config()
    checks: dict[str, Callable[[Config], str]] = {
        "Token": _token,
        "Data folder": _folder,
        "Database": _database,
    }
    failed = False
    for name, report in checks.items():
        try:
            click.echo(f"ok       {name}: {report(config)}")
        except (ConfigError, StorageError) as error:
            click.echo(f"PROBLEM  {name}: {error}")
            failed = True
    sys.exit(int(failed))


def _token(config: Config) -> str:
    if config.token().count(".") != 2:
        raise ConfigError(
            "DISCORD_TOKEN does not look like a bot token, which has three parts joined by dots. "
            "Is it the client secret or the public key?"
        )
    return "set. Only `portside run` can tell whether Discord accepts it."


def _folder(config: Config) -> str:
    folder = config.portside_data.absolute()
    with explaining(folder):
        check_folder(folder)
        if not folder.exists():
            return f"{folder}, which the first run will make."
        if shutil.disk_usage(folder).free < LITTLE_SPACE:
            raise StorageError(f"The disk is full, or nearly, at {folder}. Free some space.")
    return str(folder)


def _database(config: Config) -> str:
    database = config.portside_data / DATABASE
    with explaining(database):
        if not has_database(database.parent) or not (version := version_of(database)):
            return "none yet. The first run will make it."
        with read_only(database) as connection:
            if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise damaged(database, verdict.splitlines()[-1])
            counts = "SELECT count(*), coalesce(sum(open), 0) FROM tables"
            tables, running = connection.execute(counts).fetchone()
    upgrade = " The next run will back it up and upgrade it." if version < len(MIGRATIONS) else ""
    return f"sound, format {version}. Tables: {running} open, {tables - running} finished.{upgrade}"
