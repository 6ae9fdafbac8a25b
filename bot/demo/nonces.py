"""simcord ignores nonces, which Test this channel would report as a fault."""

import discord

from bot.delivery.payload import Payload
from bot.delivery.sender import Sender


def honour_nonces(sender: Sender) -> None:
    """A post that repeats the one before it gives that message, as on Discord."""
    post = sender.post
    last: dict[object, discord.Message] = {}

    async def post_once(channel: int, payload: Payload, key: object) -> discord.Message:
        if (channel, key) not in last:
            sent = await post(channel, payload, key)
            last.clear()
            last[channel, key] = sent
        return last[channel, key]

    sender.post = post_once  # type: ignore[method-assign]
