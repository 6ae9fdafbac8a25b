"""Keeps a command that Discord has shown as failed from acting, or from acting twice."""

import time
from typing import Any

import discord
from discord.utils import utcnow

from bot.delivery.reply import Answer, Reply

TRUSTED_SECONDS = 1
REPEAT_SECONDS = 120


class Freshness:
    def __init__(self) -> None:
        self._skew = 0.0  # how far the host's clock is ahead of Discord's
        self._unconfirmed: dict[int, tuple[float, object]] = {}  # by person

    async def is_fresh(self, reply: Reply) -> bool:
        """One that seems old may be from a resumed gateway, or the host's clock may be wrong.

        Only Discord can tell which, so it is acknowledged before it acts.
        """
        age = (utcnow() - reply.interaction.created_at).total_seconds()
        if abs(age - self._skew) <= TRUSTED_SECONDS:
            return True
        await reply.acknowledge()
        if reply.answer in (Answer.NONE, Answer.FAILED):
            return False
        self._skew = age
        return True

    def note_unconfirmed(self, interaction: discord.Interaction[Any]) -> None:
        """It changed a table, but its answer was lost."""
        self._unconfirmed[interaction.user.id] = time.monotonic(), _what(interaction)

    def is_repeat(self, interaction: discord.Interaction[Any]) -> bool:
        when, what = self._unconfirmed.pop(interaction.user.id, (0, None))
        return what == _what(interaction) and time.monotonic() - when < REPEAT_SECONDS


def _what(interaction: discord.Interaction[Any]) -> object:
    return interaction.channel_id, interaction.data
