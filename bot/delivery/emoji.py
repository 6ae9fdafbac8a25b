"""The games' pieces as the application's own emoji."""

import asyncio

import discord

from renderers.emoji import emoji_files


async def upload(client: discord.Client) -> dict[str, int]:
    """Uploads those that the application lacks, and returns the ids of all by name."""
    files = emoji_files()
    ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
    for name in sorted(files.keys() - ids.keys()):
        image = await asyncio.to_thread(files[name].read_bytes)
        ids[name] = (await client.create_application_emoji(name=name, image=image)).id
    return {name: ids[name] for name in files}
