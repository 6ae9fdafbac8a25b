"""How a tournament's round is paired, and who is told of it."""

from functools import partial

import pytest

from portside.tournaments import entries, rounds
from portside.workers.pool import Pool
from tests.bot.cup import Cup


@pytest.fixture
def cup(club):
    return Cup(club)


async def test_a_round_is_paired_again_if_someone_withdraws_meanwhile(club, cup, monkeypatch):
    leavers = [club.members[3]]
    run = Pool.run

    async def pair_while_one_withdraws(pool, job, seconds):
        result = await run(pool, job, seconds)
        if job.func is rounds.next_round and leavers:
            withdraw = partial(entries.withdraw, person=leavers.pop().id)
            await club.services.tournaments.change((await cup.stored()).id, withdraw)
        return result

    monkeypatch.setattr(Pool, "run", pair_while_one_withdraws)
    await cup.start(4)

    tournament = await cup.stored()
    [first_round] = tournament.rounds
    paired = [number for fixture in first_round.fixtures for number in fixture.seats]
    assert not leavers and len(tournament.remaining) == 3
    assert sorted([*paired, *first_round.byes]) == tournament.remaining


@pytest.mark.parametrize("pings", [True, False])
async def test_a_bye_and_the_champion_are_pinged_only_if_they_want_pings(club, cup, pings):
    entrants = club.members[:3]
    for member in entrants:
        await club.slash(member, "settings me", pings=pings)
    await cup.start(3, game="lashtan", format="knockout")
    tournament = await cup.stored()
    [bye] = tournament.rounds[0].byes
    assert club.pinged() == ([tournament.entrants[bye].person.id] if pings else [])

    while tables := await cup.tables():
        await cup.play_out(tables[0])
        await cup.rest()
    [champion] = [each.id for each in entrants if f"🏆 <@{each.id}>" in await cup.text()]
    assert club.pinged() == ([champion] if pings else [])
