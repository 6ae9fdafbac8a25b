"""One table at a time: a move, a turn's calls to Discord, autocomplete, and a very long game."""

import random
from functools import partial
from operator import truediv
from statistics import median
from time import perf_counter

from benchmarks.pictures import peer_2048
from benchmarks.rig import JAMAICA, KINDS, TORTUGA, answer_ms, by_turns, rigged, spread
from bot.games.cartagena.tutorial import staged
from bot.games.registry import SHELF
from bot.messages import exports
from portside.games.cartagena.actions import Back
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT
from portside.games.record import Record, spell_line

MOVES = 150
MORE = 60  # moves timed after a long game's stored ones


async def moves():
    """From the command or the tap until the picture is uploaded, with the most players."""
    peer = peer_2048()
    for kind in KINDS:
        for how in (_typed, _tapped):
            async with rigged(keep=40, global_limit=10_000) as rig:
                parties = rig.parties(3, [kind])
                await rig.stock(parties)
                await rig.start()
                times, peers = [], []
                for party in parties:
                    await rig.quiet_move_ms(party)  # posts the first board, and deals the DMs
                before, turns = rig.discord.counts.copy(), 0
                for party in parties:
                    for _ in range(min(party.left - 1, MOVES // len(parties))):
                        table = party.table
                        turns += not table.game.mid_turn(table.state)
                        times.append(await rig.picture_ms(party, await how(party, table)))
                        await rig.quiet(party)
                        peers.append(_ms(peer))
                calls = rig.discord.counts - before
            print(
                f"{kind[1]:8}{how.__name__[1:]:7}{spread(times)}, "
                f"{median(times) / median(peers):.2f} of the peer's {median(peers):.1f} ms "
                f"({median(map(truediv, times, peers)):.2f} pair by pair); "
                f"a turn's calls: {calls['global'] / turns:.2f} global, "
                f"{(calls['global'] + calls['exempt']) / turns:.2f} in all"
            )


async def _typed(party, table):
    return party.typing(*party.next())


async def _tapped(party, table):
    user, action = party.next()
    return await party.tapping(user, action, table) or party.typing(user, action)


async def autocomplete():
    """With 42 legal moves, the most there can be."""
    state = staged(
        [3, 5, 7, 9, 11, 13], [0, 0, 0, 0, 0, 1], "flag bottle key sword hat pistol " * 9
    )

    def stage(table):
        table.state, table.position = state, CARTAGENA.position(state)

    async with rigged() as rig:
        [party] = rig.parties(1, [JAMAICA], players=2)
        await rig.stock([party], adjust=stage)
        await rig.start()
        for text in ("", "9", "back 5, 3 key, ", "بطری"):
            ask = rig.discord.autocomplete
            user, channel = party.people[0], party.channel
            times = [await answer_ms(ask(user, channel, "move", move=text)) for _ in range(300)]
            print(f"{text!r:20}{spread(times)}")


async def long_game():
    """A game of the usual length beside one ten times as long."""
    lengths = 200, 2000
    async with rigged(keep=20, global_limit=10_000) as rig:
        parties = rig.parties(2, [TORTUGA], players=4, scripts=1)
        for party, length in zip(parties, lengths, strict=True):
            party.script = _dawdle(party.seed, length + MORE)
        await rig.stock(parties, played=lambda party: len(party.script) - MORE)
        await rig.start()
        for name, rounds, timing in (
            ("move", MORE, rig.quiet_move_ms),
            ("/history", 12, lambda party: answer_ms(party.slash(party.people[0], "history"))),
            ("replay", 9, partial(_keepsake_ms, exports.picture)),
            ("animation", 3, partial(_keepsake_ms, exports.animation)),
        ):
            usual, long = await by_turns(rounds, *(partial(timing, party) for party in parties))
            print(
                f"{name:10}{usual:8.1f} ms at {lengths[0]} actions,"
                f"{long:8.1f} ms at {lengths[1]:,}: {long / usual:.1f}×"
            )


async def _keepsake_ms(make, party):
    lines = [spell_line(*step) for step in party.script[:-MORE]]
    options = {"variant": "tortuga"}
    record = Record(game="cartagena", options=options, players=[*"ABCD"], seed="0", actions=lines)
    return _ms(make, SHELF[0], record)


def _dawdle(seed, length):
    """Random moves, but pirates come straight back out of the boat, so that nobody wins."""
    game, dice, steps = CARTAGENA, random.Random(seed), []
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
