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

_MENTION = re.compile(r"<@[!&]?(\d+)>[,:،]?")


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
            server_locale=message.guild.preferred_locale.value if message.guild else "",
        )
        self.message = message
        replied = self.replied_to
        self.replies_to_bot = replied is not None and replied.author.id == me
        # Typing the bot's name often picks its role, which has the same name.
        roles = [role.id for role in message.role_mentions if role.tags and role.tags.bot_id == me]
        is_mentioned = bool(roles) or any(user.id == me for user in message.mentions)
        self.addressed = is_mentioned or self.replies_to_bot or not message.guild
        # A reply that pings counts among the mentions too, but its text does not name the bot.
        self.mentioned = bool(roles) or me in message.raw_mentions
        self.edited = message.edited_at is not None
        self.text = _MENTION.sub(
            lambda found: " " if int(found[1]) in (me, *roles) else found[0], message.content
        ).strip()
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
            if (
                self.app.freshness.age(self.message.edited_at or self.message.created_at)
                > LATE_SECONDS
            ):
                raise ChatTooLate

    @property
    def hidden(self) -> bool:
        """Without Message Content, a reply with its ping off or a role's mention arrives blank."""
        is_blank = not (self.message.content or self.message.attachments or self.message.stickers)
        return self.addressed and is_blank and bool(self.server) and not self.services.reads_chat

    @property
    def replied_to(self) -> discord.Message | None:
        """None also if that message has been deleted."""
        target = self.message.reference and self.message.reference.resolved
        return target if isinstance(target, discord.Message) else None
