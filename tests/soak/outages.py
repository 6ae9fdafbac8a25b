"""What befalls a server during a soak, one thing at a time. Each is over in a few seconds."""

import asyncio
from itertools import cycle

from tests.loopback.permissions import ATTACH_FILES, SEND_MESSAGES, VIEW_CHANNEL


async def kick(discord, group, dice):
    discord.remove_bot(group.channel.guild)
    await asyncio.sleep(dice.uniform(0, 3))
    discord.add_bot(group.channel.guild)


async def deny(discord, group, dice):
    discord.deny(group.channel, dice.choice([VIEW_CHANNEL, SEND_MESSAGES, ATTACH_FILES]))
    await asyncio.sleep(dice.uniform(0, 3))
    discord.deny(group.channel, 0)


async def resume_late(discord, group, dice):
    """A move fails before the gateway delivers it. It is no attempt, so the audit would find it."""
    with discord.gateway.down():
        table = group.table
        if table and table.awaited_people and (send := group.typing(*group.next_action(table))):
            await send().answered()


def in_turn():
    return cycle([kick, deny, resume_late])
