"""`portside backup`. It only reads the database, so the bot may be running."""

import os
from datetime import datetime
from pathlib import Path

import click

from bot.cli.errors import explained
from bot.config import load_config
from storage.backups import back_up
from storage.errors import StorageError, explaining
from storage.folder import DATABASE, has_database
from storage.migrate import version_of


def backup(given: str) -> None:
    with explained():
        database = load_config().portside_data / DATABASE
        with explaining(database):
            if not has_database(database.parent) or not version_of(database):
                raise StorageError(f"There is no database at {database} yet.")
    try:
        target = _target(given)
        back_up(database, target)
    except StorageError as error:
        raise click.ClickException(f"No backup was written. {error}") from None
    click.echo(f"Backed up to {target}")


def _target(given: str) -> Path:
    """A name that ends in a slash means a folder, even one that is yet to be made."""
    target = Path(given)
    with explaining(target):
        if given.endswith(("/", os.sep)):
            target.mkdir(mode=0o700, exist_ok=True)
        if target.is_dir():
            return target / f"portside-{datetime.now():%Y%m%d-%H%M%S}.sqlite3"
    return target
