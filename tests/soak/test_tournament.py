import pytest

from tests.soak.tournament import Plan, run

pytestmark = pytest.mark.process


async def test_a_swiss_with_a_no_show_reaches_its_champion_through_kills(tmp_path):
    tournament, findings = await run(Plan(people=6, no_shows=1, rounds=2, kills=2), tmp_path)
    assert findings == []
    assert [len(round_.fixtures) for round_ in tournament.rounds] == [3, 2]
