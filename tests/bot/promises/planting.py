"""Making the bot do something wrong, for the tests of the checks."""

from unittest.mock import patch

import discord


async def nothing(*_, **__):
    pass


async def make_bot_post(club, channel, text, **more):
    """It does so in a step of its own, on hearing some small talk."""
    bot = club.env.bot

    async def post(message):
        if not message.author.bot:
            place = bot.get_partial_messageable(channel.id)
            await place.send(text, allowed_mentions=discord.AllowedMentions.all(), **more)

    with patch.object(bot, "on_message", post):
        await club.bystander.send(club.channel, "Nice weather.")
