"""Keeps each tournament's one message up to date.

It is edited as results come in. When a round's tables are open, and at the end, it moves to the
bottom of the channel, where it can ping.
"""

import sqlite3
from contextlib import suppress
from functools import partial

from pydantic import BaseModel

from bot.delivery import http
from bot.delivery.access import Access
from bot.delivery.errors import UNDELIVERED, UNKNOWN_CHANNEL, refused, retry_for
from bot.delivery.payload import Payload
from bot.delivery.sender import Sender, is_as_sent
from bot.i18n.text import digest
from bot.logs import cause, log
from bot.messages.message import Message
from bot.messages.tournaments import standings
from bot.services import Services
from portside.tables.settings import PersonSettings
from portside.tournaments.refusals import NoTournament, TournamentUnreadable
from portside.tournaments.tournament import Tournament
from portside.workers.tasks import Retry, Tasks
from storage import tournament_rows

GATHER_SECONDS = 2  # Results that come together make one edit.


class Display(BaseModel):
    message: int | None = None
    old: list[int] = []  # to be deleted
    posts: int = 0
    edition: int = 0
    digest: str = ""

    def drop(self) -> None:
        self.old, self.message = self.old + ([self.message] if self.message else []), None


class TournamentPublisher:
    def __init__(self, services: Services, sender: Sender, access: Access) -> None:
        self._services, self._sender, self._access = services, sender, access
        self.tasks: Tasks[int] = Tasks(services.clock.now)
        services.tournaments.subscribe(self._on_commit)

    async def start(self) -> None:
        for tournament_id in await tournament_rows.behind(self._services.database):
            self.tasks.start_later(tournament_id, partial(self._run, tournament_id), 0)

    def tick(self) -> None:
        self.tasks.start_due(limit=2)

    async def publish(self, tournament_id: int, check: bool = False) -> None:
        """At once. With `check` it is edited even if unchanged, which finds out a deletion."""
        self.tasks.start(tournament_id, partial(self._run, tournament_id, check))
        await self.tasks.wait(tournament_id)

    def _on_commit(self, tournament: Tournament) -> None:
        self.tasks.start_later(tournament.id, partial(self._run, tournament.id), GATHER_SECONDS)

    async def _run(self, tournament_id: int, check: bool = False) -> None:
        http.urgent.set(False)
        try:
            with suppress(NoTournament, TournamentUnreadable):
                await self._sync(await self._services.tournaments.get(tournament_id), check)
        except (*UNDELIVERED, sqlite3.OperationalError) as error:
            log.warning("Tournament %d could not be shown: %s", tournament_id, cause(error))
            if getattr(error, "code", None) != UNKNOWN_CHANNEL:
                raise retry_for(error) from None

    async def _sync(self, tournament: Tournament, check: bool) -> None:
        if self._access.is_blocked(tournament.server, tournament.channel):
            raise Retry
        display = Display()
        with suppress(ValueError):  # A new message will do in place of one that is not known.
            stored = await tournament_rows.display(self._services.database, tournament.id)
            display = Display.model_validate_json(stored)
        if (edition := _edition(tournament)) > display.edition:
            display.drop()
        as_text = not self._access.can_attach(tournament)
        view = await self._services.tournament_view(tournament, as_text)
        message = standings.public(view)
        pings = await self._wanting_pings(message) if edition > display.edition else []
        shown = digest(
            message.lines, message.controls, message.attachment and message.attachment.alt
        )
        if check or display.message is None or display.digest != shown:
            message = message._replace(pings=pings)
            payload = await Payload.of(message, view.say, self._services.render_pool)
            await self._show(tournament, display, payload)
            display.digest = shown
        while display.old:
            await self._try_edit(tournament, display.old[-1], None)
            display.old.pop()
        await self._save(tournament, display, tournament.version)

    async def _show(self, tournament: Tournament, display: Display, payload: Payload) -> None:
        if display.message and await self._try_edit(tournament, display.message, payload):
            return
        display.drop()
        sent = await self._sender.post(tournament.channel, payload, (tournament.id, display.posts))
        display.message, display.posts, display.digest = sent.id, display.posts + 1, ""
        display.edition = _edition(tournament)
        await self._save(tournament, display, 0)
        if not is_as_sent(sent, payload):
            await self._try_edit(tournament, sent.id, payload)

    async def _try_edit(
        self, tournament: Tournament, message: int, payload: Payload | None
    ) -> bool:
        """Returns False if it has been deleted, or is too old to edit."""
        try:
            await self._sender.edit(tournament.channel, message, payload)
        except UNDELIVERED as error:
            if not refused(error):
                raise
            return False
        return True

    async def _save(self, tournament: Tournament, display: Display, shown: int) -> None:
        writes = tournament_rows.save_display(tournament.id, shown, display.model_dump_json())
        await self._services.database.commit_unsynced(writes)

    async def _wanting_pings(self, message: Message) -> list[int]:
        settings = self._services.settings
        return [each for each in message.pings if (await settings.of(PersonSettings, each)).pings]


def _edition(tournament: Tournament) -> int:
    opening = any(match.table is None and match.leg == 1 for match in tournament.current)
    return len(tournament.rounds) - opening + (tournament.over and bool(tournament.rounds))
