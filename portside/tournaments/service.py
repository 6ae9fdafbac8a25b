"""The one way to read or change a tournament. Each read is a fresh copy from the database."""

import asyncio
import logging
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from portside.tables.refusals import NotSaved
from portside.tournaments import entries
from portside.tournaments.refusals import ChannelHasTournament, NoTournament, TournamentUnreadable
from portside.tournaments.tournament import Tournament
from storage import tournament_rows
from storage.database import Database, Writes

log = logging.getLogger(__name__)

# A change alters a draft, or raises a Refusal, in which case nothing has changed.
Change = Callable[[Tournament], None]


class TournamentService:
    def __init__(self, database: Database, unix_time: Callable[[], float]) -> None:
        self._database = database
        self._unix_time = unix_time
        self._subscribers: list[Callable[[Tournament], None]] = []
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._opening = asyncio.Lock()

    def subscribe(self, subscriber: Callable[[Tournament], None]) -> None:
        """A subscriber is called after each commit, and must only start its work."""
        self._subscribers.append(subscriber)

    def lock(self, tournament_id: int) -> asyncio.Lock:
        """The tournament cannot change while this lock is held."""
        return self._locks.setdefault(tournament_id, asyncio.Lock())

    async def open(self, tournament: Tournament) -> Tournament:
        async with self._opening:
            with suppress(NoTournament, TournamentUnreadable):
                if not (await self.in_channel(tournament.channel)).over:
                    raise ChannelHasTournament
            # An id is a time, so that none is used again after a backup is restored.
            last = await tournament_rows.last_id(self._database)
            tournament.id = max(last + 1, int(self._unix_time() * 1000))
            row = tournament_rows.add(tournament.id, tournament.server, tournament.channel)
            await self._commit(tournament, set(), row)
        return tournament

    async def change(self, tournament_id: int, change: Change) -> Tournament:
        async with self.lock(tournament_id):
            body = await tournament_rows.body(self._database, tournament_id)
            draft = _parse(tournament_id, body)
            named = _people(draft)
            change(draft)
            if _dump(draft) != body:
                await self._commit(draft, named, [])
        return draft

    async def get(self, tournament_id: int) -> Tournament:
        return _parse(tournament_id, await tournament_rows.body(self._database, tournament_id))

    async def in_channel(self, channel: int) -> Tournament:
        """The channel's latest tournament."""
        if (tournament_id := await tournament_rows.latest_in(self._database, channel)) is None:
            raise NoTournament
        return await self.get(tournament_id)

    async def all_open(self) -> list[int]:
        return await tournament_rows.all_open(self._database)

    async def forget_person(self, person: int) -> None:
        """Call this before their tables forget them, so that no new one opens with them."""
        for tournament_id in await tournament_rows.naming(self._database, person):
            try:
                await self.change(tournament_id, partial(entries.forget, person=person))
            except TournamentUnreadable:
                await self._redact(tournament_id, person)

    async def _redact(self, tournament_id: int, person: int) -> None:
        """Erase a person from a body that cannot be parsed, and may yet be mended."""
        body = await tournament_rows.body(self._database, tournament_id) or ""
        entrant = rf'\[{person},"(?:[^"\\]|\\.)*","[^"]*"\]'
        body = re.sub(entrant, 'null,"withdrawn":true', body).replace(str(person), "null")
        await self._database.commit(tournament_rows.redact(tournament_id, person, body))

    async def _commit(self, tournament: Tournament, named: set[int], first: Writes) -> None:
        tournament.version += 1
        body = _dump(tournament)
        people = _people(tournament)
        writes = tournament_rows.save(tournament.id, not tournament.over, tournament.version, body)
        writes += tournament_rows.save_people(tournament.id, people - named, named - people)
        try:
            await self._database.commit(first + writes)
        except sqlite3.OperationalError as error:
            log.error("A change to a tournament could not be saved: %s", error)
            raise NotSaved from error
        for subscriber in self._subscribers:
            subscriber(tournament)


def _parse(tournament_id: int, body: str | None) -> Tournament:
    if body is None:
        raise NoTournament
    try:
        return Tournament.model_validate_json(body)
    except ValueError:
        log.error("Tournament %d is unreadable", tournament_id)
        raise TournamentUnreadable from None


def _dump(tournament: Tournament) -> str:
    return tournament.model_dump_json(exclude_defaults=True)


def _people(tournament: Tournament) -> set[int]:
    entered = {entrant.person.id for entrant in tournament.entrants if entrant.person}
    return entered if tournament.organiser is None else entered | {tournament.organiser}
