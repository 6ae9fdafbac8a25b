"""The posts and edits that bring Discord from what has been sent to what is wanted."""

from collections import defaultdict
from collections.abc import Sequence

import discord

from bot.delivery.errors import (
    BLOCKED_SECONDS,
    INVALID_BODY,
    NO_SHARED_SERVER,
    UNDELIVERED,
    UNKNOWN_MESSAGE,
    passes,
    refused,
)
from bot.delivery.payload import Payload, WithoutControls
from bot.delivery.sender import Sender, is_as_sent
from bot.delivery.sent_messages import Retired, Sent, SentMessages
from bot.delivery.source import Source
from bot.i18n.catalogue import Words
from bot.i18n.text import digest
from bot.logs import cause, log
from bot.messages.live import Announcement, DuePing, LiveMessage, Wanted
from bot.messages.message import Message
from bot.services import Services
from portside.tables.settings import PersonSettings
from portside.workers.tasks import Retry

REPOST_SECONDS = 0.1


class Sync:
    """Each call is noted in `sent`, so that another try goes on from where this one failed."""

    def __init__(
        self, services: Services, sender: Sender, source: Source, sent: SentMessages, wanted: Wanted
    ) -> None:
        self._services = services
        self._sender = sender
        self._source = source
        self._sent = sent
        self._wanted = wanted
        self._live = {live.key: live for live in wanted.live}
        sent.retire_overtaken(self._live)
        for live in wanted.live:
            at_home = not (live.person or live.channel)
            if at_home and sent.of(live.key).channel not in (None, source.channel):
                sent.discard(live.key)  # Its table has moved to another channel.

    def outdated(self) -> dict[int, int | None]:
        """The messages that need an edit or are to be deleted, each with its channel."""
        found: dict[int, int | None] = {m: old.channel for m, old in self._sent.retired.items()}
        for key, live in self._live.items():
            sent = self._sent.of(key)
            if sent.message and sent.digest != _digest(live):
                found[sent.message] = sent.channel
        return found

    def missing_elsewhere(self) -> list[LiveMessage]:
        """Those that have yet to be posted in a DM or another channel."""
        elsewhere = (live for live in self._wanted.live if live.person or live.channel)
        return [live for live in elsewhere if self._is_missing(live.key)]

    async def post_in_own_channel(self) -> None:
        for announcement in self._wanted.announcements:
            await self._announce(announcement)
        for live in self._wanted.live:
            if not (live.person or live.channel):
                await self._post(live, self._source.channel)
        versions = [ping.version for ping in self._wanted.pings.values()]
        self._sent.pinged_up_to = max([self._sent.pinged_up_to, *versions])
        self._sent.pinged = {}  # People's ids are kept no longer than they are needed.

    async def post_elsewhere(self, key: str) -> None:
        """A refusal is remembered and play goes on, since a game needs only its own channel."""
        if (live := self._live.get(key)) is None or not self._is_missing(key):
            return
        sent = self._sent.live.setdefault(key, Sent(person=live.person))
        try:
            channel = live.channel or sent.channel or await self._sender.open_dm(live.person or 0)
            await self._post(live, channel)
        except discord.HTTPException as error:
            if not refused(error) or error.code == INVALID_BODY:  # That one is the bot's fault.
                raise
            log.info("%s: its %s was refused (%s)", self._source.id, key, cause(error))
            sent.refused = True
            sent.no_shared_server = error.code == NO_SHARED_SERVER

    async def edit(self, message: int) -> bool:
        """Returns False if the message cannot be edited, and a new one is wanted in its place."""
        if retired := self._sent.retired.get(message):
            await self._take_away(message, retired)
            return True
        for key, live in self._live.items():
            sent = self._sent.of(key)
            if sent.message == message and sent.digest != _digest(live):
                return await self._update(live, sent, message)
        return True

    async def _update(self, live: LiveMessage, sent: Sent, message: int) -> bool:
        sent.digest = ""  # An edit that seems to fail may have arrived.
        payload = await self._payload(live.message._replace(pings=(), role=None), live.say)
        try:
            await self._sender.edit(sent.channel or 0, message, payload)
        except UNDELIVERED as error:
            if not refused(error):
                raise
            # It is deleted, too old to edit, or in an archived thread.
            if sent.message == message:
                self._sent.discard(live.key)
            return False
        if sent.message == message:
            sent.digest = _digest(live)
        return True

    async def _take_away(self, message: int, retired: Retired) -> None:
        remains = WithoutControls() if retired.stays else await self._source.remains(retired)
        try:
            await self._sender.edit(retired.channel, message, remains)
        except UNDELIVERED as error:
            if not refused(error):
                raise
            if passes(error) and retired.channel == self._source.channel:
                raise Retry(BLOCKED_SECONDS) from None  # Its buttons must go in the end.
        self._sent.retired.pop(message, None)

    async def _announce(self, announcement: Announcement) -> None:
        channel = self._source.channel
        since = self._sent.announced.get(announcement.kind, 0)
        for number, message in enumerate(announcement.messages):
            payload = await self._payload(await self._pinging(message))
            key = self._source.id, since, number, message.lines[0]
            posted = await self._sender.post(channel, payload, key)
            if not is_as_sent(posted, payload):
                await self._sender.edit(channel, posted.id, payload)
            self._note_pinged(message)
        if announcement.messages:
            self._sent.announced[announcement.kind] = self._source.version

    async def _post(self, live: LiveMessage, channel: int) -> None:
        sent = self._sent.live.setdefault(live.key, Sent(person=live.person))
        if sent.message is not None:
            return
        message = await self._pinging(live.message)
        if self._sent.posts.get(live.key):
            message = message._replace(role=None)
        payload = await self._payload(message, live.say)
        posted = await self._post_with_next_nonce(live.key, channel, payload)
        self._sent.live[live.key] = sent  # If it became unwanted meanwhile, it has yet to retire.
        sent.channel = channel
        sent.message = posted.id
        sent.stays = live.stays
        sent.news_after = live.news_after
        as_sent = is_as_sent(posted, payload)
        sent.digest = _digest(live) if as_sent else ""
        if not as_sent and not set(message.pings) <= set(posted.raw_mentions):
            self._sent.discard(live.key)  # It was posted before a failure, and pinged others.
            # That is saved before the next is posted, or a crash would lose track of the next.
            raise Retry(REPOST_SECONDS)
        self._note_pinged(live.message)
        if sent.edition != live.edition:
            sent.edition = live.edition
            sent.posted_version = self._source.version

    async def _post_with_next_nonce(
        self, key: str, channel: int, payload: Payload
    ) -> discord.Message:
        """Discord answers "unknown message" to the nonce of one that has been deleted."""
        while True:
            count = self._sent.posts.get(key, 0)
            posted = None
            try:
                posted = await self._sender.post(channel, payload, (self._source.id, key, count))
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
            self._sent.posts[key] = count + 1
            if posted:
                return posted

    async def _pinging(self, message: Message) -> Message:
        """Every ping passes here. Discord pings only those whom the text mentions."""
        settings = self._services.settings
        due = self._due(message.pings)
        people = [each for each in due if (await settings.of(PersonSettings, each)).pings]
        text = "".join(message.lines)
        by_reason = defaultdict(list)
        for person in people:
            if f"<@{person}>" not in text:
                by_reason[due[person].why].append(self._wanted.say.latin(f"<@{person}>"))
        added = [" ".join([*mentions, why]).strip() for why, mentions in by_reason.items()]
        return message._replace(
            lines=[*message.lines[:1], *added, *message.lines[1:]], pings=people
        )

    def _due(self, people: Sequence[int]) -> dict[int, DuePing]:
        pings = ((each, self._wanted.pings.get(each)) for each in people)
        return {each: ping for each, ping in pings if ping and self._sent.is_due(each, ping)}

    def _note_pinged(self, message: Message) -> None:
        self._sent.pinged |= {each: ping.version for each, ping in self._due(message.pings).items()}

    def _is_missing(self, key: str) -> bool:
        sent = self._sent.of(key)
        return sent.message is None and not sent.refused

    async def _payload(self, message: Message, say: Words | None = None) -> Payload:
        return await Payload.of(message, say or self._wanted.say, self._services.render_pool)


def _digest(live: LiveMessage) -> str:
    message = live.message
    return digest(message.lines, message.controls, message.attachment and message.attachment.alt)
