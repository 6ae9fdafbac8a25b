"""Posting and editing with the bot's own calls."""

from contextlib import suppress

import discord

from bot.delivery.archiving import QuietMinutes
from bot.delivery.dm_channels import DmChannels
from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.delivery.reply import Reply
from bot.delivery.uploads import UploadSpeed
from bot.i18n.text import clip, digest
from bot.services import Services

MAX_THREAD_NAME = 100


class Sender:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._dm_channels = DmChannels(client, services)
        self.speed = UploadSpeed()
        # These clicks await an edit of the message that was clicked.
        self.clicks: dict[int, Reply] = {}

    async def post(self, channel: int, payload: Payload, key: object) -> discord.Message:
        """With the same key again, even after a crash, Discord returns the first message."""
        send = self._client.get_partial_messageable(channel).send
        with self.speed.timing(len(payload.data)):
            sent: discord.Message = await send(**payload.sending(), nonce=digest(channel, key))
        return sent

    async def edit(self, channel: int, message: int, payload: Payload | None) -> None:
        """With no payload, delete it. A click on that very message is answered by the change."""
        click = self.clicks.get(message)
        if click and click.can_rewrite:
            with suppress(*UNDELIVERED):
                await click.rewrite(payload)
                return
        target = self._client.get_partial_messageable(channel).get_partial_message(message)
        await (target.edit(**payload.editing()) if payload else target.delete())

    async def open_thread(self, parent: int, name: str, minutes: QuietMinutes) -> int:
        """A public thread. This takes no nonce, so a lost answer can leave an empty one behind."""
        channel = self._client.get_channel(parent) or await self._client.fetch_channel(parent)
        assert isinstance(channel, discord.TextChannel)
        thread = await channel.create_thread(
            name=clip(name, MAX_THREAD_NAME),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=minutes,
        )
        return thread.id

    async def open_dm(self, person: int) -> int:
        return await self._dm_channels.of(person)


def is_as_sent(sent: discord.Message, payload: Payload) -> bool:
    """This is False if the nonce has brought back an earlier message that says something else."""
    return sent.content.strip() == payload.content.strip()
