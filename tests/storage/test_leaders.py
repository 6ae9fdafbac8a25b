from random import Random

import pytest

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
        await db.commit(standing_rows.save(standings + elsewhere) + result_rows.add([], [], months))
        for read, which, whole in (
            (leader_rows.by_rating, "rated", by_rating),
            (leader_rows.by_wins, "2027-01", by_wins),
        ):
            people = [row.person for row in whole]
            for skip, person in enumerate([*people, 100]):
                rows, total, own_place = await read(db, 1, "lashtan", which, Page(skip, 5, person))
                assert [row.person for row in rows] == people[skip : skip + 5]
                assert (total, own_place) == (23, skip + 1 if person in people else None)
