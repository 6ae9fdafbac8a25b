from random import Random

import pytest

from portside.tables.ratings import score_as_rating
from storage import leader_rows, result_rows, standing_rows
from storage.database import Database
from storage.leader_rows import Page
from storage.result_rows import Month
from storage.standing_rows import Standing


@pytest.mark.parametrize("seed", range(5))
async def test_pages_and_own_places_agree_with_the_whole_list_despite_ties(tmp_path, seed):
    dice = Random(seed)
    facts = {n: (dice.randint(0, 2), dice.randint(0, 2)) for n in dice.sample(range(1, 99), 23)}
    standings = [
        Standing(1, n, "lashtan", "rated", "", 1, 1, 3 * a, b) for n, (a, b) in facts.items()
    ]
    months = [Month(1, "2027-01", "lashtan", n, "", a + b or 1, a) for n, (a, b) in facts.items()]
    by_rating = sorted(standings, key=lambda row: (3 * row.sigma - row.mu, row.person))
    by_wins = sorted(months, key=lambda row: (-row.won, row.played, row.person))
    elsewhere = [standings[0]._replace(server=2, person=100)]

    async with Database(tmp_path) as db:
        await db.commit(standing_rows.add(standings + elsewhere, first=(0, 0)))
        await db.commit(result_rows.add([], [], months))
        for read, which, whole, merits in (
            (leader_rows.by_rating, "rated", by_rating, [r.mu - 3 * r.sigma for r in by_rating]),
            (leader_rows.by_wins, "2027-01", by_wins, [(r.won, r.played) for r in by_wins]),
        ):
            places = [1 + merits.index(merit) for merit in merits]
            people = [row.person for row in whole]
            for skip, person in enumerate([*people, 100]):
                rows, total, own_place = await read(db, 1, "lashtan", which, Page(skip, 5, person))
                assert [row.person for row in rows] == people[skip : skip + 5]
                assert [row.place for row in rows] == places[skip : skip + 5]
                assert (total, own_place) == (23, places[skip] if person in people else None)


async def test_ratings_that_read_the_same_share_a_place(tmp_path):
    scores = 1.02, 1.01, 0.99, 0.9
    rows = [Standing(1, n, "lashtan", "rated", "", 1, 1, mu, 0) for n, mu in enumerate(scores)]
    async with Database(tmp_path) as db:
        await db.commit(standing_rows.add(rows, first=(0, 0)))
        leaders = await leader_rows.by_rating(db, 1, "lashtan", "rated", Page(0, 9, reader=2))
    assert [(row.place, score_as_rating(row.score)) for row in leaders.rows] == [
        *[(1, 1020)] * 3,
        (4, 1018),
    ]
    assert leaders.own_place == 1
