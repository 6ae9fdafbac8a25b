import sqlite3

import pytest

from storage.database import Database
from storage.errors import StorageError
from storage.folder import DATABASE
from storage.migrate import migrate


@pytest.mark.parametrize("exists", [False, True])
async def test_an_old_sqlite_is_told_the_version_needed(tmp_path, monkeypatch, exists):
    if exists:
        migrate(tmp_path / DATABASE)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StorageError, match=r"needs SQLite 3\.37 or later.* has 3\.34\.1"):
        await Database(tmp_path).open()
