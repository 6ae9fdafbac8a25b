"""One command, click or form, and everything that the bot does with its token."""

import asyncio
import time

from tests.loopback.accounts import snowflake
from tests.loopback.errors import Refused, Violation, require
from tests.loopback.limits import FILE_BYTES, check_choices, check_modal
from tests.loopback.messages import EPHEMERAL
from tests.loopback.permissions import REPORTED_IN_DMS
from tests.loopback.waiting import PATIENCE, until

COMMAND = 2
COMPONENT = 3
AUTOCOMPLETE = 4
SUBMIT = 5
MESSAGE = 4
THINKING = 5
ACKNOWLEDGE = 6
UPDATE = 7
CHOICES = 8
MODAL = 9
ANSWERS = {
    COMMAND: {MESSAGE, THINKING, MODAL},
    COMPONENT: {MESSAGE, THINKING, ACKNOWLEDGE, UPDATE, MODAL},
    AUTOCOMPLETE: {CHOICES},
    SUBMIT: {MESSAGE, THINKING, ACKNOWLEDGE, UPDATE},
}
TOKEN_SECONDS = 15 * 60


class Unanswered(Exception):
    """Discord would show "The application did not respond"."""


class Interaction:
    """Awaiting it gives itself once the first answer has come, or raises Unanswered."""

    def __init__(self, discord, kind, user, channel, label, source=None):
        self.id = snowflake()
        self.token = f"token{self.id}"
        self.kind = kind
        self.user = user
        self.channel = channel
        self.label = label
        self.source = source  # the message that was clicked
        self.sent_at = self.issued_at = time.monotonic()
        self.answer = None  # the type of the first answer
        self.latency = None  # seconds until then
        self.typed = self.choices = self.modal = self.original = None
        self.messages = []  # all that its token posted or edited
        self.texts = []  # what it wrote, since another token may rewrite those messages
        self.missed = self._uploaded = False
        self.excused = False  # a fault or a lost connection was in the bot's way
        self._store = discord.store
        self._bot = discord.bot
        self._violations = discord.violations
        self._decided = asyncio.get_running_loop().create_future()

    def __repr__(self):
        return f"<{self.user.name}: {self.label}>"

    def __await__(self):
        if not (yield from self.answered().__await__()):
            raise Unanswered(self)
        return self

    async def answered(self):
        """Whether the first answer came in time."""
        await asyncio.shield(self._decided)
        return not self.missed

    async def reply(self, patience=PATIENCE):
        """The first message that it posted or edited, once that says something."""
        await self
        return await until(
            lambda: next((m for m in self.messages if not m.loading), None), patience
        )

    @property
    def expired(self):
        return time.monotonic() - self.issued_at > TOKEN_SECONDS

    def miss(self):
        """The deadline passes, and Discord tells the user that it failed."""
        self.missed = True
        self._decided.set_result(None)

    def payload(self, data, shown):
        guild = self.channel.guild
        payload = {
            "id": str(self.id),
            "application_id": str(self._bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel": self.channel.partial_payload(),
            "channel_id": str(self.channel.id),
            "context": 0 if guild else 1,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "locale": self.user.locale,
            "app_permissions": str(self.channel.bot_permissions if guild else REPORTED_IN_DMS),
            "attachment_size_limit": FILE_BYTES,
        }
        if shown:
            payload["message"] = shown.payload()
        if not guild:
            return {**payload, "user": self.user.payload()}
        member = self.user.member_payload(guild)
        return {
            **payload,
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": member,
        }

    def metadata(self):
        """What marks a message as made with this token."""
        metadata = {"id": str(self.id), "type": self.kind, "user": self.user.payload()}
        ids = dict.fromkeys(("webhook_id", "application_id"), str(self._bot.id))
        return {**ids, "interaction_metadata": {**metadata, "authorizing_integration_owners": {}}}

    # What the bot may call.

    def callback(self, body, files):
        if self._uploaded:  # The bot may have given that one up, not knowing that it arrived.
            raise Refused(400, 40060, "Already acknowledged")
        if self.answer:
            raise self._fault("acknowledged twice", 400, 40060, "Already acknowledged")
        if self.missed:  # recorded when the deadline passed
            raise Refused(404, 10062, "Unknown interaction")
        answer = body["type"]
        data = body.get("data") or {}
        require(answer in ANSWERS[self.kind], f"answer {answer} to interaction type {self.kind}")
        self._take(answer, data, files)
        self._uploaded = bool(files)
        self.answer, self.latency = answer, time.monotonic() - self.sent_at
        self._decided.set_result(None)
        return self._receipt()

    def follow_up(self, body, files):
        self._check_token()
        # Discord allows both of these. The first is deprecated, and the second shows badly.
        if self.original and self.original.loading and not self.original.deleted:
            self._violations.append(("follow-up fills placeholder", repr(self)))
            return self._store.edit(self.original, body, files)
        if self.original and self.original.viewer and not self._viewer(body):
            self._violations.append(("public follow-up to private answer", repr(self)))
        return self._post(body, files)

    def message(self, name):
        self._check_token()
        for message in filter(None, (self.original, *self.messages)):
            if message is self.original if name == "@original" else message.id == int(name):
                message.check_present()
                return message
        raise Violation("foreign message", 404, 10008, "Unknown Message")

    def edit(self, message, body, files):
        self._store.edit(message, body, files)
        self.texts.append(message.content)
        if message not in self.messages:
            self.messages.append(message)
        return message

    def _take(self, answer, data, files):
        if answer == MESSAGE:
            self.original = self._post(data, files)
        elif answer == THINKING:
            self.original = self._store.post_placeholder(
                self.channel, self._bot, **self._traits(data)
            )
            self.messages.append(self.original)
        elif answer == ACKNOWLEDGE:
            self.original = self.source
        elif answer == UPDATE:
            require(self.source, "there is no message to update")
            self.original = self.edit(self.source, data, files)
        elif answer == CHOICES:
            check_choices(data["choices"])
            self.choices = data["choices"]
        else:
            check_modal(data)
            self.modal = data

    def _receipt(self):
        receipt = {"id": str(self.id), "type": self.kind}
        resource = {"type": self.answer}
        if message := self.original:
            receipt["response_message_id"] = str(message.id)
            receipt["response_message_loading"] = message.loading
            receipt["response_message_ephemeral"] = bool(message.viewer)
        if self.answer in (MESSAGE, UPDATE):  # a deferral's message has to be fetched
            resource["message"] = message.payload()
        return {"interaction": receipt, "resource": resource}

    def _post(self, body, files):
        message = self._store.post(self.channel, self._bot, body, files, **self._traits(body))
        self.messages.append(message)
        self.texts.append(message.content)
        return message

    def _traits(self, body):
        return {"interaction": self, "viewer": self._viewer(body)}

    def _viewer(self, body):
        return self.user if (body.get("flags") or 0) & EPHEMERAL else None

    def _check_token(self):
        if not self.answer:
            raise self._fault("not acknowledged", 404, 10015, "Unknown Webhook")
        if self.expired:
            raise Violation("expired token", 401, 50027, "Invalid Webhook Token")

    def _fault(self, rule, *refusal):
        return Refused(*refusal) if self.excused or self.missed else Violation(rule, *refusal)
