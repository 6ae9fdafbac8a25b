"""Keeps a command that Discord has shown as failed from acting, or from acting twice."""

import time
from datetime import datetime
from typing import Any

import discord
from discord.utils import utcnow

from bot.delivery.reply import Answer, Reply

TRUSTED_SECONDS = 1
REPEAT_SECONDS = 120


class Freshness:
    def __init__(self) -> None:
        self._skew = 0.0  # The host's clock is this far ahead of Discord's.
        self._unconfirmed: dict[int, tuple[float, object]] = {}  # Each person has at most one.

    async def is_fresh(self, reply: Reply) -> bool:
        """One that seems old may be from a resumed gateway, or the host's clock may be wrong.

        Only Discord can tell which, so it is acknowledged before it acts.
        """
        age = self.age(reply.interaction.created_at)
        if abs(age) <= TRUSTED_SECONDS:
            return True
        await reply.acknowledge()
        if reply.answer in (Answer.NONE, Answer.FAILED):
            return False
        self._skew += age
        return True

    def age(self, made: datetime) -> float:
        """The seconds since a time that is by Discord's clock."""
        return (utcnow() - made).total_seconds() - self._skew

    def set_clock(self, now: datetime) -> None:
        """Set the clock to the time of something that Discord has just made."""
        self._skew += self.age(now)

    def note_unconfirmed(self, interaction: discord.Interaction[Any]) -> None:
        """It changed a table, but its answer was lost."""
        self._unconfirmed[interaction.user.id] = time.monotonic(), _what(interaction)

    def is_repeat(self, interaction: discord.Interaction[Any]) -> bool:
        when, what = self._unconfirmed.pop(interaction.user.id, (0, None))
        return what == _what(interaction) and time.monotonic() - when < REPEAT_SECONDS


def _what(interaction: discord.Interaction[Any]) -> object:
    return interaction.channel_id, interaction.data
