"""Logging a failure without its text, which could quote a hand, a seed or a token."""

import logging
import re
import sqlite3
import traceback
from typing import Any

import discord

log = logging.getLogger("portside")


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
    # Never DEBUG, at which discord.py writes out whole payloads, hands and tokens included.
    terminal = logging.StreamHandler()
    terminal.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=level.upper(), handlers=[terminal])
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _Discreet(logging.Formatter):
    """For the libraries' errors, whose text can hold an address with a token in it."""

    def formatException(self, ei: Any) -> str:
        return _trace(ei[1]) if ei[1] else ""


def _trace(error: BaseException) -> str:
    return f"{cause(error)}\n{''.join(traceback.format_tb(error.__traceback__))}".rstrip()
