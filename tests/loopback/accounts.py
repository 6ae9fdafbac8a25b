"""Users, applications, roles and guilds, and how Discord spells them."""

import time
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Any

from tests.loopback.permissions import EVERYONE

STAMP = "2026-01-01T00:00:00+00:00"
EPOCH_MS = 1_420_070_400_000
MESSAGE_CONTENT_FLAG = 1 << 19  # the switch in the portal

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
    avatar: str | None = None
    id: int = field(default_factory=snowflake)
    guilds: dict = field(default_factory=dict, repr=False)  # with the user's permissions in each
    dm: Any = field(default=None, repr=False)  # the channel with the bot in use

    def payload(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": self.avatar,
            "bot": self.bot,
        }

    def member_payload(self, guild):
        return {
            "user": self.payload(),
            "roles": [str(role.id) for role in guild.bot_roles if self is guild.bot],
            "flags": 0,
            "joined_at": STAMP,
            "permissions": str(self.guilds.get(guild, EVERYONE)),
        }


OWNER = User("Owner", id=1_000_000_000_000_000_001)


class Application:
    """An entry in the developer portal. Its bot user has the same id."""

    def __init__(self, number):
        self.id = number
        self.bot = User("Portside", bot=True, id=number)
        self.token = f"{b64encode(str(number).encode()).decode().rstrip('=')}.loopback.not-real"
        self.public = False
        self.flags = 0
        self.details = {"description": "", "icon": None}  # and any other field of the payload
        self.commands, self.emoji = {}, {}  # by name, and by id
        self.guilds, self.dms = set(), {}  # kept while another application is in use

    def payload(self):
        return {
            "id": str(self.id),
            "name": self.bot.name,
            "bot_public": self.public,
            "bot_require_code_grant": False,
            "owner": OWNER.payload(),
            "verify_key": "",
            "flags": self.flags,
            **self.details,
        }


@dataclass(eq=False)
class Role:
    guild: "Guild"
    permissions: int = 0
    id: int = field(default_factory=snowflake)
    managed: bool = False  # Discord makes one such role for the bot.

    def payload(self):
        tags = {"tags": {"bot_id": str(self.guild.bot.id)}} if self.managed else {}
        return {"id": str(self.id), "name": "crew", "permissions": str(self.permissions), **tags}


@dataclass(eq=False)
class Guild:
    bot: User = field(repr=False)
    locale: str = "en-US"
    has_bot: bool = False
    unavailable: bool = False
    id: int = field(default_factory=snowflake)
    channels: dict = field(default_factory=dict, repr=False)  # by id, threads too
    bot_roles: set = field(default_factory=set, repr=False)

    def __post_init__(self):
        self.everyone = Role(self, EVERYONE, self.id)
        self.roles = [self.everyone]

    def payload(self):
        channels = self.channels.values()
        threads = [c for c in channels if c.parent and not c.archived and c.visible_to_bot]
        return {
            "id": str(self.id),
            "name": "Harbour",
            "owner_id": str(OWNER.id),
            "preferred_locale": self.locale,
            "roles": [role.payload() for role in self.roles],
            "members": [self.bot.member_payload(self)],
            "member_count": 2,
            "channels": [c.payload() for c in channels if not c.parent],
            "threads": [thread.payload() for thread in threads],
        }
