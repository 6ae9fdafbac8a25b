"""The bot's messages: what they hold, who sees them and whom they pinged."""

import re
import time
from dataclasses import dataclass, field, replace

from tests.loopback.errors import Refused, require, sized
from tests.loopback.limits import BUTTON, LAYOUT, SELECT, check_message, walk
from tests.loopback.world import BOT, STAMP, Channel, User, snowflake

EPHEMERAL = 1 << 6
LOADING = 1 << 7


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
    viewer: User | None = None  # the only one to see an ephemeral message
    content: str = ""
    embeds: list = field(default=(), repr=False)
    components: list = field(default=(), repr=False)
    attachments: list = ()
    flags: int = 0
    pinged: frozenset = frozenset()  # user ids, "@everyone", "@here" and "<@&role>"
    edits: int = 0
    deleted: bool = False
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

    def visible_to(self, user):
        guild = self.channel.guild
        present = guild in user.guilds if guild else user is self.channel.recipient
        return present and self.viewer in (None, user)

    def snapshot(self):
        """The message as a screen shows it now, to be clicked when it is stale."""
        return replace(self)

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT.payload(),
            "type": 0,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [attachment.payload() for attachment in self.attachments],
            "flags": self.flags | (EPHEMERAL if self.viewer else 0),
            "timestamp": STAMP,
            "edited_timestamp": STAMP if self.edits else None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
        }


class Store:
    """Every change to a message goes through here."""

    def __init__(self, keep):
        self.keep = keep
        self.watchers = []

    def post(self, channel, body, files, parse, viewer=None):
        """`parse` names the mentions that count when the body does not say."""
        channel.check_exists()
        message = self._written(Message(channel, viewer), body, files)
        message.pinged = _pings(message, body.get("allowed_mentions") or {"parse": parse})
        return self._add(message)

    def post_placeholder(self, channel, viewer):
        channel.check_exists()
        return self._add(Message(channel, viewer, flags=LOADING))

    def edit(self, message, body, files):
        check_present(message)
        if message.channel.archived:
            raise Refused(400, 50083, "Thread is archived")
        draft = self._written(message, body, files)
        for name in ("content", "embeds", "components", "attachments", "flags"):
            setattr(message, name, getattr(draft, name))
        message.edits += 1
        return self._announce(message)

    def delete(self, message):
        check_present(message)
        message.deleted = True
        message.channel.by_id.pop(message.id, None)

    def find(self, channel, message_id):
        if message := channel.by_id.get(message_id):
            return message
        if message_id <= channel.forgotten:
            return Message(channel, content="(forgotten)", id=message_id)
        return Message(channel, deleted=True, id=message_id)

    def _written(self, message, body, files):
        """A checked copy, so that a refused edit changes nothing."""
        draft = message.snapshot()
        for name, nothing in (("content", ""), ("embeds", ()), ("components", ())):
            if name in body:
                setattr(draft, name, body[name] or nothing)
        draft.flags = (body.get("flags") or message.flags) & ~(EPHEMERAL | LOADING)
        draft.flags |= message.flags & LAYOUT
        draft.attachments = self._attachments(message, body, files)
        check_message(draft)
        return draft

    def _attachments(self, message, body, files):
        """A list in the body is the whole new set. Files that it does not name are added."""
        listed = {int(entry["id"]): entry for entry in body.get("attachments") or ()}
        kept = [a for a in message.attachments if "attachments" not in body or a.id in listed]
        require(listed.keys() <= {*files, *(a.id for a in kept)}, "an attachment was not uploaded")
        for index, (filename, data) in files.items():
            alt = listed.get(index, {}).get("description")
            kept.append(Attachment(filename, alt, len(data), None if self.keep else data))
        return kept

    def _add(self, message):
        channel = message.channel
        channel.archived = False
        channel.by_id[message.id] = message
        if self.keep and len(channel.by_id) > self.keep:
            channel.forgotten = channel.by_id.pop(next(iter(channel.by_id))).id
        return self._announce(message)

    def _announce(self, message):
        message.written_at = time.monotonic()
        for watch in self.watchers:
            watch(message)
        return message


def check_present(message):
    if message is None or message.deleted:
        raise Refused(404, 10008, "Unknown Message")
    message.channel.check_exists()


def _pings(message, allowed):
    parse, pings = allowed.get("parse", ()), set()
    for kind, mark in (("users", "!?"), ("roles", "&")):
        listed = [int(each) for each in allowed.get(kind, ())]
        require(not (listed and kind in parse), f"allowed_mentions both parses and lists {kind}")
        sized(f"allowed_mentions {kind}", listed, 100)
        for mention in re.finditer(rf"<@{mark}(\d+)>", message.content):
            if kind in parse or int(mention[1]) in listed:
                pings.add(int(mention[1]) if kind == "users" else mention[0])
    if "everyone" in parse:
        pings.update(re.findall("@everyone|@here", message.content))
    return frozenset(pings & {message.viewer.id} if message.viewer else pings)
