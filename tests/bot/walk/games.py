"""Purposeful steps. By chance alone few games would start, and none would be played to its end."""

from collections import Counter

from portside.tables.clocks import TURN
from tests.bot.playing import by_typing
from tests.bot.walk import chat, commands, taps
from tests.bot.walk.world import Visit

ENOUGH_TABLES = 4
TRIES = 4  # at one action, which may be refused or be met with a question


async def start_game(world):
    """Someone opens a table, and friends join it."""
    if len(world.open_tables()) < ENOUGH_TABLES:
        await commands.any_command(world, beginning="/play")
    lobbies = [table for table in world.open_tables() if not table.started and table.server]
    if lobbies:
        table = world.dice.choice(lobbies)
        await _fill(world, world.place(table.channel), "join", "start", world.players(table))


async def start_tournament(world):
    place = world.dice.choice(world.channels)
    organiser = world.dice.choice(world.readers(place.id))
    await commands.any_command(world, Visit(organiser, place), "/tournament create")
    await _fill(world, place, "tournament-join", "tournament-start", [organiser])


async def play_a_little(world):
    await _play_any(world, world.dice.randint(1, 6))


async def play_to_the_end(world):
    await _play_any(world, 400)


async def go_quiet(world):
    """One player lets the clock run out, turn after turn, while the others play on."""
    timed = [t for t in world.open_tables() if t.awaited_people and t.setup.pace in TURN]
    if timed:
        table = min(timed, key=lambda each: TURN[each.setup.pace])
        await _play(world, 40, table, quiet=world.dice.choice(table.awaited_people))


async def offer_seat(world):
    if tables := [table for table in world.open_tables() if table.started and table.server]:
        table = world.dice.choice(tables)
        member = world.dice.choice([*world.players(table), world.moderator])
        visit = Visit(member, world.place(table.channel))
        await commands.any_command(world, visit, "/table replace", eagerness=0.8)


async def _fill(world, place, join, start, hosts):
    readers = world.readers(place.id)
    for member in world.dice.sample(readers, world.dice.randint(1, 3)):
        await _press(world, Visit(member, place), join)
    for host in hosts[:1]:
        await _press(world, Visit(host, place), start)


async def _press(world, visit, name):
    found = [each for each in taps.usable(world.screen(visit)) if taps.name_of(each[1]) == name]
    if found:
        await taps.tap(world, visit, *found[-1])


async def _play_any(world, actions):
    if tables := [table for table in world.open_tables() if table.awaited_people]:
        await _play(world, actions, world.dice.choice(tables))
    else:
        await start_game(world)


async def _play(world, actions, table, quiet=None):
    world.club.channel = place = world.place(table.channel)
    tries = Counter()
    while tries.total() < actions and table.awaited_people and world.goes_on:
        tries[table.version] += 1
        member, action = await world.club.next_action()
        if tries[table.version] > TRIES or member not in world.readers(place.id):
            return
        if table.find(member.id) == quiet:
            await world.club.wait(TURN[table.setup.pace])
        else:
            await _act(world, Visit(member, place), action)
        table = await world.club.table()
        if quiet is not None and table.players[quiet].away:
            return


async def _act(world, visit, action):
    """By a tap, in words or by a command, at the table or from the DM."""
    if world.chance(0.1):
        visit = Visit(visit.member, visit.member.user.dm_channel)
    if world.chance(0.1):
        await chat.say(world, visit, str(action))
    elif not (world.chance(0.6) and await _tap_action(world, visit, action)):
        await by_typing(world.club, visit.actor, action)


async def _tap_action(world, visit, action):
    """Returns whether a control on screen had that action."""
    for message, control in reversed(taps.usable(world.screen(visit)[-taps.ON_SCREEN :])):
        values = [option["value"] for option in control.get("options", ())]
        value = next((each for each in values if each.partition("#")[0] == str(action)), None)
        if value or control["custom_id"].endswith(f":{action}"):
            await taps.tap(world, visit, message, control, value)
            return True
    await _press(world, visit, "panel")
    return False
