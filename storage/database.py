"""The open database. SQLite works in aiosqlite's threads, so a slow disk holds up no answer."""

import asyncio
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from storage.backups import remove_drafts, upgrade_copies
from storage.errors import StorageError, explaining
from storage.file_guard import FileGuard
from storage.folder import DATABASE, claim, decode, uri
from storage.migrate import migrate
from storage.scrubber import Scrubber

# Writes are statements with their values. A change is handed over whole, so none is ever left half
# done.
Writes = list[tuple[str, tuple[object, ...]]]
Result = TypeVar("Result")


class Database:
    """Writes take turns. Reads never see half-done work, and never wait for a commit.

    Trouble with the disk or the file raises `StorageError`, which is an `sqlite3.OperationalError`.
    """

    def __init__(self, folder: Path) -> None:
        self.file = folder / DATABASE
        self._write_lock = asyncio.Lock()
        self._opened = AsyncExitStack()
        self._scrubber = Scrubber(self.file, self._maintain)

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def open(self) -> None:
        """Claim the folder and bring the database up to date, or raise `StorageError`."""
        try:
            with explaining(self.file):
                await _uninterrupted(self._open())
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        await _uninterrupted(self._close())

    async def read(self, sql: str, *values: object) -> list[Any]:
        with explaining(self.file):
            return list(await self._reader.execute_fetchall(sql, values))

    async def commit(self, writes: Writes) -> None:
        """Commit all of the writes or none. Once this returns they outlast a power cut."""
        await self._write(self._writer, writes)

    async def commit_unsynced(self, writes: Writes) -> None:
        """Commit without waiting for the disk, for what a power cut may lose at no harm."""
        await self._write(self._unsynced_writer, writes)

    async def scrub(self) -> None:
        """Remove from the files every trace of what has been erased."""
        await self._scrubber.scrub()

    async def _open(self) -> None:
        self._opened.callback(claim(self.file.parent).release)
        remove_drafts(self.file.parent)
        await asyncio.to_thread(migrate, self.file)
        self._reader = await self._connect("ro", "NORMAL")
        self._writer = await self._connect("rw", "FULL")
        self._unsynced_writer = await self._connect("rw", "NORMAL")
        self._guard = FileGuard(self.file)
        self._opened.push_async_callback(self._close_reader_first)
        self._scrubber.resume()
        for copy, seconds in upgrade_copies(self.file.parent).items():
            expiry = asyncio.get_running_loop().call_later(seconds, copy.unlink, True)
            self._opened.callback(expiry.cancel)

    async def _close(self) -> None:
        await self._scrubber.stop()
        async with self._write_lock:
            await self._opened.aclose()

    async def _close_reader_first(self) -> None:
        """The last connection to close moves the write-ahead log into the file, if it may write.

        That would damage a file that is no longer ours, so the reader is then left to close last.
        """
        with suppress(StorageError), self._guard.writing():
            await self._reader.close()

    async def _connect(self, mode: str, synchronous: str) -> aiosqlite.Connection:
        connecting = aiosqlite.connect(uri(self.file, mode), uri=True, isolation_level=None)
        connection = await self._opened.enter_async_context(connecting)
        connection.text_factory = decode
        await connection.executescript(f"""
            PRAGMA synchronous = {synchronous};
            PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = ON;       -- what is erased is overwritten
            PRAGMA wal_autocheckpoint = 200; -- short ones, since moves wait behind them
        """)
        return connection

    async def _write(self, connection: aiosqlite.Connection, writes: Writes) -> None:
        async with self._write_lock:
            with self._guard.writing():
                await _uninterrupted(_transact(connection, writes))

    async def _maintain(self, sql: str) -> list[Any]:
        """Moves wait behind this, so it gives up soon when another program is in its way."""

        async def run() -> list[Any]:
            async with aiosqlite.connect(uri(self.file, "rw"), uri=True, timeout=0.1) as connection:
                return list(await connection.execute_fetchall(sql))

        async with self._write_lock:
            with self._guard.writing():
                return await _uninterrupted(run())


async def _transact(connection: aiosqlite.Connection, writes: Writes) -> None:
    if len(writes) == 1:  # One statement is a transaction by itself.
        await connection.execute_fetchall(*writes[0])
        return
    try:
        await connection.execute_fetchall("BEGIN IMMEDIATE")
        for sql, alike in groupby(writes, itemgetter(0)):
            first, *more = rows = [values for _, values in alike]
            if more:  # A cursor that is left open would keep the file open after `close`.
                await (await connection.executemany(sql, rows)).close()
            else:
                await connection.execute_fetchall(sql, first)
        await connection.commit()
    except BaseException:
        await connection.rollback()
        raise


async def _uninterrupted(work: Coroutine[Any, Any, Result]) -> Result:
    """Put off a cancellation until the work has ended, since its thread cannot be stopped."""
    task = asyncio.create_task(work)
    cancellation = None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancellation = error
    if cancellation:
        raise cancellation from task.exception()
    return task.result()
