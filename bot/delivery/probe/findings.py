"""What a failed or troubled call shows."""

from collections.abc import Sequence
from math import ceil

import discord

from bot.delivery import errors, http
from bot.logs import faulty_fields
from bot.messages.probe import Finding

SLOW_SECONDS = 2

_BY_CODE = {
    errors.CLOSED_DMS: "dms-closed",
    errors.NO_SHARED_SERVER: "dms-closed",
    errors.THREAD_LOCKED: "locked",
    errors.TOO_MANY_THREADS: "too-many-threads",
    errors.MESSAGE_BLOCKED: "automod",
    errors.NAME_BLOCKED: "automod",
}
_BY_STATUS = {401: "token", 403: "no-access", 404: "gone", 429: "limited"}


class Found(Exception):
    """The calls went through, but what Discord kept is wrong."""

    def __init__(self, name: str, evidence: str = "") -> None:
        self.finding = Finding(name, evidence)


def of_failure(error: Exception, lacking: tuple[str, ...]) -> Finding:
    """`lacking` has the permissions that the call takes and that the bot does not have."""
    match error:
        case Found():
            return error.finding
        case discord.RateLimited():
            return Finding("wait", seconds=ceil(error.retry_after))
        case errors.UnknownEmoji():
            return Finding("emoji-deleted")
        case errors.TooOldToEdit():
            return Finding("limited", f"429 {errors.TOO_MANY_OLD_EDITS}")
        case errors.ServerError():
            return Finding("server-error", str(error.status))
        case discord.HTTPException():
            return _of_answer(error, lacking)
    return Finding("lost", type(error).__name__)


def of_success(statuses: Sequence[int], seconds: float) -> Finding | None:
    """discord.py and aiohttp repeat some calls unasked, and only their statuses show that."""
    if 429 in statuses:
        return Finding("limited", "429")
    if http.UNANSWERED in statuses:
        return Finding("lost")
    if (worst := max(statuses, default=0)) >= 500:
        return Finding("server-error", str(worst))
    return Finding("slow") if seconds > SLOW_SECONDS else None


def _of_answer(error: discord.HTTPException, lacking: tuple[str, ...]) -> Finding:
    evidence = " ".join([f"{error.status} {error.code}", *faulty_fields(error)[:1]])
    if error.code in _BY_CODE:
        return Finding(_BY_CODE[error.code], evidence)
    if error.status == 403 and lacking:
        return Finding("permissions", evidence, lacking)
    if error.code == errors.MISSING_PERMISSIONS:
        return Finding("forbidden", evidence)
    if error.status >= 500:
        return Finding("server-error", evidence)
    return Finding(_BY_STATUS.get(error.status, "refused"), evidence)
