"""Guilds, channels and members, and the changes to them of which a connected bot hears."""

from tests.loopback.accounts import Application, Guild, Role, User, snowflake
from tests.loopback.channels import DM, PRIVATE_THREAD, PUBLIC_THREAD, TEXT, Channel
from tests.loopback.gateway import Gateway
from tests.loopback.link import Link
from tests.loopback.permissions import EVERYONE
from tests.loopback.store import Store

FIRST_APPLICATION = 1_000_000_000_000_000_000


class World:
    def __init__(self, keep, shards, heartbeat):
        self.application = Application(FIRST_APPLICATION)
        self.guilds = []
        self.channels = {}
        self.users = {}
        self.link = Link()
        self.store = Store(keep, self._message_event, lambda emoji: emoji in self.application.emoji)
        self.gateway = Gateway(self, shards, heartbeat)

    @property
    def bot(self):
        return self.application.bot

    def switch_application(self, application=None):
        """Serve another application, by default a new one in no guild. Gives the one before."""
        before = self.application
        self.application = application or Application(snowflake())
        before.guilds = {guild for guild in self.guilds if guild.has_bot}
        for guild in self.guilds:
            guild.bot, guild.has_bot = self.bot, guild in self.application.guilds
        for user in self.users.values():
            self._open_dm(user)
        self.gateway.drop(resumable=False)
        return before

    # Guilds and their members.

    def guild(self, locale="en-US", has_bot=True):
        """Without the bot, it is a guild that installed the commands alone."""
        self.guilds.append(guild := Guild(self.bot, locale))
        if has_bot:
            self.add_bot(guild)
        return guild

    def member(self, guild, name, permissions=EVERYONE, **traits):
        """A new user. To join or leave other guilds, change `user.guilds`."""
        user = User(name, guilds={guild: permissions}, **traits)
        self.users[user.id] = user
        self._open_dm(user)
        return user

    def add_bot(self, guild):
        """Invite the bot, or end an outage."""
        returning = {"unavailable": False} if guild.has_bot else {}
        guild.has_bot = True
        guild.unavailable = False
        self.gateway.emit(guild, "GUILD_CREATE", guild.payload() | returning)

    def remove_bot(self, guild):
        guild.unavailable = False
        self._emit(guild, "GUILD_DELETE", {"id": str(guild.id)})
        guild.has_bot = False
        guild.bot_roles.clear()

    def outage(self, guild):
        """The GUILD_DELETE that does not mean removal."""
        self._emit(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        guild.unavailable = True

    # Permissions.

    def role(self, guild, permissions=0, managed=False):
        guild.roles.append(role := Role(guild, permissions, managed=managed))
        self._emit(guild, "GUILD_ROLE_CREATE", {"role": role.payload()})
        return role

    def edit_role(self, role, permissions):
        role.permissions = permissions
        self._emit(role.guild, "GUILD_ROLE_UPDATE", {"role": role.payload()})

    def set_bot_roles(self, guild, *roles):
        guild.bot_roles = set(roles)
        self._emit(guild, "GUILD_MEMBER_UPDATE", self.bot.member_payload(guild))

    def overwrite(self, channel, target, allow=0, deny=0):
        """`target` is a role, such as `guild.everyone`, or the bot."""
        channel.overwrites[target] = allow, deny
        self._emit(channel.guild, "CHANNEL_UPDATE", channel.payload())

    def deny(self, channel, permissions):
        """Set what the bot may not do in a channel and its threads. 0 gives all back."""
        self.overwrite(channel, self.bot, deny=permissions)

    # Channels and threads.

    def channel(self, guild, kind=TEXT):
        channel = self._add(Channel(guild, kind))
        self._emit(guild, "CHANNEL_CREATE", channel.payload())
        return channel

    def thread(self, parent, private=False, **traits):
        """In a forum it is a post."""
        kind = PRIVATE_THREAD if private else PUBLIC_THREAD
        thread = self._add(Channel(parent.guild, kind, parent, **traits))
        thread.members.add(thread.owner)
        self._emit_in(thread, "THREAD_CREATE", {**thread.payload(), "newly_created": True})
        return thread

    def add_to_thread(self, thread, user):
        if user in thread.members:
            return
        thread.members.add(user)
        if user is self.bot:
            added = {
                "member_count": len(thread.members),
                "added_members": [thread.membership(user)],
            }
            self._emit_in(thread, "THREAD_CREATE", thread.payload())
            self._emit_in(thread, "THREAD_MEMBERS_UPDATE", {"id": str(thread.id), **added})

    def edit_thread(self, thread, **changes):
        """Any of `name`, `archived` and `locked`."""
        for name, value in changes.items():
            setattr(thread, name, value)
        self._emit_in(thread, "THREAD_UPDATE", thread.payload())

    def archive(self, thread):
        self.edit_thread(thread, archived=True)

    def delete_message(self, message):
        self.store.delete(message)

    def delete_channel(self, channel):
        """Its threads go with it, and Discord says nothing of them."""
        for gone in (channel, *channel.threads):
            gone.deleted = True
            del channel.guild.channels[gone.id]
        if channel.parent:
            self._emit_in(channel, "THREAD_DELETE", channel.payload())
        else:
            self._emit(channel.guild, "CHANNEL_DELETE", channel.payload())

    def _add(self, channel):
        self.channels[channel.id] = channel.guild.channels[channel.id] = channel
        return channel

    def _open_dm(self, user):
        user.dm = self.application.dms.setdefault(user, Channel(kind=DM, recipient=user))
        self.channels[user.dm.id] = user.dm

    def _emit(self, guild, event, data):
        if not guild:
            self.gateway.emit(None, event, data)
        elif guild.has_bot and not guild.unavailable:
            self.gateway.emit(guild, event, {**data, "guild_id": str(guild.id)})

    def _emit_in(self, channel, event, data):
        if channel.visible_to_bot:
            self._emit(channel.guild, event, data)

    def _message_event(self, event, message):
        """The bot hears of its own public messages too."""
        channel = message.channel
        if message.viewer:
            return
        if event == "MESSAGE_CREATE" and channel.parent:
            self._wake(channel, message)
        if self.gateway.subscribed(channel.guild, event):
            payload = message.event_payload(self.bot, self.gateway.reads_chat(channel.guild))
            self._emit_in(channel, event, payload)

    def _wake(self, thread, message):
        """A message reopens its thread, and adds its author and those whom it pings."""
        if thread.archived:
            self.edit_thread(thread, archived=False)
        joining = [self.users[each] for each in message.pinged if each in self.users]
        joining += [self.bot] * (self.bot.id in message.pinged)
        for user in joining if message.interaction else (message.author, *joining):
            self.add_to_thread(thread, user)
