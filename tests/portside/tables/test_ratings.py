"""Ratings that a club would trust, and voiding, for two to five players."""

from itertools import combinations, count
from random import Random

import pytest

from portside.games.seats import places_by
from portside.tables import results
from portside.tables.players import Person
from portside.tables.ratings import Skill, after_game
from storage.database import Database
from tests.portside.tables.engine import PEOPLE, Engine
from tests.portside.tables.scripted import (
    MISHAPS,
    STAYED,
    counts,
    finish,
    give_skill,
    skill_of,
    substitute_for,
    void,
)

ADA, BO, CY, DI, ED = PEOPLE
each_size = pytest.mark.parametrize("size", range(2, 6))


async def ratings(engine, *people):
    return [(await skill_of(engine, person)).rating for person in people]


async def monthly_wins(engine):
    return dict(await engine.database.read("SELECT name, won FROM months"))


def any_game(dice, size):
    """Places with many ties, and a mishap for about one player in three."""
    places = places_by([(dice.randrange(size),) for _ in range(size)])
    return places, [dice.choice([*MISHAPS, *[STAYED] * 14]) for _ in range(size)]


def any_skill(dice):
    return Skill(dice.uniform(5, 45), dice.choice([0.7, 2, 5, Skill().sigma]))


def strangers(size):
    """People who have not played before, one table of them at a time."""
    for first in count(1000, 1000):
        yield [Person(first + seat, f"P{first + seat}") for seat in range(size)]


async def test_a_shared_win_gains_more_than_third_place(engine):
    await finish(engine, PEOPLE[:4], (1, 1, 3, 4))
    assert await ratings(engine, ADA, BO, CY, DI) == [1155, 1155, 997, 892]


async def test_two_no_shows_both_lose(engine):
    await finish(engine, [ADA, BO], (1, 1), ["no-show"] * 2)
    assert await ratings(engine, ADA, BO) == [963, 963]
    assert await monthly_wins(engine) == {"Ada": 0, "Bo": 0}


async def test_two_of_three_who_resign_have_each_lost_to_both_others(engine):
    await finish(engine, [ADA, BO, CY], (3, 2, 1), [STAYED, "resigned", "resigned"])
    assert await ratings(engine, ADA, BO, CY) == [1138, 927, 927]


async def test_a_friend_who_never_moves_gives_no_rating_and_no_monthly_win(engine):
    for _ in range(15):
        await finish(engine, [ADA, BO], (1, 1), [STAYED, "never moved"])
    ada, bo = await ratings(engine, ADA, BO)
    assert ada == 1000 and bo < 900
    assert await monthly_wins(engine) == {"Bo": 0}


async def test_handing_a_lost_seat_to_a_friend_who_wins_costs_the_stayer_nothing(engine):
    table = await finish(engine, [ADA, BO], (2, 1), [STAYED, "handed over"])
    assert await ratings(engine, ADA, BO, substitute_for(BO)) == [1069, 963, 1000]
    [standing] = await engine.standings.of_person(table.server, ADA.id)
    assert (standing.won, standing.played) == (1, 1)
    assert await monthly_wins(engine) == {"Ada": 1, "Bo": 0}


@each_size
async def test_among_equals_a_better_place_gains_more(engine, size):
    dice = Random(size)
    tables = strangers(size)
    compared = 0
    for _ in range(40):
        people = next(tables)
        skill = dice.choice([Skill(), any_skill(dice)])
        for person in people:
            await give_skill(engine, person, skill)
        table = await finish(engine, people, *any_game(dice, size))
        placed = [
            (each.place, await skill_of(engine, each.player.person))
            for each in results.placings(table)
            if each.counts and each.player.person in people
        ]
        for (better, one), (worse, other) in combinations(sorted(placed), 2):
            if better < worse:
                assert one.score > other.score
                compared += 1
    assert compared >= 20


