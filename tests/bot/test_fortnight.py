import os

from tests.bot.fortnight import simulate


async def test_a_small_club_that_only_follows_its_pings_gets_games_going(tmp_path):
    seed = "short" + os.environ.get("LUCK", "")
    fortnight = await simulate(seed, tmp_path, people=10, days=6, last_day=6)
    assert any(table.played for table in fortnight.tables)
    assert fortnight.holidays
