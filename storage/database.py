"""The open database. SQLite works in aiosqlite's threads, so a slow disk holds up no answer."""

import asyncio
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, Self

import aiosqlite

from storage.folder import DATABASE, claim
from storage.migrate import migrate

# Statements and their values. A change is handed over whole, so none is ever left half done.
Writes = list[tuple[str, tuple[object, ...]]]


class Database:
    """Writes take turns. Reads never see half-done work, and never wait for a commit."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / DATABASE
        self._write_lock = asyncio.Lock()
        self._opened = AsyncExitStack()

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def open(self) -> None:
        """Claim the folder and bring the database up to date, or raise `StorageError`."""
        try:
            await _uninterrupted(self._open())
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        async with self._write_lock:
            await _uninterrupted(self._opened.aclose())

    async def read(self, sql: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def commit(self, writes: Writes) -> None:
        """All or none. Once this returns they outlast a power cut."""
        await self._write(self._writer, writes)

    async def commit_unsynced(self, writes: Writes) -> None:
        """The same without waiting for the disk, for what a power cut may lose at no harm."""
        await self._write(self._unsynced_writer, writes)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what was just erased."""
        await self.commit([("PRAGMA wal_checkpoint(TRUNCATE)", ())])

    async def _open(self) -> None:
        self._opened.callback(claim(self.file.parent).release)
        await asyncio.to_thread(migrate, self.file)
        self._reader = await self._connect("NORMAL")
        self._writer = await self._connect("FULL")
        self._unsynced_writer = await self._connect("NORMAL")

    async def _connect(self, synchronous: str) -> aiosqlite.Connection:
        connecting = aiosqlite.connect(self.file, isolation_level=None)
        connection = await self._opened.enter_async_context(connecting)
        await connection.executescript(f"""
            PRAGMA synchronous = {synchronous};
            PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = ON;       -- what is erased is overwritten
            PRAGMA wal_autocheckpoint = 200; -- short ones, since moves wait behind them
        """)
        return connection

    async def _write(self, connection: aiosqlite.Connection, writes: Writes) -> None:
        async with self._write_lock:
            await _uninterrupted(_transact(connection, writes))


async def _transact(connection: aiosqlite.Connection, writes: Writes) -> None:
    if len(writes) == 1:  # One statement is a transaction by itself.
        await connection.execute_fetchall(*writes[0])
        return
    try:
        await connection.execute_fetchall("BEGIN IMMEDIATE")
        for sql, alike in groupby(writes, itemgetter(0)):
            await connection.executemany(sql, [values for _, values in alike])
        await connection.commit()
    except BaseException:
        await connection.rollback()
        raise


async def _uninterrupted(work: Coroutine[Any, Any, None]) -> None:
    """Put off a cancellation until the work has ended, since its thread cannot be stopped."""
    task, cancellation = asyncio.create_task(work), None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancellation = error
    if cancellation:
        raise cancellation from task.exception()
    task.result()
