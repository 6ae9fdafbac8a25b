"""Messages: what they hold, who sees them and whom they pinged."""

import re
import time
from dataclasses import dataclass, field, replace
from typing import Any

from tests.loopback.accounts import STAMP, User, snowflake
from tests.loopback.channels import Channel
from tests.loopback.errors import Refused
from tests.loopback.limits import BUTTON, SELECT, USER_SELECT, walk

EPHEMERAL = 1 << 6
LOADING = 1 << 7
HOUR = 3600


@dataclass(slots=True)
class Attachment:
    filename: str
    alt: str | None
    size: int
    data: bytes | None = field(repr=False)
    id: int = field(default_factory=snowflake)

    def payload(self):
        named = {"id": str(self.id), "filename": self.filename, "description": self.alt}
        return {**named, "size": self.size, "url": "", "proxy_url": ""}


@dataclass(eq=False, slots=True)
class Message:
    channel: Channel = field(repr=False)
    author: User | None = field(default=None, repr=False)  # unknown once forgotten
    interaction: Any = field(default=None, repr=False)  # whose token made it, if any did
    reply_to: "Message | None" = field(default=None, repr=False)
    viewer: User | None = None  # the only one to see an ephemeral message
    content: str = ""
    embeds: list = field(default=(), repr=False)
    components: list = field(default=(), repr=False)
    attachments: list = ()
    flags: int = 0
    pinged: frozenset = frozenset()  # user ids, "@everyone", "@here" and "<@&role>"
    reactions: frozenset = field(default=frozenset(), repr=False)  # (user, emoji)
    edits: int = 0
    deleted: bool = False
    posted_at: float = field(default_factory=time.monotonic, repr=False)
    written_at: float = field(default=0, repr=False)  # by time.monotonic()
    id: int = field(default_factory=snowflake)

    @property
    def loading(self):
        """Whether it is still the "thinking" placeholder of a deferral."""
        return bool(self.flags & LOADING)

    @property
    def buttons(self):
        return [part for part in walk(self.components) if part["type"] == BUTTON]

    @property
    def selects(self):
        return [part for part in walk(self.components) if part["type"] == SELECT]

    @property
    def user_selects(self):
        return [part for part in walk(self.components) if part["type"] == USER_SELECT]

    @property
    def old(self):
        return time.monotonic() - self.posted_at > HOUR

    def visible_to(self, user):
        return self.channel.visible_to(user) and self.viewer in (None, user)

    def check_present(self):
        if self.deleted:
            raise Refused(404, 10008, "Unknown Message")
        self.channel.check_exists()

    def snapshot(self):
        """The message as a screen shows it now, to be clicked when it is stale."""
        return replace(self)

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": (self.author or User("Forgotten", bot=True)).payload(),
            "type": 19 if self.reply_to else 0,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [attachment.payload() for attachment in self.attachments],
            "reactions": [
                {"emoji": {"id": None, "name": emoji}, "count": 1, "me": user.bot}
                for user, emoji in self.reactions
            ],
            "flags": self.flags | (EPHEMERAL if self.viewer else 0),
            "timestamp": STAMP,
            "edited_timestamp": STAMP if self.edits else None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": re.findall(r"<@&(\d+)>", self.content),
            **(self.interaction.metadata() if self.interaction else {}),
            **(self.reply_to._reference() if self.reply_to else {}),
        }

    def event_payload(self, bot, reads_chat):
        """Without the privileged intent, the bot can read only what is meant for it."""
        payload = self.payload()
        guild = self.channel.guild
        to_answer = self.reply_to and self.reply_to.interaction
        addressed = f"<@{bot.id}>" in self.content or (bot.id in self.pinged and not to_answer)
        if guild and self.author is not bot and not (addressed or reads_chat):
            payload["content"] = ""
        if bot.id in self.pinged:
            payload["mentions"] = [bot.payload()]
        if guild and self.author:
            payload["member"] = self.author.member_payload(guild)
        return payload

    def _reference(self):
        reference = {"message_id": str(self.id), "channel_id": str(self.channel.id)}
        replied = replace(self, reply_to=None).payload()
        return {"message_reference": reference, "referenced_message": replied}
