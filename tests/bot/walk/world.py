"""The people and places of a walk, and what each person can see."""

from collections import Counter
from random import Random
from typing import NamedTuple

import discord
from simcord import ChannelHandle, MemberActor
from simcord.backend.access import channel_accessible
from simcord.results import ResponseMessage


class Visit(NamedTuple):
    """A person with a channel, a thread or their DM on screen."""

    member: MemberActor
    place: ChannelHandle

    @property
    def actor(self):
        return self.member if self.place.guild else self.member.user

    @property
    def where(self):
        """simcord's methods take the channel first, except in a DM."""
        return [self.place] if self.place.guild else []


class World:
    def __init__(self, club, seed, steps):
        self.club = club
        self.steps = steps
        self.discord = club.env.backend
        self.dice = Random(seed)
        self.used = Counter()  # commands as "/name", and controls by the first part of their code
        powers = discord.Permissions(manage_messages=True, manage_guild=True)
        self.role = club.guild.create_role("Moderators", permissions=powers)
        self.moderator = club.member("Mod", roles=[self.role])
        self.people = [*club.members, club.bystander, self.moderator]
        club.members = self.people
        closed = {p: discord.PermissionOverwrite(view_channel=False) for p in self.people[3:6]}
        self.channels = [
            club.channel,
            club.guild.create_text_channel("more-games"),
            club.guild.create_text_channel("closed", overwrites=closed),
        ]

    @property
    def goes_on(self):
        return len(self.club.promises.steps) < self.steps

    def chance(self, share):
        return self.dice.random() < share

    def seldom_used(self, names):
        """Whatever has been used least is the likeliest, so that a short walk still gets round."""
        return self.dice.choices(names, [1 / (1 + self.used[name]) ** 2 for name in names])[0]

    def open_tables(self):
        return [table for table in self.club.promises.tables.values() if not table.ending]

    def place(self, channel):
        stored = self.discord.channels[channel]
        return ChannelHandle(self.club.env, self.club.guild if stored.guild_id else None, stored)

    def readers(self, channel):
        return [p for p in self.people if channel_accessible(self.discord, channel, p.id)]

    def players(self, table):
        return [person for person in self.readers(table.channel) if table.has_sat(person.id)]

    def visit(self):
        """Mostly a player at a table, open or lately finished, but it can be anyone anywhere."""
        tables = [*self.open_tables() * 2, *list(self.club.promises.tables.values())[-3:]]
        if tables and self.chance(0.75):
            table = self.dice.choice(tables)
            players = self.players(table) if self.chance(0.7) else []
            member = self.dice.choice(players or self.readers(table.channel))
            place = self.place(table.channel)
        else:
            place = self.dice.choice(self.channels)
            member = self.dice.choice(self.readers(place.id))
        return Visit(member, member.user.dm_channel if self.chance(0.2) else place)

    def visit_to(self, message):
        """Mostly by someone whom the message mentions."""
        readers = [each for each in self.readers(message.channel_id) if message.visible_to(each.id)]
        named = [each for each in readers if each.id in message.mention_user_ids]
        member = self.dice.choice(named if named and self.chance(0.6) else readers)
        return Visit(member, self.place(message.channel_id))

    def screen(self, visit):
        """The bot's messages that the person can scroll through, oldest first."""
        return [
            ResponseMessage(self.club.env, message)
            for message in self.discord.messages[visit.place.id].values()
            if message.author_id == self.discord.bot_user.id and message.visible_to(visit.member.id)
        ]
