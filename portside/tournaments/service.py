"""The one way to read or change a tournament. Each read is a fresh copy from the database."""

import asyncio
import logging
import re
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from portside.tables.refusals import NotSaved
from portside.tournaments import concerns, entries, schedule
from portside.tournaments.refusals import (
    ChannelHasTournament,
    NoTournament,
    TooManySignUps,
    TournamentUnreadable,
)
from portside.tournaments.tournament import Stage, Tournament
from storage import name_rows, tournament_rows
from storage.database import Database, Writes

log = logging.getLogger(__name__)

MAX_SIGN_UPS = 3  # One organiser may have this many open in a server.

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
            await self._check_organiser(tournament)
            await self._commit(await self._adding(tournament), tournament)
        return tournament

    async def change(self, tournament_id: int, change: Change, by: int | None = None) -> Tournament:
        """`by` is the person who makes the change, if a person does."""
        async with self.lock(tournament_id):
            body = await tournament_rows.body(self._database, tournament_id)
            draft = _parse(tournament_id, body)
            before = concerns.snapshot(draft)
            change(draft)
            if _dump(draft) != body:
                draft.version += 1
                concerns.note(before, draft, by)
                await self._save(before, draft)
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

    async def _check_organiser(self, new: Tournament) -> None:
        """A weekly tournament counts while it is played too, since it will open a sign-up."""
        count = 0
        for each in await name_rows.open_tournaments(
            self._database, new.server, new.organiser or 0
        ):
            with suppress(TournamentUnreadable):
                other = await self.get(each)
                signs_up = other.stage == Stage.SIGN_UP or (other.weekly and not other.over)
                count += signs_up and other.organiser == new.organiser
        if count >= MAX_SIGN_UPS:
            raise TooManySignUps(MAX_SIGN_UPS)

    async def _save(self, before: Tournament, draft: Tournament) -> None:
        """Next week's sign-up is in the commit that ends this week's, so no crash can part them."""
        writes = _saving(draft, _people(before))
        following = schedule.next_week(draft, self._unix_time(), secrets.token_hex(16))
        if following is None or before.over:
            await self._commit(writes, draft)
            return
        async with self._opening:
            await self._commit(writes + await self._adding(following), draft, following)

    async def _adding(self, tournament: Tournament) -> Writes:
        # An id is a time, so that none is used again after a backup is restored.
        last = await tournament_rows.last_id(self._database)
        tournament.id = max(last + 1, int(self._unix_time() * 1000))
        tournament.version = 1
        row = tournament_rows.add(tournament.id, tournament.server, tournament.channel)
        return row + _saving(tournament, set())

    async def _commit(self, writes: Writes, *changed: Tournament) -> None:
        try:
            await self._database.commit(writes)
        except sqlite3.OperationalError as error:
            log.error("A change to a tournament could not be saved: %s", error)
            raise NotSaved from error
        for tournament in changed:
            for subscriber in self._subscribers:
                subscriber(tournament)


def _saving(tournament: Tournament, named: set[int]) -> Writes:
    """A cancelled tournament stays open until its games are released, so a restart finds it."""
    is_open = not tournament.over or bool(tournament.cut_off and not tournament.released)
    people = _people(tournament)
    writes = tournament_rows.save(tournament.id, is_open, tournament.version, _dump(tournament))
    return writes + tournament_rows.save_people(tournament.id, people - named, named - people)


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
    entered = (entrant.person.id for entrant in tournament.entrants if entrant.person)
    told = (person for notice in tournament.notices for person in (*notice.people, notice.by))
    people = {*entered, *told, *tournament.removed, *tournament.referees, tournament.organiser}
    return {person for person in people if person is not None}
