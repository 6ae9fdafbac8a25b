"""Channels, threads and DMs, and what the bot may do in each."""

from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from tests.loopback import permissions as may
from tests.loopback.accounts import OWNER, STAMP, Guild, User, snowflake
from tests.loopback.errors import Refused

TEXT = 0
DM = 1
VOICE = 2
PUBLIC_THREAD = 11
PRIVATE_THREAD = 12
FORUM = 15


@dataclass(eq=False)
class Channel:
    """A guild's channel, a thread (with a parent) or a DM (with a recipient)."""

    guild: Guild | None = None
    kind: int = TEXT
    parent: "Channel | None" = None
    recipient: User | None = None
    name: str = "games"
    owner: User = field(default_factory=lambda: OWNER, repr=False)
    members: set = field(default_factory=set, repr=False)  # of a thread
    overwrites: dict = field(default_factory=dict, repr=False)  # (allow, deny) by role or bot
    archived: bool = False
    auto_archive_duration: int = 4320  # in minutes
    locked: bool = False
    deleted: bool = False
    id: int = field(default_factory=snowflake)
    by_id: dict = field(default_factory=dict, repr=False)
    forgotten: int = field(default=0, repr=False)  # the newest id dropped to save memory

    @property
    def messages(self):
        """What everyone in the channel sees, oldest first."""
        return [message for message in self.by_id.values() if not message.viewer]

    @property
    def threads(self):
        return [channel for channel in self.guild.channels.values() if channel.parent is self]

    def seen_by(self, user):
        return [message for message in self.by_id.values() if message.visible_to(user)]

    def visible_to(self, user):
        if not self.guild:
            return user is self.recipient
        return self.guild in user.guilds and self._admits(user, user.guilds[self.guild])

    @property
    def visible_to_bot(self):
        if not self.guild:
            return self.recipient.dm is self
        held = self.bot_permissions
        return self.guild.has_bot and bool(held) and self._admits(self.guild.bot, held)

    @property
    def bot_permissions(self):
        """These say nothing of a thread's lock or members, or of whether the bot is there."""
        if not (guild := self.guild):
            return may.POSTING | may.READ_HISTORY | may.ADD_REACTIONS
        held = reduce(or_, (role.permissions for role in (guild.everyone, *guild.bot_roles)))
        overwrites = (self.parent or self).overwrites
        for level in ([guild.everyone], guild.bot_roles, [guild.bot]):
            pairs = [overwrites.get(target, (0, 0)) for target in level]
            held &= ~reduce(or_, (deny for _, deny in pairs), 0)
            held |= reduce(or_, (allow for allow, _ in pairs), 0)
        if not held & self._sending:
            held &= ~(may.ATTACH_FILES | may.EMBED_LINKS)
        return held if held & may.VIEW_CHANNEL else 0

    def check_exists(self):
        if self.deleted:
            raise Refused(404, 10003, "Unknown Channel")

    def check_access(self, needed=0):
        self.check_exists()
        if not self.visible_to_bot:
            raise Refused(403, 50001, "Missing Access")
        if needed & ~self.bot_permissions:
            raise Refused(403, 50013, "Missing Permissions")

    def check_chat(self, needed=0):
        self.check_access(needed)
        if self.kind == VOICE and not self.bot_permissions & may.CONNECT:
            raise Refused(403, 50001, "Missing Access")

    def check_unlocked(self):
        if self.locked and not self.bot_permissions & may.MANAGE_THREADS:
            raise Refused(403, 160005, "Thread is locked")

    def check_active(self):
        if self.archived:
            raise Refused(400, 50083, "Thread is archived")

    def check_sending(self):
        self.check_chat(self._sending)
        self.check_unlocked()
        if self.kind == FORUM:
            raise Refused(400, 40058, "Cannot send a message in a forum channel")
        if user := self.recipient:
            if not any(guild.has_bot for guild in user.guilds):
                raise Refused(403, 50278, "Cannot send messages to this user: no mutual guilds")
            if not user.dms_open:
                raise Refused(403, 50007, "Cannot send messages to this user")

    def payload(self):
        common = {"id": str(self.id), "type": self.kind}
        if self.recipient:
            return {**common, "recipients": [self.recipient.payload()]}
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            return common | self._thread_payload()
        overwrites = [
            {"id": str(to.id), "type": int(isinstance(to, User)), "allow": str(a), "deny": str(d)}
            for to, (a, d) in self.overwrites.items()
        ]
        voice = {"bitrate": 64000, "user_limit": 0} if self.kind == VOICE else {}
        return {**common, **voice, "position": 0, "permission_overwrites": overwrites}

    def partial_payload(self):
        """As an interaction carries it, which does not tell whether the bot is a member."""
        hidden = ("member", "permission_overwrites")
        return {key: value for key, value in self.payload().items() if key not in hidden}

    def membership(self, user):
        return {"id": str(self.id), "user_id": str(user.id), "join_timestamp": STAMP, "flags": 0}

    @property
    def _sending(self):
        return may.SEND_IN_THREADS if self.parent else may.SEND_MESSAGES

    def _admits(self, user, held):
        private = self.kind == PRIVATE_THREAD
        return not private or user in self.members or bool(held & may.MANAGE_THREADS)

    def _thread_payload(self):
        bot = self.guild.bot
        return {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id),
            "message_count": len(self.by_id),
            "member_count": len(self.members),
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": self.auto_archive_duration,
                "archive_timestamp": STAMP,
            },
            **({"member": self.membership(bot)} if bot in self.members else {}),
        }