@each_size
async def test_nobody_gains_by_leaving_or_not_coming_and_a_winner_never_falls(engine, size):
    dice = Random(size)
    tables = strangers(size)
    seen = set()
    for _ in range(60):
        people = next(tables)
        before = {person: any_skill(dice) for person in people}
        for person in people:
            await give_skill(engine, person, before[person])
        places, conduct = any_game(dice, size)
        table = await finish(engine, people, places, conduct)
        winners = [table.people.get(seat) for seat in results.winners(table)]
        for person, how in zip(people, conduct, strict=True):
            gain = (await skill_of(engine, person)).score - before[person].score
            if winners == [person]:
                assert gain >= 0
                seen.add("winner")
            elif how != STAYED:
                assert gain <= 0, how
                seen.add(how)
            assert await skill_of(engine, substitute_for(person)) == Skill()
    assert seen >= {"winner", *MISHAPS} - {"came back"}


@each_size
async def test_leaving_costs_at_least_as_much_as_coming_last(engine, size):
    dice = Random(size)
    tables = strangers(size)
    for mishap in MISHAPS * 2:
        skills = [any_skill(dice) for _ in range(size)]
        after = []
        for how in (STAYED, mishap):
            people = next(tables)
            for person, skill in zip(people, skills, strict=True):
                await give_skill(engine, person, skill)
            await finish(engine, people, range(1, size + 1), [*[STAYED] * (size - 1), how])
            after.append(await skill_of(engine, people[-1]))
        assert after[1].score <= after[0].score + 1e-9


@pytest.mark.parametrize("size", range(3, 6))
async def test_someone_who_never_moved_changes_nobody_elses_rating(engine, size):
    dice = Random(size)
    tables = strangers(size)
    for how in ("never moved", "no-show") * 5:
        skills = [any_skill(dice) for _ in range(size)]
        places, _ = any_game(dice, size - 1)
        with_them = next(tables)
        without = next(tables)
        for person, skill in zip(with_them + without, skills * 2, strict=True):
            await give_skill(engine, person, skill)
        await finish(engine, with_them, (*places, 1), [*[STAYED] * (size - 1), how])
        await finish(engine, without[:-1], places)
        assert await ratings(engine, *with_them[:-1]) == await ratings(engine, *without[:-1])


def test_uncertainty_alone_neither_costs_a_winner_nor_pays_a_loser():
    champion = Skill(45, 0.7)
    beginner = Skill(5, 0.7)
    assert after_game(champion, 1, [(beginner, 2)]) == champion
    unsure = Skill(10, 9)
    assert after_game(unsure, 5, [(champion, 1)] * 4) == unsure


@each_size
async def test_voiding_gives_the_counts_of_never_having_played(engine, tmp_path, size):
    dice = Random(size)
    (tmp_path / "other").mkdir()
    async with Database(tmp_path / "other") as database:
        never_played = Engine(database)
        to_void = []
        for _ in range(30):
            game = dice.sample(PEOPLE, size), *any_game(dice, size)
            table = await finish(engine, *game)
            if dice.random() < 0.5:
                to_void.append(table)
            else:
                await finish(never_played, *game)
        for table in dice.sample(to_void, len(to_void)):
            before = await ratings(engine, *PEOPLE)
            changes = {r.person: r.rating_change or 0 for r in await _results(engine, table)}
            await void(engine, table)
            for person, old, new in zip(
                PEOPLE, before, await ratings(engine, *PEOPLE), strict=True
            ):
                rounding = 1 if person.id in changes else 0
                assert abs(old - changes.get(person.id, 0) - new) <= rounding
        assert await counts(engine) == await counts(never_played)
        await never_played.close()


@each_size
async def test_voiding_the_latest_game_restores_every_rating(engine, size):
    dice = Random(size)
    for _ in range(15):
        before = [await skill_of(engine, person) for person in PEOPLE]
        await void(engine, await finish(engine, dice.sample(PEOPLE, size), *any_game(dice, size)))
        for person, skill in zip(PEOPLE, before, strict=True):
            assert await skill_of(engine, person) == pytest.approx(skill)
        await finish(engine, dice.sample(PEOPLE, size), *any_game(dice, size))


async def _results(engine, table):
    return await engine.eraser.archive.results(table.id)
