"""One line of chat, and what its handler needs to serve it. None of it is stored or logged."""

import re

import discord

from bot.delivery.chat_reply import ChatReply
from bot.framework.app import App
from bot.framework.base_context import BaseContext
from portside.games.refusals import Refusal
from portside.tables.players import Person
from portside.tables.table import Table

LATE_SECONDS = 10  # Words that an outage has held up may have been sent again, or no longer fit.


class ChatTooLate(Refusal):
    pass


class ChatContext(BaseContext):
    reply: ChatReply

    def __init__(self, app: App, message: discord.Message, me: int) -> None:
        super().__init__(
            app,
            Person(message.author.id, message.author.display_name),
            server=message.guild.id if message.guild else 0,
            channel=message.channel.id,
            server_locale="",
        )
        self.message = message
        self.text = re.sub(rf"<@!?{me}>[,:،]?", " ", message.content).strip()
        self.reply = ChatReply(message, self.say, app.sender, app.chat_notes)

    async def take_up(self, table: Table | None) -> None:
        """The line is for the bot, and about this table. Only such lines count towards a limit.

        Discord gives no locale with chat, so the answer is in that of the person's seat.
        """
        self.app.rate_limit.spend(self.person.id)
        if table:
            self.person = table.people[table.seat_of(self.person.id)]
            self.say = (await self.services.private_view(table, table.seat_of(self.person.id))).say
            self.reply.say = self.say
            self.reply.table = table
            if self.app.freshness.age(self.message.created_at) > LATE_SECONDS:
                raise ChatTooLate

    @property
    def replied_to(self) -> discord.Message | None:
        """None also if that message has been deleted."""
        target = self.message.reference and self.message.reference.resolved
        return target if isinstance(target, discord.Message) else None
