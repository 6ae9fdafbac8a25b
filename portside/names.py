"""Keeps a person's name current on leaderboards, and at open tables and tournaments.

Discord tells us a name only when its owner does something. A finished game keeps the names it had.
"""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import partial

from portside.games.refusals import Refusal
from portside.tables.players import Person, Player
from portside.tables.service import TableService
from portside.tables.table import Table
from portside.tournaments.service import TournamentService
from portside.tournaments.tournament import Tournament
from storage import name_rows
from storage.database import Database

REMEMBERED = 100_000


class Names:
    def __init__(
        self, database: Database, tables: TableService, tournaments: TournamentService
    ) -> None:
        self._database = database
        self._tables = tables
        self._tournaments = tournaments
        self._current: dict[tuple[int, int], str] = {}  # Names are kept by server and person.

    async def note(self, server: int, person: Person) -> None:
        """It reads nothing if the name is the same as last time, and a failure stops no command."""
        if self._current.get((server, person.id)) == person.name:
            return
        with suppress(Refusal, sqlite3.OperationalError):
            await self._rename(server, person)
            if len(self._current) >= REMEMBERED:
                self._current.clear()
            self._current[server, person.id] = person.name

    async def _rename(self, server: int, person: Person) -> None:
        """Names pass from tournaments to tables, and on to totals, so they change in that order."""
        database = self._database
        for tournament_id in await name_rows.open_tournaments(database, server, person.id):
            await self._tournaments.change(tournament_id, partial(_in_tournament, person))
        for table_id in await name_rows.outdated_tables(database, server, person.id, person.name):
            await self._tables.change(table_id, partial(_at_table, person), by=person.id)
        if await name_rows.is_outdated(database, server, person.id, person.name):
            await database.commit(name_rows.rename(server, person.id, person.name))


def _in_tournament(person: Person, tournament: Tournament) -> None:
    for entrant in tournament.entrants:
        entrant.person = entrant.person and _renamed(entrant.person, person)


def _at_table(person: Person, table: Table) -> None:
    def renamed(player: Player) -> Player:
        return replace(player, person=player.person and _renamed(player.person, person))

    table.players = tuple(map(renamed, table.players))
    table.past_holders = tuple(replace(p, player=renamed(p.player)) for p in table.past_holders)
    table.guests = tuple(replace(g, person=_renamed(g.person, person)) for g in table.guests)
    if (proposal := table.seat_proposal) and proposal.newcomer:
        table.seat_proposal = replace(proposal, newcomer=_renamed(proposal.newcomer, person))


def _renamed(stored: Person, seen: Person) -> Person:
    return stored._replace(name=seen.name) if stored.id == seen.id else stored
