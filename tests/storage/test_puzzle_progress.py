"""Solvers that 2.0.0 stored keep their streaks."""

import sqlite3
from contextlib import closing

import pytest

from portside.coach.puzzles import Progress, Solvers, Status
from storage.database import Database
from storage.folder import DATABASE
from tests.storage.test_released import restore

DAY = 740_000


@pytest.mark.parametrize(
    ("row", "today", "streak"),
    [
        ((DAY, 2, 0, DAY, 5, DAY, 0), Progress(3, Status.SOLVED, shared=True), 5),
        ((DAY, 0, 0, DAY, 1, 0, 3), Progress(1, Status.SOLVED), 1),
        ((DAY, 2, 0, DAY - 1, 400, 0, 1), Progress(2), 400),
        ((DAY, 1, 1, DAY - 1, 4, 0, 0), Progress(1, Status.REVEALED), 4),
        ((DAY - 2, 0, 0, DAY - 2, 9, 0, 0), Progress(), 0),
        ((0, 0, 0, 0, 0, 0, 2), Progress(), 0),
    ],
)
async def test_a_solver_goes_on_from_where_they_were(tmp_path, row, today, streak):
    restore("2.0.0.sql", tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as connection, connection:
        connection.execute("INSERT INTO solvers VALUES (7, 'lashtan', ?, ?, ?, ?, ?, ?, ?)", row)
    async with Database(tmp_path) as database:
        solvers = Solvers(database)
        solver = await solvers.of(7, "lashtan")
        assert (solver.progress(DAY), solver.streak(DAY)) == (today, streak)
        assert await solvers.take_next_extra(7, "lashtan") == -row[-1] - 1
