"""The part of `portside check` that finds the rows which the bot could not read."""

import json
import sqlite3
import sys

import click

from portside.registry import GAMES
from portside.tables import snapshot
from portside.tables.settings import SettingsGroup
from portside.tournaments.tournament import Tournament
from storage.errors import StorageError

MANY = 2000  # This many tables take long enough to call for a progress bar.
LISTED = 10


def check_rows(connection: sqlite3.Connection, current: bool) -> None:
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
