"""Two things at the same moment: one happens, and the other gets a private note."""

import asyncio

import pytest

from portside.registry import GAMES
from tests.loopback.harness import notes, say
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_control_used_twice_acts_once(harness, game):
    group = await harness.game(game)
    told = []
    words = say("refused-stale"), say("panel-renewed")

    def watch(message):
        """On a panel, the first tap's answer may overwrite the second's."""
        if message.viewer in group.people and any(each in message.content for each in words):
            told.append(message)

    harness.discord.watch(watch)
    for played in range(1, 5):  # in Cartagena the second would often be legal as a fresh move
        tap = await group.next_move()
        await asyncio.gather(tap(), tap())
        await until(lambda played=played: len(told) == played)
        assert (await group.settled(played)).played == played


async def test_two_starts_deal_once(harness, game):
    group = harness.group()
    await group.open(game)
    presses = [group.press(user, "start") for user in group.people]
    assert await notes(*presses) == [say("refused-already-started")]
    await group.settled()
    assert sum(bool(message.components) for message in group.channel.messages) == 1


async def test_of_two_openings_one_gets_a_thread(harness):
    group = harness.group()
    ada, bo = group.people
    plays = group.slash(ada, "play cartagena"), group.slash(bo, "play lashtan")
    await asyncio.gather(*plays)
    [thread] = await until(lambda: group.channel.threads)
    inside = await harness.group(channel=thread).settled()
    assert {inside.setup.game, group.table.setup.game} == {"cartagena", "lashtan"}


async def test_the_last_seat_goes_to_one(harness, game):
    group = harness.group(people=3)
    seats = GAMES[game].players[-1]
    await group.open(game, seated=1, computers=seats - 2)
    presses = [group.press(user, "join") for user in group.people[1:]]
    for press in presses:
        await press
    table = await group.settled()
    [refused] = [press for press in presses if table.find(press.user.id) is None]
    assert await notes(refused) == [say("refused-already-started")]
    assert len(table.players) == seats


async def test_a_computer_added_twice_sits_once(harness):
    group = harness.group(people=1)
    await group.open("cartagena")
    presses = [group.press(group.people[0], "computers") for _ in range(2)]
    assert await notes(*presses) == [say("refused-stale")]
    assert len((await group.settled()).players) == 2


async def test_haggling_at_the_same_moment(harness):
    """One test, since it takes a season's play to reach an auction."""
    group = harness.group(people=4)
    owners = await group.auction(ships=3)
    first, second, third = [*owners][:3]
    others = {ship: [user for user in group.people if user != owners[ship]] for ship in owners}

    # Offers on different ships all count.
    played = group.table.played
    for ship in (first, second, third):
        for user in others[ship][:2]:
            group.slash(user, "lease offer", ship=str(ship), rent="5")
    table = await group.settled(played + 6)
    assert [len(table.match.state.lots[ship].offers) for ship in (first, second, third)] == [
        2,
        2,
        2,
    ]

    # Two who take one ship make one lease.
    await group.slash(owners[first], "lease ask", ship=str(first), rent="6")
    takes = [group.slash(u, "lease take", ship=str(first), rent="6") for u in others[first][:2]]
    await asyncio.gather(*(take.reply() for take in takes))
    assert sum("isn't for rent now" in note for note in await notes(*takes)) == 1
    await group.settled()
    assert sum(f" take {first} " in line for line in group.lines()) == 1

    # An offer lowered just before its owner accepts binds nobody.
    table = await group.settled()
    tenant = others[second][0]
    accept = table.match.game.read(f"accept {second} {table.find(tenant.id).name} 5")
    tap = await group.tapping(owners[second], accept, table)
    await group.slash(tenant, "lease offer", ship=str(second), rent="1")
    [note] = await notes(tap())
    assert "there is no deal yet" in note
    assert [*(await group.settled()).match.state.leases] == [first]
