"""Users, guilds and channels, and how Discord spells them."""

import time
from dataclasses import dataclass, field

from tests.loopback.errors import Refused

ADMINISTRATOR = 1 << 3
MANAGE_CHANNELS = 1 << 4
MANAGE_GUILD = 1 << 5
VIEW_CHANNEL = 1 << 10
SEND_MESSAGES = 1 << 11
MANAGE_MESSAGES = 1 << 13
EMBED_LINKS = 1 << 14
ATTACH_FILES = 1 << 15
READ_HISTORY = 1 << 16
USE_COMMANDS = 1 << 31
MANAGE_THREADS = 1 << 34
SEND_IN_THREADS = 1 << 38

POSTING = VIEW_CHANNEL | SEND_MESSAGES | SEND_IN_THREADS | ATTACH_FILES | EMBED_LINKS
EVERYONE = POSTING | READ_HISTORY | USE_COMMANDS
MODERATOR = EVERYONE | MANAGE_CHANNELS | MANAGE_GUILD | MANAGE_MESSAGES | MANAGE_THREADS

STAMP = "2026-01-01T00:00:00+00:00"
EPOCH_MS = 1_420_070_400_000

_last_id = 0


def snowflake():
    """Ascending, and telling the time, since discord.py reads an interaction's age from its id."""
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - EPOCH_MS) << 22)
    return _last_id


@dataclass(eq=False)
class User:
    name: str
    locale: str = "en-US"
    dms_open: bool = True
    bot: bool = False
    id: int = field(default_factory=snowflake)
    guilds: dict = field(default_factory=dict, repr=False)  # with the user's permissions in each
    dm: "Channel" = field(default=None, repr=False)

    def payload(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member_payload(self, guild):
        return {
            "user": self.payload(),
            "roles": [],
            "flags": 0,
            "joined_at": STAMP,
            "permissions": str(self.guilds.get(guild, EVERYONE)),
        }


BOT = User("Portside", bot=True, id=1_000_000_000_000_000_000)
OWNER = User("Owner", id=BOT.id + 1)


@dataclass(eq=False)
class Guild:
    locale: str = "en-US"
    has_bot: bool = True
    id: int = field(default_factory=snowflake)
    channels: dict = field(default_factory=dict, repr=False)  # by id, threads too

    def payload(self):
        channels = self.channels.values()
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}
        return {
            "id": str(self.id),
            "name": "Harbour",
            "owner_id": str(OWNER.id),
            "preferred_locale": self.locale,
            "roles": [everyone],
            "members": [BOT.member_payload(self)],
            "member_count": 2,
            "channels": [c.payload() for c in channels if not c.parent],
            "threads": [c.payload() for c in channels if c.parent and not c.archived],
        }


@dataclass(eq=False)
class Channel:
    """A guild's channel, a thread (with a parent) or a DM (with a recipient)."""

    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    denied: int = 0  # to the bot
    archived: bool = False
    deleted: bool = False
    id: int = field(default_factory=snowflake)
    by_id: dict = field(default_factory=dict, repr=False)
    forgotten: int = field(default=0, repr=False)  # the newest id dropped to save memory

    @property
    def messages(self):
        """What everyone in the channel sees, oldest first."""
        return [message for message in self.by_id.values() if not message.viewer]

    def seen_by(self, user):
        return [message for message in self.by_id.values() if message.visible_to(user)]

    @property
    def app_permissions(self):
        granted = EVERYONE & ~(self.parent or self).denied
        return granted if granted & VIEW_CHANNEL else 0

    def check_exists(self):
        if self.deleted:
            raise Refused(404, 10003, "Unknown Channel")

    def check_access(self, needed=0):
        self.check_exists()
        if (self.guild and not self.guild.has_bot) or not self.app_permissions:
            raise Refused(403, 50001, "Missing Access")
        if needed & ~self.app_permissions:
            raise Refused(403, 50013, "Missing Permissions")

    def check_sending(self):
        self.check_access(SEND_IN_THREADS if self.parent else SEND_MESSAGES)
        if user := self.recipient:
            if not any(guild.has_bot for guild in user.guilds):
                raise Refused(403, 50278, "Cannot send messages to this user: no mutual guilds")
            if not user.dms_open:
                raise Refused(403, 50007, "Cannot send messages to this user")

    def payload(self):
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": "games"}
        if not self.parent:
            overwrite = {"id": str(BOT.id), "type": 1, "allow": "0", "deny": str(self.denied)}
            overwrites = [overwrite] if self.denied else []
            return {**common, "type": 0, "position": 0, "permission_overwrites": overwrites}
        return {
            **common,
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(OWNER.id),
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": {
                "archived": self.archived,
                "auto_archive_duration": 1440,
                "archive_timestamp": STAMP,
            },
        }
