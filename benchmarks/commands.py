"""Every other command, control and command-line tool, on a small input and a large one."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rig import JAMAICA, LASHTAN, answer_ms, rigged, script
from portside.games.record import Record, spell_line
from tests.loopback.group import button
from tests.loopback.permissions import MODERATOR

LOOKS = (
    "hand",
    "history",
    "rules",
    "hint",
    "table list",
    "stats",
    "settings me",
    "games",
    "leaderboard",
    "puzzle",
    "help",
)
REPEATS = 3


async def commands():
    """Two players just begun, beside the most players near the end."""
    rows = {}
    for kind in (JAMAICA, LASHTAN):
        for large in (False, True):
            async with rigged(keep=60) as rig:
                groups = rig.groups(REPEATS, [kind], players=None if large else 2)
                await rig.stock(groups, lambda group, large=large: large * (len(group.script) - 4))
                await rig.start()
                for group in groups:
                    async for name, ms in _tour(rig, group):
                        rows.setdefault(name, {}).setdefault((kind, large), []).append(ms)
                        await rig.quiet(group)
    print(f"{'median ms':16}{'Cartagena small':>17}{'large':>7}{'Lashtan small':>15}{'large':>7}")
    for name, row in rows.items():
        cells = zip(row.values(), (17, 7, 15, 7), strict=True)
        print(f"{name:16}" + "".join(f"{median(times):{width}.0f}" for times, width in cells))


async def _tour(rig, group):
    user = group.people[group.script[group.played][0]]

    async def press(name, message):
        interaction = group.press(user, name, message)
        return await answer_ms(interaction), interaction

    yield "/board", await rig.picture_ms(group, lambda: group.slash(user, "board"))
    for command in LOOKS:
        yield f"/{command}", await answer_ms(group.slash(user, command))
    manager = rig.discord.member(group.channel.guild, "Manager", MODERATOR)
    yield "/status", await answer_ms(group.slash(manager, "status"))
    page = await group.slash(user, "rules").reply()
    yield "Lesson", (await press("lesson", page))[0]
    yield "Board as text", (await press("text", await group.press(user, "more").reply()))[0]
    await rig.quiet_move_ms(group)
    yield "/undo", (await group.slash(user, "undo")).latency * 1000
    for player in group.people:
        ms = (await group.slash(player, "table end")).latency * 1000
    yield "/table end", ms
    page = await group.slash(user, "history").reply()
    for kind in ("record", "chart", "replay"):
        sent = group.press(user, kind, page)
        file = await rig.discord.until(
            lambda s=sent: next((m for m in s.messages if m.attachments), None)
        )
        yield kind.title(), (file.written_at - sent.sent_at) * 1000
    yield "/play", (await group.slash(user, "play lashtan")).latency * 1000
    await rig.discord.until(lambda: button(group.board, "join"))
    yield "Add computer", (await press("computers", group.board))[0]
    yield "Start", await rig.picture_ms(group, lambda: group.press(user, "start"))
    question = await group.slash(user, "forget-me").reply()
    yield "/forget-me", await answer_ms(rig.discord.click(user, question, "forget"))


async def terminal():
    """Whole commands, Python's own start included."""
    lines = [spell_line(*step) for step in script(JAMAICA, 5, 0)[:-3]]
    record = Record(game="cartagena", players=[*"ABCDE"], seed="0", actions=lines)
    with TemporaryDirectory() as folder:
        Path(folder, "game.json").write_text(text := record.model_dump_json())
        for command, piped in (
            ("--help", 0),
            ("replay game.json --json", 0),
            ("replay game.json", 0),
            ("replay - --json", 1000),
            ("replay game.json --picture a.png", 0),
            ("replay game.json --animation a.gif", 0),
            ("suggest game.json --level hard", 0),
            ("check --offline", 0),
        ):
            times = [_run_ms(command, f"{text}\n" * piped, folder) for _ in range(REPEATS)]
            print(
                f"{median(times):7.0f} ms  portside {command}" + f" ({piped} games)" * bool(piped)
            )


def _run_ms(command, stdin, folder):
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "bot", *command.split()],
        input=stdin.encode(),
        cwd=folder,
        env={"PORTSIDE_DATA": folder, "DISCORD_TOKEN": "a.b.c"},
        capture_output=True,
        check=True,
    )
    return (time.perf_counter() - began) * 1000
