"""`portside check`. It only reads, so the bot may be running."""

import json
import shutil
import sqlite3
import sys
from collections.abc import Callable

import click

from bot.cli.errors import explained
from bot.config import Config, ConfigError, load_config
from portside.registry import GAMES
from portside.tables import snapshot
from portside.tables.settings import SettingsGroup
from portside.tournaments.tournament import Tournament
from storage.errors import StorageError, damaged, explaining
from storage.folder import DATABASE, check_folder, has_database, read_only
from storage.migrate import MIGRATIONS, version_of

LITTLE_SPACE = 10_000_000  # bytes
MANY = 2000  # tables, which take long enough to call for a progress bar
LISTED = 10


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
            _check_rows(connection, current=version == len(MIGRATIONS))
            counts = "SELECT count(*), coalesce(sum(open), 0) FROM tables"
            tables, running = connection.execute(counts).fetchone()
    upgrade = " The next run will back it up and upgrade it." if version < len(MIGRATIONS) else ""
    return f"sound, format {version}. Tables: {running} open, {tables - running} finished.{upgrade}"


def _check_rows(connection: sqlite3.Connection, current: bool) -> None:
    """Read each row as the bot would. Of an earlier format's, only the JSON can be checked."""
    faults = []
    kinds = {kind.scope: kind for kind in SettingsGroup.__subclasses__()}
    for scope, owner, body in connection.execute("SELECT scope, owner, body FROM settings"):
        try:
            read = kinds[scope].model_validate_json if current else json.loads
            read(body)
        except (KeyError, ValueError):
            faults.append(f"the settings of {scope} {owner}")

    for number, body in connection.execute("SELECT id, body FROM tournaments") if current else ():
        try:
            Tournament.model_validate_json(body)
        except ValueError:
            faults.append(f"tournament {number}")

    [(count,)] = connection.execute("SELECT count(*) FROM tables")
    actions = "SELECT count(*) FROM actions WHERE table_id = id"
    rows = connection.execute(f"SELECT id, body, ({actions}) FROM tables")
    with click.progressbar(
        rows, count, "Reading tables", hidden=count < MANY, file=sys.stderr
    ) as bar:
        faults += [f"table {n}" for n, body, kept in bar if not _is_readable(body, kept, current)]

    if faults:
        more = f" and {len(faults) - LISTED} more" if len(faults) > LISTED else ""
        raise StorageError(
            f"{', '.join(faults[:LISTED])}{more} cannot be read. The bot can run all the same: it "
            "keeps such a game aside as it is, and uses the defaults for such settings."
        )


def _is_readable(body: str, actions: int, current: bool) -> bool:
    try:
        if current:
            return snapshot.from_json(body, GAMES).played == actions
        return bool(json.loads(body))
    except Exception:  # Whatever stops it here would stop it in the bot.
        return False
