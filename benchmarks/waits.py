"""What a player waits for: a move's picture, the next player's ping, and the computers."""

import asyncio
import time
from statistics import median

from benchmarks.peer import peer
from benchmarks.rig import (
    HOME_LINK,
    JAMAICA,
    KINDS,
    LASHTAN,
    NO_LINK,
    draws,
    rigged,
    set_link,
    tapped,
    typed,
)
from portside.opponents.opponent import Level
from portside.tables.players import Player

WAYS = typed, tapped
MOVES = 45
TURNS_AGAINST_COMPUTERS = 10


async def moves():
    """From a tap or a command to its picture, three players. The peer moves after each."""
    async with peer() as rival, rigged(keep=40) as rig:
        tables = {(kind, how): rig.groups(1, [kind], 3)[0] for kind in KINDS for how in WAYS}
        await rig.stock(tables.values(), played=lambda group: 0)
        await rig.start()
        for group in tables.values():
            await rig.play_turn(group, typed)  # This posts the first board, and opens the DMs.
        for link in (NO_LINK, HOME_LINK):
            for discord in (rig.discord, rival.discord):
                set_link(discord, link)
            print(link.name)
            for (kind, how), group in tables.items():
                ours, theirs, pings = await _in_turns(rig, group, how, rival)
                print(
                    f"  {kind[1]:8}{how.__name__:7}{median(ours):6.1f} ms, the peer "
                    f"{median(theirs):6.1f}: {median(ours) / median(theirs):.2f}; "
                    f"to the next ping {median(pings):4.0f} ms, {max(pings):4.0f} at most"
                )


async def _in_turns(rig, group, how, rival):
    ours = []
    theirs = []
    pings = []
    for _ in range(min(MOVES // (1 + (group.kind == LASHTAN)), group.left - 1)):
        pictured = draws(group.script[group.played][1])
        send = await how(group)
        began = time.monotonic()
        ms = await rig.move_ms(group, send, pictured)
        await rig.quiet(group)
        if pictured:
            ours.append(ms)
            theirs.append(await rival.move_ms())
            if group.board.pinged and group.board.written_at > began and not group.board.edits:
                pings.append((group.board.written_at - began) * 1000)
    return ours, theirs, pings


async def turns():
    """What one three-move Jamaica turn costs, by tapping, from opening the hand to the ping."""
    async with rigged(keep=40) as rig:
        for players in (2, 5):
            await rig.bot.kill9()
            groups = rig.groups(3, [JAMAICA], players)
            await rig.stock(groups)
            await rig.start()
            for how in WAYS:
                sizes = []
                calls = []
                for group in groups * 8:
                    first = not group.board
                    before = rig.totals()
                    played = group.played
                    await rig.play_turn(group, typed if first else how)
                    used = rig.totals() - before
                    last = group.script[group.played - 1][1]
                    if not first and group.played - played == 3 and str(last) != "end":
                        sizes.append(used["bytes"] / 1000)
                        calls.append(used["global"])
                print(
                    f"{players} players, {how.__name__:7}{median(sizes):4.0f} KB, "
                    f"{max(sizes):.0f} at most; {max(calls)} global calls; {len(sizes)} turns"
                )


async def against_computers():
    """From the move that ends your turn until your next turn is on your screen, at level 8."""

    def seat_computers(table):
        table.players = (table.players[0], *(Player(level=Level.HARD) for _ in table.seats[1:]))

    for kind, players in ((JAMAICA, 2), (JAMAICA, 5), (LASHTAN, 2), (LASHTAN, 4)):
        async with rigged(keep=40) as rig:
            [group] = rig.groups(1, [kind], players)
            await rig.stock([group], adjust=seat_computers)
            await rig.start()
            set_link(rig.discord, HOME_LINK)
            times = []
            while len(times) <= TURNS_AGAINST_COMPUTERS and not (table := group.table).ending:
                user, action = group.next_action(table)
                sent = await group.typing(user, action)()
                await rig.discord.until(lambda g=group, t=table: _is_back(g, t))
                haggled = table.in_auction or group.table.in_auction
                if not haggled and group.table.played > table.played + 1:
                    times.append(group.board.written_at - sent.sent_at)
                await asyncio.sleep(0.2)
            times = times[1:]  # The first turn starts the workers.
            name = f"{kind[1]:8} against {players - 1}"
            print(f"{name}: {median(times):.2f} s, {max(times):.2f} at most")


def _is_back(group, before):
    table = group.table
    moved = table.played > before.played and not table.computers_to_act
    return moved and (table.match.mid_turn or group.shows(table))
