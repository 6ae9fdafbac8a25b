"""Posting, editing and deleting messages, within Discord's limits."""

import re
import time

from tests.loopback.errors import Refused, require, sized
from tests.loopback.limits import LAYOUT, check_message, walk
from tests.loopback.messages import EPHEMERAL, LOADING, Attachment, Message


class Store:
    """Every change to a message goes through here."""

    def __init__(self, keep, on_event, owns_emoji):
        self.keep = keep
        self._on_event = on_event
        self._owns_emoji = owns_emoji
        self.watchers = []
        self.stripped = "\u202e"  # from content. Which others Discord strips is not known.

    def post(self, channel, author, body, files, **traits):
        channel.check_exists()
        message = self._written(Message(channel, author, **traits), body, files)
        parse = ["users"] if message.interaction else ["users", "roles", "everyone"]
        allowed = body.get("allowed_mentions") or {"parse": parse, "replied_user": True}
        message.pinged = _pings(message, allowed)
        return self._add(message)

    def post_placeholder(self, channel, author, **traits):
        channel.check_exists()
        return self._add(Message(channel, author, flags=LOADING, **traits))

    def edit(self, message, body, files):
        message.check_present()
        message.channel.check_active()
        draft = self._written(message, body, files)
        for name in ("content", "embeds", "components", "attachments", "flags"):
            setattr(message, name, getattr(draft, name))
        message.edits += 1
        return self._announce("MESSAGE_UPDATE", message)

    def delete(self, message):
        message.check_present()
        message.deleted = True
        message.channel.by_id.pop(message.id, None)
        self._on_event("MESSAGE_DELETE", message)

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
        draft.content = self._kept(draft.content)
        draft.flags = (body.get("flags") or message.flags) & ~(EPHEMERAL | LOADING)
        draft.flags |= message.flags & LAYOUT
        draft.attachments = self._attachments(message, body, files)
        check_message(draft)
        self._check_emoji(body.get("components") or ())
        return draft

    def _kept(self, content):
        """An emoji that the bot cannot use is left as its name."""

        def emoji(found):
            return found[0] if self._owns_emoji(int(found[2])) else found[1]

        content = content.translate(dict.fromkeys(map(ord, self.stripped)))
        return re.sub(r"<(:\w+:)(\d+)>", emoji, content)

    def _check_emoji(self, components):
        """The host may delete an emoji, so this is not always the bot's mistake."""
        for part in walk(components):
            for each in (part, *part.get("options", ())):
                number = (each.get("emoji") or {}).get("id")
                if number and not self._owns_emoji(int(number)):
                    why = {"code": "BUTTON_COMPONENT_INVALID_EMOJI", "message": "Invalid emoji"}
                    button = {"components": {"0": {"emoji": {"id": {"_errors": [why]}}}}}
                    errors = {"components": {"0": button}}
                    raise Refused(400, 50035, "Invalid Form Body", errors=errors)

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
        channel.by_id[message.id] = message
        if self.keep and len(channel.by_id) > self.keep:
            channel.forgotten = channel.by_id.pop(next(iter(channel.by_id))).id
        return self._announce("MESSAGE_CREATE", message)

    def _announce(self, event, message):
        message.written_at = time.monotonic()
        self._on_event(event, message)
        for watch in self.watchers:
            watch(message)
        return message


def _pings(message, allowed):
    parse = allowed.get("parse", ())
    pings = set()
    for kind, mark in (("users", "!?"), ("roles", "&")):
        listed = [int(each) for each in allowed.get(kind, ())]
        require(not (listed and kind in parse), f"allowed_mentions both parses and lists {kind}")
        sized(f"allowed_mentions {kind}", listed, 100)
        for mention in re.finditer(rf"<@{mark}(\d+)>", message.content):
            if kind in parse or int(mention[1]) in listed:
                pings.add(int(mention[1]) if kind == "users" else mention[0])
    if allowed.get("replied_user") and message.reply_to and message.reply_to.author:
        pings.add(message.reply_to.author.id)
    if "everyone" in parse:
        pings.update(re.findall("@everyone|@here", message.content))
    return frozenset(pings & {message.viewer.id} if message.viewer else pings)
