"""Several people do whatever Discord lets them, by seeded dice, while the promises are checked."""

import logging
from collections import Counter
from logging.handlers import BufferingHandler
from typing import NamedTuple

import pytest
import simcord

from bot.commands.registry import FEATURES
from bot.games.command_registry import GAME_FEATURES
from portside.tables.clocks import DAY, HOUR, MINUTE
from tests.bot.club import Club, new_bot, settle_quickly
from tests.bot.promises.watcher import Watcher
from tests.bot.walk import chat, commands, games, taps
from tests.bot.walk.world import World
from tests.luck import fix_luck

WAITS = {2: 12, 20: 4, 70: 3, 3 * MINUTE: 3, 13 * HOUR: 2, 25 * HOUR: 2, 4 * DAY: 1, 15 * DAY: 0.2}


class Report(NamedTuple):
    steps: int
    started: int
    endings: Counter
    unreached: set[str]


async def let_time_pass(world):
    await world.club.wait(*world.dice.choices(list(WAITS), WAITS.values()))


async def abandon_everything(world):
    await world.club.wait(15 * DAY)
    await world.club.wait(15 * DAY)


async def restart(world):
    await world.club.restart()


WEIGHTS = {
    commands.any_command: 25,
    taps.any_control: 16,
    taps.rare_control: 12,
    taps.vanished_control: 6,
    chat.any_chat: 10,
    games.play_a_little: 15,
    games.start_game: 6,
    games.offer_seat: 2,
    games.go_quiet: 1.5,
    games.start_tournament: 1,
    games.play_to_the_end: 0.5,
    let_time_pass: 14,
    restart: 0.7,
}


async def walk(seed, steps, folder):
    """It raises at the first broken promise or logged error, with the steps that led there."""
    errors = BufferingHandler(capacity=1000)
    errors.setLevel(logging.ERROR)
    with pytest.MonkeyPatch.context() as monkeypatch:
        fix_luck(monkeypatch, f"walk {seed}")
        settle_quickly(monkeypatch)
        monkeypatch.setattr("portside.coach.service.NICENESS", 0)
        monkeypatch.setattr(logging.root, "handlers", [*logging.root.handlers, errors])
        async with simcord.run(new_bot(folder), settle_timeout=120) as env:
            club = Club(env, folder)
            world = World(club, seed, steps)
            await env.settle()
            club.promises = Watcher(env, monkeypatch)
            try:
                for do in _doings(world):
                    await do(world)
                    assert not errors.buffer, [record.getMessage() for record in errors.buffer]
            except Exception as error:
                error.add_note(_story(seed, steps, club.promises.steps))
                raise
            finally:
                await club.services.close()
            return _report(world)


def _doings(world):
    yield games.start_game
    while world.goes_on:
        yield from world.dice.choices(list(WEIGHTS), WEIGHTS.values())
    yield abandon_everything


def _story(seed, length, steps):
    again = f"python -m tests.bot.walk --steps {length} {seed}"
    lines = [f"{number:5} {step}" for number, step in enumerate(steps, 1)]
    return "\n".join([*lines, f"The seed is {seed}. To walk it again: {again}"])


def _report(world):
    watcher = world.club.promises
    tables = [table for table in watcher.tables.values() if table.started]
    everything = {
        *commands.every_name(world),
        *(name for f in (*FEATURES, *GAME_FEATURES) for name in f.controls),
    }
    endings = Counter(table.ending.value for table in tables if table.ending)
    return Report(len(watcher.steps), len(tables), endings, everything - set(world.used))
