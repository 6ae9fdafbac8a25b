import pytest

from tests.soak.games import Plan, soak
from tests.soak.players import Habits

pytestmark = pytest.mark.process


async def test_a_short_soak_finds_nothing(tmp_path):
    report = await soak(Plan(games=6, kills=2, outages=3, actions=25), tmp_path)
    assert report.findings == []
    assert (report.counts["kills"], report.counts["outages"]) == (2, 3)
    assert report.counts["confirmed"] > 50


async def test_the_soak_catches_announcing_before_committing(tmp_path):
    plan = Plan(games=1, kills=1, outages=0, failing=0, actions=3, announce_first=True)
    report = await soak(plan._replace(habits=Habits(patience=10)), tmp_path)
    assert "lost" in {check for check, _ in report.findings}
