"""Restarting the club's bot on a database that an earlier release wrote.

The JSON beside each database holds its tables' positions and its messages' controls.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import discord

from storage.folder import DATABASE
from tests.bot.club import new_bot

RELEASED = Path(__file__).parents[1] / "storage" / "released"


def chat_of(release):
    return json.loads((RELEASED / f"{release}.json").read_text(encoding="utf-8"))


async def post(club, channel, codes, text):
    view = discord.ui.View()
    for code in codes:
        view.add_item(discord.ui.Button(label=code, custom_id=code))
    view.stop()
    return (await club.env.bot.get_partial_messageable(channel).send(text, view=view)).id


async def upgrade(club, release, edited=lambda dump: dump):
    """The old chat is posted anew, and the database is given its new ids.

    Returns the channels and threads by name. Every old message reads as the release's number.
    """
    chat = chat_of(release)
    members = {member.name: member for member in club.members}
    channels = {name: club.guild.create_text_channel(name) for name in chat["channels"]}
    places = [(old, channels[name].id) for name, old in chat["channels"].items()]
    places += [(old, members[name].user.dm_channel.id) for name, old in chat["dms"].items()]
    for name, old in chat.get("threads", {}).items():
        channels[name] = await _open_thread(club, channels[old["parent"]], name)
        places.append((old, channels[name].id))

    ids = {chat["server"]: club.guild.id}
    ids |= {old: members[name].id for name, old in chat["people"].items()}
    for old, channel in places:
        ids[old["id"]] = channel
        for message, codes in old["messages"].items():
            ids[int(message)] = await post(club, channel, codes, release)

    dump = edited((RELEASED / f"{release}.sql").read_text(encoding="utf-8"))
    dump = re.sub(r"(?<![.\d])\d{19}\b", lambda old: str(ids.get(int(old[0]), old[0])), dump)
    await club.services.close()
    club.folder = club.folder / "upgraded"
    club.folder.mkdir()
    with closing(sqlite3.connect(club.folder / DATABASE)) as connection:
        connection.executescript(dump)
    await club.env.restart_bot(new_bot(club.folder))
    await club.wait(1)
    return channels


async def _open_thread(club, parent, name):
    channel = club.env.bot.get_channel(parent.id)
    opened = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
    return next(thread for thread in parent.threads if thread.id == opened.id)
