import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from storage.folder import DATABASE, claim
from storage.migrate import migrate


class Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def write(self, sql: str, *rows: Sequence[object]) -> None:
        await self._connection.executemany(sql, rows)


class Transaction(Connection):
    """Writes wait for the next read or the commit, and go to the database's thread together.

    Each trip there queues behind a busy event loop, while every other table waits for the lock.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self._begun = False
        self._writes: list[tuple[str, Sequence[Sequence[object]]]] = []

    async def write(self, sql: str, *rows: Sequence[object]) -> None:
        self._writes.append((sql, rows))

    async def run(self, sql: str, *values: object) -> list[Any]:
        # aiosqlite has no public way to run several statements in one trip.
        trip: Callable[..., Awaitable[list[Any]]] = self._connection._execute
        return await trip(self._catch_up, self._connection._conn, sql, values)

    def _catch_up(self, sqlite: sqlite3.Connection, sql: str, values: Sequence[Any]) -> list[Any]:
        if not self._begun:
            self._begun = True
            sqlite.execute("BEGIN IMMEDIATE")
        while self._writes:
            sqlite.executemany(*self._writes.pop(0))
        return sqlite.execute(sql, values).fetchall()


class Database:
    """One writer at a time, and a reader that never sees half-done work or waits for the disk."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / DATABASE
        self._claim = claim(folder)
        self._turn = asyncio.Lock()
        try:
            migrate(self.file)
        except BaseException:
            self._claim.release()
            raise
        self._writer = aiosqlite.connect(self.file, isolation_level=None)
        self._noter = aiosqlite.connect(self.file, isolation_level=None)
        self._reader = aiosqlite.connect(self.file, isolation_level=None)
        self.reader = Connection(self._reader)

    async def open(self) -> None:
        await self._reader
        await self._writer
        await self._noter
        await self._noter.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;")
        # FULL: a confirmed move outlasts a power cut. secure_delete: what is erased is gone.
        await self._writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._noter.close()
            await self._writer.close()
        self._claim.release()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Connection]:
        """The writer, on which each statement commits by itself."""
        # Coroutines that shared it freely would commit each other's half-done work.
        async with self._turn:
            yield Connection(self._writer)

    @asynccontextmanager
    async def noting(self) -> AsyncIterator[Connection]:
        """The same without waiting for the disk, for what a power cut may lose at no harm."""
        async with self._turn:
            yield Connection(self._noter)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._turn:
            try:
                yield (transaction := Transaction(self._writer))
                await transaction.run("COMMIT")
            except BaseException:
                await self._writer.rollback()
                raise

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what was just erased."""
        async with self.writing() as connection:
            await connection.run("PRAGMA wal_checkpoint(TRUNCATE)")
