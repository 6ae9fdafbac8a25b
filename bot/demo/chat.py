"""The simulated server: its people, its channels and their messages."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Self

import discord
import simcord
from simcord import ChannelHandle, MemberActor

from bot.demo.bot_adapter import LOCALE, BotAdapter
from bot.demo.call_log import CallLog
from bot.demo.clock import Clock
from bot.demo.commands import Command, commands_in

NAME = "Portside"
PLAYERS = ("Anne", "Bahar", "Cem", "Dara", "Emre")
MODERATOR = "Emre"


class Chat:
    def __init__(self, env: simcord.Env, adapter: BotAdapter, commands: list[Command]) -> None:
        assert env.bot.user
        self.env = env
        self.adapter = adapter
        self.commands = commands
        self.bot_id = env.bot.user.id
        self.clock = Clock(env, adapter.skip)
        adapter.follow(self.clock.now)
        self.call_log = CallLog(env)
        self.guild = guild = env.create_guild(NAME)
        role = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
        self.players = {
            name: guild.add_member(env.create_user(name), roles=[role] * (name == MODERATOR))
            for name in PLAYERS
        }
        # simcord gives a bot every permission, so the channel takes the rest away.
        rights = discord.PermissionOverwrite.from_pair(adapter.permissions, ~adapter.permissions)
        self.channel = guild.create_text_channel("games", overwrites={env.bot.user: rights})
        self.names = {self.bot_id: NAME} | {p.id: name for name, p in self.players.items()}
        # This maps a player and a channel to the last message read.
        self.last_read: dict[tuple[int, int], int] = {}
        self.answers: dict[int, str] = {}  # This maps a message to the command that it answers.
        self.running = ""  # This command is under way, so its answers are not yet known.
        self._one_at_a_time = asyncio.Lock()
        self._actions = 0
        self._histories: dict[tuple[int, int], list[discord.Message]] = {}
        self._histories_at = self.revision

    @classmethod
    async def open(cls, env: simcord.Env, adapter: BotAdapter) -> Self:
        assert env.bot.user
        await env.bot.user.edit(username=NAME)
        chat = cls(env, adapter, commands_in(await adapter.commands(), LOCALE.value))
        await env.settle()
        await adapter.welcome(chat.guild.id, chat.channel.id, (p.id for p in chat.players.values()))
        return chat

    @property
    def revision(self) -> int:
        """A number that grows whenever the chat may have changed."""
        return len(self.env.http_requests) + self._actions

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """simcord takes one action at a time, so each waits here, in the order of arrival."""
        async with self._one_at_a_time:
            await self.clock.catch_up()
            try:
                yield
            finally:
                self._actions += 1

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            async with self._one_at_a_time:
                await self.clock.catch_up()

    def channels(self, player: MemberActor) -> dict[int, ChannelHandle]:
        """The channel, the threads that this player may see, and their DM with the bot."""
        found = {}
        for channel in [self.channel, *self.channel.threads, player.user.dm_channel]:
            with suppress(simcord.SetupError):
                self.history(player, channel)
                found[channel.id] = channel
        return found

    def history(self, player: MemberActor, channel: ChannelHandle) -> list[discord.Message]:
        if self._histories_at != self.revision:
            self._histories = {}
            self._histories_at = self.revision
        if (key := (player.id, channel.id)) not in self._histories:
            self._histories[key] = channel.history(viewer=player if channel.guild else player.user)
        return self._histories[key]

    def commands_for(self, player: MemberActor, channel: ChannelHandle) -> list[Command]:
        offered = (
            player.available_commands(channel)
            if channel.guild
            else player.user.available_commands()
        )
        return [command for command in self.commands if command.path in offered]
