import os

import pytest

from portside.tables import concerns
from tests.bot.fortnight import simulate
from tests.bot.promises.watcher import CHECKS


async def test_a_small_club_that_only_follows_its_pings_gets_games_going(tmp_path):
    seed = "short" + os.environ.get("LUCK", "")
    fortnight = await simulate(seed, tmp_path, people=10, days=6, last_day=6)
    assert any(table.played for table in fortnight.tables)
    assert fortnight.holidays


async def test_it_notices_a_bot_that_pings_nobody(tmp_path, monkeypatch):
    monkeypatch.setattr(concerns, "due", lambda table: [])
    monkeypatch.delitem(CHECKS, "Told")
    with pytest.raises(AssertionError, match="no ping there to read"):
        await simulate("planted", tmp_path, people=10, days=6, last_day=6)
