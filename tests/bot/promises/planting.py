"""Making the bot do something wrong, for the tests of the checks."""

from unittest.mock import patch

import discord


async def nothing(*_, **__):
    pass


def altering_posts(club, alter):
    """While this is entered, Discord holds `alter(message)` for each new message."""
    discord = club.env.backend
    prepare = discord.prepare_message
    return patch.object(discord, "prepare_message", lambda *a, **k: alter(prepare(*a, **k)))


async def make_bot_post(club, channel, text, **more):
    """It does so in a step of its own, on hearing some small talk."""
    bot = club.env.bot

    async def post(message):
        if not message.author.bot:
            place = bot.get_partial_messageable(channel.id)
            await place.send(text, allowed_mentions=discord.AllowedMentions.all(), **more)

    with patch.object(bot, "on_message", post):
        await club.bystander.send(club.channel, "Nice weather.")
