"""Whether a large store of finished games slows anything down."""

import sqlite3
import time
from contextlib import closing
from statistics import median

from benchmarks.rig import answer_ms, rigged
from storage import table_rows
from storage.database import Database

PEOPLE = 50  # games for each person with a standing


async def archive():
    """1,000 finished games beside 100,000, all in the server and with the person that asks."""
    small, large = await _measure(1000), await _measure(100_000)
    for name in small:
        ratio = large[name] / small[name]
        print(f"{name:14}{small[name]:8.2f} ms,{large[name]:8.2f} ms: {ratio:.2f}×")


async def _measure(games):
    async with rigged(keep=10, global_limit=10_000) as rig:
        finished, *live = rig.parties(7, players=3)
        await rig.stock([finished], played=lambda party: len(party.script))
        live[0].people[0] = asker = finished.people[0]
        await rig.stock(live)
        _multiply(rig.ledger.file, games)
        figures = {"start-up": [], "move": []}
        for _ in range(3):
            await rig.bot.terminate()
            began = time.monotonic()
            await rig.bot.start()
            await live[0].slash(asker, "table list")
            figures["start-up"].append((time.monotonic() - began) * 1000)
        for party in live * 20:
            figures["move"].append(await rig.move_ms(party))
            await rig.quiet(party)
        for command in ("stats", "leaderboard", "table list"):
            times = [await answer_ms(live[0].slash(asker, command)) for _ in range(19)]
            figures[f"/{command}"] = times
        await rig.bot.terminate()
        figures["sweep"] = await _sweeps(rig.bot.data)
    return {name: median(times) for name, times in figures.items()}


def _multiply(file, games):
    """Copy table 1 with its actions and people, and add standings in proportion."""
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
        db.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(100, 99 + games)])
        db.executescript(f"""
            INSERT INTO tables SELECT n, server, channel, open, due, version, shown, display, body
                FROM copies CROSS JOIN tables WHERE id = 1;
            INSERT INTO actions SELECT n, number, line, actor
                FROM copies CROSS JOIN actions WHERE table_id = 1;
            INSERT INTO people SELECT n, person, name, seated
                FROM copies CROSS JOIN people WHERE table_id = 1;
            INSERT INTO standings SELECT server, n, game, against, name, played, won, n % 37, sigma
                FROM copies, (SELECT * FROM standings LIMIT 1) WHERE n % {PEOPLE} = 0;
        """)


async def _sweeps(folder):
    database, times = Database(folder), []
    for _ in range(500):
        began = time.perf_counter()
        await table_rows.due(database, time.time(), 12)
        await table_rows.behind(database)
        times.append((time.perf_counter() - began) * 1000)
    database.close()
    return times
