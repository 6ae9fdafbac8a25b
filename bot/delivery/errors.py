"""The ways in which a call to Discord fails, and which of them are worth another try."""

import aiohttp
import discord

from portside.workers.tasks import Retry

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
OPENING_DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060
ANOTHERS_MESSAGE = 50005
CLOSED_DMS = 50007
MISSING_PERMISSIONS = 50013
INVALID_BODY = 50035
NO_SHARED_SERVER = 50278
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006
MESSAGE_BLOCKED = 200000  # AutoMod has blocked a message.
NAME_BLOCKED = 200001  # AutoMod has blocked a thread's name.

BLOCKED_SECONDS = 10 * 60  # Too many 403s and 429s get a host's address banned.


class ServerError(aiohttp.ClientError):
    """Discord answered 5xx."""

    def __init__(self, status: int) -> None:
        self.status = status


class TooOldToEdit(Exception):
    """Discord has a cap of its own on edits to messages that are over an hour old."""


class UnknownEmoji(Exception):
    """A control had an emoji that has been deleted. Made again, the message will have words."""


# The call may or may not have taken effect. On Linux, discord.py retries none of these itself.
LOST = (aiohttp.ClientError, OSError)
UNDELIVERED = (discord.HTTPException, discord.RateLimited, TooOldToEdit, UnknownEmoji, *LOST)


def refused(error: BaseException) -> bool:
    """Whether Discord said no, so that asking again soon would not help."""
    if isinstance(error, discord.HTTPException):
        return error.status < 500 and error.status != 429 and error.code != OPENING_DMS_TOO_FAST
    return isinstance(error, TooOldToEdit)


def retry_for(error: BaseException) -> Retry:
    """A rate limit is waited out for as long as Discord has said."""
    if isinstance(error, discord.RateLimited):
        return Retry(error.retry_after)
    return Retry(BLOCKED_SECONDS if refused(error) else None)


def passes(error: BaseException) -> bool:
    """Whether a refusal may be over later, when a permission is back or a cap has reset."""
    forbidden = isinstance(error, discord.Forbidden) and error.code != ANOTHERS_MESSAGE
    return forbidden or isinstance(error, TooOldToEdit)
