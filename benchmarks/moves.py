"""One table at a time: autocomplete, and a very long game."""

import random
from dataclasses import replace
from functools import partial
from time import perf_counter

from benchmarks.rig import JAMAICA, TORTUGA, answer_ms, by_turns, rigged, spread
from bot.games.cartagena.tutorial import staged
from bot.games.registry import PRESENTERS
from bot.messages import exports
from portside.games.cartagena.actions import Back
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT
from portside.games.record import Record, spell_line

MORE = 60  # This many moves are timed after a long game's stored ones.


async def autocomplete():
    """Autocomplete with 42 legal moves, the most there can be."""
    state = staged(
        [3, 5, 7, 9, 11, 13], [0, 0, 0, 0, 0, 1], "flag bottle key sword hat pistol " * 9
    )

    def crowded(table):
        table.started_match = replace(table.match, base=state)

    async with rigged() as rig:
        [group] = rig.groups(1, [JAMAICA], players=2)
        await rig.stock([group], adjust=crowded)
        await rig.start()
        for text in ("", "9", "back 5, 3 key, ", "بطری"):
            ask = rig.discord.autocomplete
            user = group.people[0]
            channel = group.channel
            times = [await answer_ms(ask(user, channel, "move", move=text)) for _ in range(300)]
            print(f"{text!r:20}{spread(times)}")


async def long_game():
    """A game of the usual length beside one ten times as long."""
    lengths = 200, 2000
    async with rigged(keep=20) as rig:
        groups = rig.groups(2, [TORTUGA], players=4, scripts=1)
        for group, length in zip(groups, lengths, strict=True):
            group.script = _dawdle(group.seed, length + MORE)
        await rig.stock(groups, played=lambda group: len(group.script) - MORE)
        await rig.start()
        for name, rounds, timing in (
            ("move", MORE, rig.quiet_move_ms),
            ("/history", 12, lambda group: answer_ms(group.slash(group.people[0], "history"))),
            ("replay", 9, partial(_export_ms, exports.picture)),
            ("animation", 3, partial(_export_ms, exports.animation)),
        ):
            usual, long = await by_turns(rounds, *(partial(timing, group) for group in groups))
            print(
                f"{name:10}{usual:8.1f} ms at {lengths[0]} actions,"
                f"{long:8.1f} ms at {lengths[1]:,}: {long / usual:.1f}×"
            )


async def _export_ms(make, group):
    lines = [spell_line(*step) for step in group.script[:-MORE]]
    options = {"variant": "tortuga"}
    record = Record(game="cartagena", options=options, players=[*"ABCD"], seed="0", actions=lines)
    return _ms(make, PRESENTERS["cartagena"], record)


def _dawdle(seed, length):
    """Random moves, but pirates come straight back out of the boat, so that nobody wins."""
    game = CARTAGENA
    dice = random.Random(seed)
    steps = []
    state = game.set_up(game.options(variant="tortuga"), 4, str(seed))
    for _ in range(length):
        actions = game.legal_actions(game.view(state, state.turn))
        steps.append((state.turn, Back(BOAT) if Back(BOAT) in actions else dice.choice(actions)))
        state = game.apply(state, *steps[-1])[0]
    return steps


def _ms(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return (perf_counter() - began) * 1000
