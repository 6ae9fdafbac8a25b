"""Whether a large store of finished games slows anything down."""

import asyncio
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rig import answer_ms, by_turns, rigged
from bot.commands.leaderboard import MONTH_CHAMPIONS, TOURNAMENT_CHAMPIONS
from bot.games.registry import PRESENTERS
from bot.services import Services
from portside.registry import KITS
from portside.tables.archive import FILL_BATCH
from storage import sent_rows, table_rows
from storage.database import Database
from storage.folder import DATABASE
from tests.loopback.permissions import MODERATOR

RELEASED = Path(__file__).parents[1] / "tests/storage/released/format1.sql"
PEOPLE = 50  # There is one person with a standing for every so many games.
PAUSE = 0.3  # The bot refuses someone who sends commands much faster.


async def archive():
    """1,000 finished games beside 100,000, all in the server and with the person that asks."""
    async with _archived(1000) as small, _archived(100_000) as large:

        async def compare(name, rounds, timing, *arguments):
            few, many = await by_turns(
                rounds, *(partial(timing, *side, *arguments) for side in (small, large))
            )
            print(f"{name:21}{few:8.2f} ms,{many:9.2f} ms: {many / few:.2f}×")

        await compare("start-up", 5, _start_ms)
        await compare("move", 120, _move_ms)
        for command in ("games", "stats", "leaderboard", "table list", "help", "puzzle", "resign"):
            await compare(f"/{command}", 9, _command_ms, command)
        await compare("/holiday", 9, partial(_command_ms, days=1), "holiday")
        await compare("/status", 9, _newcomer_ms, "status")
        for side in (small, large):
            await _as_newcomer(*side, "play lashtan")  # Later newcomers are offered this lobby.
        await compare("/play", 9, _newcomer_ms, "play lashtan")
        for listing in (MONTH_CHAMPIONS, TOURNAMENT_CHAMPIONS):
            await compare(listing, 5, _listing_ms, listing)
        await compare("check", 1, _terminal_ms, "check", "--offline")
        await compare("backup", 1, _terminal_ms, "backup", "copy.sqlite3")
        for rig, _ in (small, large):
            await rig.bot.terminate()
        await compare("tick", 10, _tick_ms)


async def upgrade():
    """A database of release 1.1.0 with 100,000 finished games."""
    with TemporaryDirectory() as folder:
        with closing(sqlite3.connect(Path(folder, DATABASE))) as db:
            db.executescript(RELEASED.read_text(encoding="utf-8"))
            _copy_first_table(db, 100_000)
        began = time.monotonic()
        services = Services(Path(folder), KITS, PRESENTERS, 0)
        await services.open()
        print(f"backed up and migrated in {time.monotonic() - began:.0f} s")
        began = time.monotonic()
        batches = 0
        while batches < 500 and await services.archive.fill(services.tables.store.parse):
            batches += 1
        rate = batches * FILL_BATCH / (time.monotonic() - began)
        print(f"results are then filled in, while it plays, for {rate:.0f} games a second")
        await services.close()


@asynccontextmanager
async def _archived(games):
    """A rig, and its running games. The person who asks sits first at the first of them."""
    async with rigged(keep=10) as rig:
        finished, *live = rig.groups(7, players=3)
        await rig.stock([finished], played=lambda group: len(group.script))
        live[0].people[0] = finished.people[0]
        await rig.stock(live)
        _multiply(rig.saved.file, games)
        yield rig, live


async def _start_ms(rig, live):
    await rig.bot.terminate()
    began = time.monotonic()
    await rig.bot.start()
    await _command_ms(rig, live, "table list")
    return (time.monotonic() - began) * 1000


async def _move_ms(rig, live):
    return await rig.quiet_move_ms(min(live, key=lambda group: group.played))


async def _command_ms(rig, live, command, **options):
    await asyncio.sleep(PAUSE)
    return await answer_ms(live[0].slash(live[0].people[0], command, **options))


def _as_newcomer(rig, live, command):
    guild = live[0].channel.guild
    manager = rig.discord.member(guild, "Manager", MODERATOR)
    return rig.discord.slash(manager, rig.discord.channel(guild), command)


async def _newcomer_ms(rig, live, command):
    return await answer_ms(_as_newcomer(rig, live, command))


async def _listing_ms(rig, live, listing):
    await asyncio.sleep(2 * PAUSE)
    user = live[0].people[0]
    page = await live[0].slash(user, "leaderboard").reply()
    return await answer_ms(rig.discord.click(user, page, f"leaders:{listing}:0"))


async def _terminal_ms(rig, live, *command):
    began = time.monotonic()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *command),
        cwd=rig.bot.data,
        env={"PORTSIDE_DATA": str(rig.bot.data), "DISCORD_TOKEN": "a.b.c"},
        stdout=asyncio.subprocess.DEVNULL,
    )
    assert await process.wait() == 0
    return (time.monotonic() - began) * 1000


async def _tick_ms(rig, live):
    times = []
    async with Database(rig.bot.data) as database:
        for _ in range(50):
            began = time.perf_counter()
            await table_rows.due(database, 0, 12)
            await sent_rows.behind(database, "table")
            times.append((time.perf_counter() - began) * 1000)
    return median(times)


def _multiply(file, games):
    """Copy the stored game, with results for every copy, and standings and months in proportion."""
    with closing(sqlite3.connect(file)) as db:
        first = _copy_first_table(db, games)
        db.executescript(f"""
            INSERT INTO results SELECT person, server, n, game, ended_at - n, place, players, 0,
                channel, against, rank, 0, 0
                FROM copies CROSS JOIN results WHERE table_id = {first};
            INSERT INTO standings SELECT server, n, game, 'rated', name, played, won, n % 37, sigma
                FROM copies, (SELECT * FROM standings LIMIT 1) WHERE n % {PEOPLE} = 0;
            INSERT INTO months SELECT server,
                strftime('%Y-%m', 'now', 'start of month', (99 - n) || ' months'),
                game, person, name, 40, person % 37 FROM standings, copies WHERE n < 124;
        """)


def _copy_first_table(db, games):
    """Copy the first table with its actions and people, and return its id."""
    db.execute("PRAGMA synchronous = OFF")
    db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
    db.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(100, 99 + games)])
    [first] = db.execute("SELECT min(id) FROM tables").fetchone()
    db.executescript(f"""
        INSERT INTO tables (id, server, channel, open, due, version, shown, display, body)
            SELECT n, server, channel, open, due, version, shown, display, body
            FROM copies CROSS JOIN tables WHERE id = {first};
        INSERT INTO actions SELECT n, number, line, actor
            FROM copies CROSS JOIN actions WHERE table_id = {first};
        INSERT INTO people SELECT n, person, name, seated
            FROM copies CROSS JOIN people WHERE table_id = {first};
    """)
    return first
