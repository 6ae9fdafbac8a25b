"""The ways in which a call to Discord fails, and which of them are worth another try."""

import aiohttp
import discord

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
OPENING_DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060


class ServerError(aiohttp.ClientError):
    """Discord answered 5xx."""


class TooOldToEdit(Exception):
    """Discord has a cap of its own on edits to messages that are over an hour old."""


# The call may or may not have taken effect. On Linux, discord.py retries none of these itself.
LOST = (aiohttp.ClientError, OSError)
UNDELIVERED = (discord.HTTPException, discord.RateLimited, TooOldToEdit, *LOST)


def refused(error: BaseException) -> bool:
    """Whether Discord said no, so that asking again soon would not help."""
    if isinstance(error, discord.HTTPException):
        return error.status < 500 and error.status != 429 and error.code != OPENING_DMS_TOO_FAST
    return isinstance(error, TooOldToEdit)
