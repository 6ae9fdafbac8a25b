"""The log. A failure goes in without its text, which could quote a hand, a seed or a token."""

import logging
import re
import sqlite3
import traceback
from contextlib import suppress
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any, NamedTuple

import discord

log = logging.getLogger("portside")

LOG_FILE = "portside.log"
LOG_BYTES = 1_000_000  # in each file
OLD_LOGS = 4
_FORMAT = "%(asctime)s %(levelname)s %(message)s"
_ERROR_LINE = re.compile(r"^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d),\d+ ERROR (.*)", re.MULTILINE)


class LoggedError(NamedTuple):
    at: datetime
    text: str


def cause(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException):
        fields = "".join(f", in {field}" for field in faulty_fields(error)[:3])
        return f"Discord answered {error.status}, code {error.code}{fields}"
    if isinstance(error, discord.RateLimited):
        return f"a rate limit lasts {error.retry_after:.0f} more seconds"
    if isinstance(error, sqlite3.Error):
        return f"the database says: {error}"
    return type(error).__name__


def faulty_fields(error: discord.HTTPException) -> list[str]:
    """Their names alone, such as `components.0.emoji.id`, since the reasons can quote values."""
    return re.findall(r"^In ([\w.]+): ", error.text, re.MULTILINE)


def log_bug(where: str, error: BaseException) -> None:
    log.error("%s failed: %s", where, _trace(error))


def log_to_terminal(level: str) -> None:
    # The level is never DEBUG, at which discord.py writes out whole payloads, with hands and
    # tokens.
    terminal = logging.StreamHandler()
    terminal.setFormatter(_Discreet(_FORMAT))
    logging.basicConfig(level=level.upper(), handlers=[terminal])
    quieten_voice()


def log_to_file(folder: Path) -> logging.Handler:
    # On a full disk, logging would print the text of whatever error was being handled.
    logging.raiseExceptions = False
    file = RotatingFileHandler(folder / LOG_FILE, "a", LOG_BYTES, OLD_LOGS, "utf-8")
    file.setFormatter(_Discreet(_FORMAT))
    logging.getLogger().addHandler(file)
    return file


def last_error(folder: Path) -> LoggedError | None:
    """From the files, so that it outlasts the process."""
    for name in [LOG_FILE, *(f"{LOG_FILE}.{n}" for n in range(1, OLD_LOGS + 1))]:
        with suppress(FileNotFoundError, NotADirectoryError):
            if errors := _ERROR_LINE.findall((folder / name).read_text("utf-8", "replace")):
                at, text = errors[-1]
                return LoggedError(datetime.fromisoformat(at), text)
    return None


def quieten_voice() -> None:
    """discord.py warns that its voice libraries are missing, which Portside does not use."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _Discreet(logging.Formatter):
    """This formats the libraries' errors, whose text can hold an address with a token in it."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler's formatter may have left the whole text there.
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        return _trace(ei[1]) if ei[1] else ""


def _trace(error: BaseException) -> str:
    return f"{cause(error)}\n{''.join(traceback.format_tb(error.__traceback__))}".rstrip()
