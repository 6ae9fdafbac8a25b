"""Ending a command with a sentence, and with a status that says whether to try again."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from bot.config import ConfigError
from storage.errors import StorageError, TemporaryStorageError

NEEDS_THE_HOST = 78  # EX_CONFIG: a service manager should not start it again.


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (ConfigError, StorageError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1 if isinstance(error, TemporaryStorageError) else NEEDS_THE_HOST)
