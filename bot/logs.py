"""Logging a failure without its text, which could quote a hand, a seed or a token."""

import logging
import sqlite3
import traceback

import aiohttp
import discord

log = logging.getLogger("portside")

# All that a call to Discord may raise. On Linux, discord.py retries no network error itself.
UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def cause(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException):
        return f"Discord answered {error.status}, code {error.code}"
    if isinstance(error, sqlite3.Error):
        return f"the database says: {error}"
    return type(error).__name__


def log_bug(where: str, error: BaseException) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s failed: %s\n%s", where, cause(error), frames.rstrip())


def log_to_terminal(level: str) -> None:
    # Never DEBUG, at which discord.py writes out whole payloads, hands and tokens included.
    logging.basicConfig(level=level.upper(), format="%(asctime)s %(levelname)s %(message)s")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
