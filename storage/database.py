"""The open database. The disk is touched only in threads, so a stall holds up no answer."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from storage.folder import DATABASE, claim
from storage.migrate import migrate

# Statements and their values. A change is handed over whole, so none is ever left half done.
Writes = list[tuple[str, tuple[object, ...]]]


class Database:
    """One thread writes. Another reads, and never sees half-done work or waits for a commit."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / DATABASE
        self._claim = claim(folder)
        try:
            migrate(self.file)
        except BaseException:
            self._claim.release()
            raise
        self._reading, self._writing = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._reader = self._connect("NORMAL")
        self._writer, self._noter = self._connect("FULL"), self._connect("NORMAL")

    async def read(self, sql: str, *values: object) -> list[Any]:
        run = asyncio.get_running_loop().run_in_executor
        return await run(self._reading, lambda: self._reader.execute(sql, values).fetchall())

    async def commit(self, writes: Writes) -> None:
        """All or none. Once this returns they outlast a power cut."""
        await self._write(self._writer, writes)

    async def note(self, writes: Writes) -> None:
        """The same without waiting for the disk, for what a power cut may lose at no harm."""
        await self._write(self._noter, writes)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what was just erased."""
        await self.commit([("PRAGMA wal_checkpoint(TRUNCATE)", ())])

    def close(self) -> None:
        self._reading.shutdown()
        self._writing.shutdown()
        for connection in (self._reader, self._noter, self._writer):
            connection.close()
        self._claim.release()

    def _connect(self, synchronous: str) -> sqlite3.Connection:
        connection = sqlite3.connect(self.file, isolation_level=None, check_same_thread=False)
        connection.executescript(f"""
            PRAGMA synchronous = {synchronous};
            PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = ON;       -- what is erased is gone
            PRAGMA wal_autocheckpoint = 200; -- short ones, since moves wait behind them
        """)
        return connection

    async def _write(self, connection: sqlite3.Connection, writes: Writes) -> None:
        await asyncio.get_running_loop().run_in_executor(self._writing, _apply, connection, writes)


def _apply(connection: sqlite3.Connection, writes: Writes) -> None:
    with connection:  # commits, or rolls back
        if len(writes) > 1:  # one statement is a transaction by itself
            connection.execute("BEGIN IMMEDIATE")
        for sql, values in writes:
            connection.execute(sql, values)
