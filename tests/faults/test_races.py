"""Two things at the same moment: one happens, and the other gets a private note."""

import pytest

from tests.faults.stage import notes, say
from tests.loopback.ledger import GAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_control_used_twice_acts_once(stage, game):
    party = await stage.game(game)
    for played in range(1, 5):  # in Cartagena the second would often be legal as a fresh move
        tap = await party.next_move()
        assert await notes(tap(), tap()) == [say("refused-stale")]
        assert (await party.settled()).played == played


async def test_two_starts_deal_once(stage, game):
    party = stage.party()
    await party.open(game)
    presses = [party.press(user, "start") for user in party.people]
    assert await notes(*presses) == [say("refused-already-started")]
    await party.settled()
    assert sum(bool(message.components) for message in party.channel.messages) == 1


async def test_two_openings_make_one_lobby(stage):
    party = stage.party()
    ada, bo = party.people
    plays = party.slash(ada, "play cartagena"), party.slash(bo, "play lashtan")
    assert await notes(*plays) == [say("refused-channel-busy")]
    await party.settled()


async def test_the_last_seat_goes_to_one(stage, game):
    party = stage.party(people=3)
    seats = GAMES[game].players[-1]
    await party.open(game, seated=1, computers=seats - 2)
    presses = [party.press(user, "join") for user in party.people[1:]]
    for press in presses:
        await press
    table = await party.settled()
    [refused] = [press for press in presses if table.find(press.user.id) is None]
    assert await notes(refused) == [say("refused-table-full", seats=seats)]
    assert len(table.players) == seats


async def test_a_computer_added_twice_sits_once(stage):
    party = stage.party(people=1)
    await party.open("cartagena")
    presses = [party.press(party.people[0], "computers") for _ in range(2)]
    assert await notes(*presses) == [say("refused-stale")]
    assert len((await party.settled()).players) == 2


async def test_haggling_at_the_same_moment(stage):
    """One test, since it takes a season's play to reach an auction."""
    party = stage.party(people=4)
    owners = await party.auction(ships=3)
    first, second, third = [*owners][:3]
    others = {ship: [user for user in party.people if user != owners[ship]] for ship in owners}

    # Offers on different ships all count.
    played = party.table.played
    for ship in (first, second, third):
        for user in others[ship][:2]:
            party.slash(user, "lease offer", ship=str(ship), rent="5")
    table = await party.settled(played + 6)
    assert [len(table.state.lots[ship].offers) for ship in (first, second, third)] == [2, 2, 2]

    # Two who take one ship make one lease.
    await party.slash(owners[first], "lease ask", ship=str(first), rent="6")
    takes = [party.slash(u, "lease take", ship=str(first), rent="6") for u in others[first][:2]]
    assert len(await notes(*takes)) == 1
    await party.settled()
    assert sum(f" take {first} " in line for line in party.lines()) == 1

    # An offer lowered just before its owner accepts binds nobody.
    table, tenant = await party.settled(), others[second][0]
    accept = table.game.read(f"accept {second} {table.find(tenant.id).name} 5")
    tap = await party.tapping(owners[second], accept, table)
    await party.slash(tenant, "lease offer", ship=str(second), rent="1")
    [note] = await notes(tap())
    assert "nothing was signed" in note
    assert [*(await party.settled()).state.leases] == [first]
