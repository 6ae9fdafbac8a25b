"""Asking Discord who is in a server, since without a privileged intent it does not say."""

import discord

from bot.delivery.errors import UNDELIVERED, UNKNOWN_MEMBER


async def has_left(client: discord.Client, server: int, person: int) -> bool:
    """Only Discord's own word counts as having left the server."""
    try:
        if guild := client.get_guild(server):
            await guild.fetch_member(person)
    except UNDELIVERED as error:
        return is_unknown_member(error)
    return False


def is_unknown_member(error: Exception) -> bool:
    return isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER
