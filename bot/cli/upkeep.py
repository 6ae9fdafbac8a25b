"""`portside check` and `portside backup`. Both only read, so the bot may be running."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click

from bot.config import Config, ConfigError, load_config
from storage.folder import DATABASE, StorageError, back_up, read_only
from storage.migrate import MIGRATIONS, version_of

NEEDS_THE_HOST = 78  # EX_CONFIG: a service manager should not start it again


@contextmanager
def explained() -> Iterator[None]:
    """What the host must put right ends the command with a sentence, not a traceback."""
    try:
        yield
    except (ConfigError, StorageError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(NEEDS_THE_HOST)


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
        except (ConfigError, StorageError, sqlite3.Error, OSError) as error:
            click.echo(f"PROBLEM  {name}: {error}")
            failed = True
    sys.exit(int(failed))


def backup(target: Path | None) -> None:
    with explained():
        database = load_config().portside_data / DATABASE
        if not database.exists():
            raise StorageError(f"There is no database at {database} yet.")
    if target is None or target.is_dir():
        target = (target or Path()) / f"portside-{datetime.now():%Y%m%d-%H%M%S}.sqlite3"
    try:
        back_up(database, target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise click.ClickException(f"No backup was written to {target}: {cause}.") from None
    click.echo(f"Backed up to {target}")


def _token(config: Config) -> str:
    if config.token().count(".") != 2:
        raise ConfigError(
            "DISCORD_TOKEN does not look like a bot token, which has three parts joined by dots. "
            "Is it the client secret or the public key?"
        )
    return "set. Only `portside run` can tell whether Discord accepts it."


def _folder(config: Config) -> str:
    folder = config.portside_data.absolute()
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise StorageError(f"{nearest} is not a folder that this user can write to.")
    return str(folder) if nearest == folder else f"{folder}, which the first run will make."


def _database(config: Config) -> str:
    database = config.portside_data / DATABASE
    if not database.exists() or not (version := version_of(database)):
        return "none yet. The first run will make it."
    with read_only(database) as connection:
        if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise StorageError(f"{database} is damaged ({verdict}). Restore a backup.")
        counts = "SELECT count(*), coalesce(sum(open), 0) FROM tables"
        tables, running = connection.execute(counts).fetchone()
    upgrade = " The next run will back it up and upgrade it." if version < len(MIGRATIONS) else ""
    return f"sound, format {version}. Tables: {running} open, {tables - running} finished.{upgrade}"
