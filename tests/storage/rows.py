"""Small changes to make, and harm to do, to a database."""

import sqlite3
from contextlib import closing


def add(table, server, channel):
    return [("INSERT INTO tables (id, server, channel) VALUES (?, ?, ?)", (table, server, channel))]


def zero_page(file, table):
    with closing(sqlite3.connect(file)) as connection:
        [(size,)] = connection.execute("PRAGMA page_size")
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))
