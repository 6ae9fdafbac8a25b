"""Posting and editing with the bot's own calls."""

from contextlib import suppress

import discord

from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.delivery.reply import Reply
from bot.delivery.uploads import UploadSpeed
from bot.i18n.text import clip, digest

MAX_THREAD_NAME = 100


class Sender:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.speed = UploadSpeed()

    async def post(self, channel: int, payload: Payload, key: object) -> discord.Message:
        """With the same key again, even after a crash, Discord returns the first message."""
        send = self._client.get_partial_messageable(channel).send
        with self.speed.timing(len(payload.data)):
            sent: discord.Message = await send(**payload.sending(), nonce=digest(channel, key))
        return sent

    async def edit(
        self, channel: int, message: int, payload: Payload | None, click: Reply | None = None
    ) -> None:
        """With no payload, delete it. A click on that very message is answered by the change."""
        if click and click.can_rewrite:
            with suppress(*UNDELIVERED):
                await click.rewrite(payload)
                return
        target = self._client.get_partial_messageable(channel).get_partial_message(message)
        await (target.edit(**payload.editing()) if payload else target.delete())

    async def open_thread(self, parent: int, name: str) -> int:
        """A public thread. This takes no nonce, so a lost answer can leave an empty one behind."""
        channel = self._client.get_channel(parent) or await self._client.fetch_channel(parent)
        assert isinstance(channel, discord.TextChannel)
        kind, name = discord.ChannelType.public_thread, clip(name, MAX_THREAD_NAME)
        return (await channel.create_thread(name=name, type=kind)).id

    async def open_dm(self, person: int) -> int:
        return (await self._client.create_dm(discord.Object(person))).id


def is_as_sent(sent: discord.Message, payload: Payload) -> bool:
    """False if the nonce has brought back an earlier message that says something else."""
    return sent.content.strip() == payload.content.strip()
