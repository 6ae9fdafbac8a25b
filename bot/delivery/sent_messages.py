"""What has been sent for one table or tournament. Each version here is one of its versions."""

from pydantic import BaseModel

from bot.messages.live import DuePing, LiveMessage


class Sent(BaseModel):
    """A live message as Discord holds it."""

    channel: int | None = None
    message: int | None = None  # None while it has yet to be posted
    person: int | None = None
    edition: int | None = None  # This edition was the latest to be posted.
    digest: str = ""  # This is a digest of what the message shows, if that is known.
    stays: bool = False
    news_after: int = 0
    posted_version: int = 0  # That edition was first posted at this version.

    refused: bool = False  # Its DM or other channel does not take it.
    refusal_explained: bool = False
    no_shared_server: bool = False  # They have left, or the bot has been kicked.

    def untold_after(self, edition: int) -> int:
        """The version after which this edition tells the news. An overtaken one keeps its own."""
        overtaken = self.message is not None and edition != self.edition
        return max(self.news_after, self.posted_version) if overtaken else self.news_after


class Retired(BaseModel):
    """A message that is no longer live, and has yet to be shrunk or deleted."""

    channel: int
    key: str = ""  # With none, nothing remains of it.
    person: int | None = None
    stays: bool = False
    news_after: int = 0
    news_until: int = 0


class SentMessages(BaseModel):
    live: dict[str, Sent] = {}  # Live messages are kept by their keys.
    retired: dict[int, Retired] = {}  # Retired messages are kept by their ids.
    announced: dict[str, int] = {}  # For each kind, the version up to which it has been.
    pinged_up_to: int = 0  # Every ping up to this version has gone.
    pinged: dict[int, int] = {}  # By person, the later ones that have gone too.
    posts: dict[str, int] = {}  # How many each key has had, which gives the next its nonce.

    def of(self, key: str) -> Sent:
        return self.live.get(key) or Sent()

    def is_due(self, person: int, ping: DuePing) -> bool:
        return ping.version > max(self.pinged_up_to, self.pinged.get(person, 0))

    def lacks(self, live: LiveMessage) -> bool:
        """Whether it has yet to be posted."""
        sent = self.of(live.key)
        return sent.message is None or sent.edition != live.edition

    def retire_overtaken(self, wanted: dict[str, LiveMessage]) -> None:
        for key, sent in list(self.live.items()):
            live = wanted.get(key)
            if live is None or live.person != sent.person:
                self._retire(key)
                del self.live[key]
            elif live.edition != sent.edition:
                self._retire(key)
                sent.news_after = live.news_after

    def discard(self, key: str) -> None:
        """Its message is to be deleted, and a new one tells the same."""
        sent = self.live[key]
        if sent.channel and sent.message:
            self.retired[sent.message] = Retired(channel=sent.channel)
        sent.message = None

    def discard_in(self, channel: int) -> None:
        for key, sent in self.live.items():
            if sent.channel == channel:
                self.discard(key)

    def start_afresh(self) -> None:
        """The messages may have changed since this was saved, as when a backup is restored."""
        self.forget_contents()
        for key, sent in self.live.items():
            if sent.person is None:
                self.discard(key)

    def forget_contents(self) -> None:
        for sent in self.live.values():
            sent.digest = ""

    def unexplained_refusals(self, person: int) -> list[str]:
        return [
            key
            for key, sent in self.live.items()
            if sent.person == person and sent.refused and key.startswith("hand")
            if not (sent.refusal_explained or sent.no_shared_server)
        ]

    def reopen_dms(self) -> None:
        """The bot may be back in the server, and so able to reach its members."""
        for sent in self.live.values():
            if sent.no_shared_server:
                sent.refused = sent.no_shared_server = False

    def _retire(self, key: str) -> None:
        sent = self.live[key]
        if sent.channel and sent.message:
            self.retired[sent.message] = Retired(
                key=key,
                channel=sent.channel,
                person=sent.person,
                stays=sent.stays,
                news_after=sent.news_after,
                news_until=sent.posted_version,
            )
        sent.message = None
