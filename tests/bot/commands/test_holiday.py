"""Time away: holidays, and the warning before someone becomes away."""

import pytest

from portside.tables import clocks
from portside.tables.clocks import DAY, HOUR
from tests.bot.auctions import auction
from tests.bot.club import whispered
from tests.bot.playing import by_typing, play


async def misses(club):
    return [player.misses for player in (await club.table()).players]


async def wait_days(club, days):
    for _ in range(round(days * 2)):
        await club.wait(DAY / 2 + 1)


async def test_a_long_weekend_costs_no_turn_and_the_clock_then_goes_on(club):
    a, _ = await club.start("lashtan")
    await club.wait(6 * HOUR)
    assert "24 days of holiday left" in whispered(await club.slash(a, "holiday", days=4))
    assert "is on holiday, and is back <t:" in await club.text()
    await club.restart()
    await club.wait(4 * DAY + 17 * HOUR)
    assert await club.lines() == []
    await club.wait(2 * HOUR)
    assert await misses(club) == [1, 0]


async def test_the_rivals_clock_runs_on(club):
    _, b = await club.start("lashtan")
    await club.slash(b, "holiday", days=5)
    await wait_days(club, 4)
    assert await misses(club) == [1, 0]


async def test_a_move_in_any_game_ends_it_and_gives_back_the_days(club):
    a, _ = await club.start_in_order("lashtan")
    first = club.channel
    club.channel = club.guild.create_text_channel("more")
    await club.start_in_order("lashtan")
    await club.slash(a, "holiday", days=14)
    await club.wait(2 * DAY - HOUR)
    await play(club, by_typing, actions=1)
    club.channel = first
    assert "holiday" not in await club.text()
    await wait_days(club, 1)
    assert await misses(club) == [1, 0]
    assert "25 days of holiday left" in whispered(await club.slash(a, "holiday", days=1))


async def test_it_covers_a_game_that_starts_during_it(club):
    await club.slash(club.members[0], "holiday", days=3)
    await club.start_in_order("lashtan")
    await wait_days(club, 3)
    assert await club.lines() == []


async def test_a_live_game_goes_on_and_the_answer_says_so(club):
    a, _ = await club.start("lashtan", pace="live")
    assert "keep running in live games" in whispered(await club.slash(a, "holiday", days=3))
    await club.wait(5 * 60)
    assert await misses(club) == [1, 0]


async def test_an_auction_waits_beyond_its_own_limit(club):
    a, _ = await auction(club, ["B3"], players=2)
    await club.slash(a, "holiday", days=14)
    await club.wait(14 * DAY + HOUR)
    await club.slash(a, "lease offer", rent="40%")
    assert await club.lines() == ["A offer B3 40%"]
    table = await club.table()
    assert clocks.first_deadline(table) == pytest.approx(table.clock.now + DAY)


async def test_the_limits_are_14_days_at_once_and_28_a_year(club):
    ada = club.members[0]
    assert "aren't on holiday" in whispered(await club.slash(ada, "holiday", days=0))
    await club.slash(ada, "holiday", days=14)
    await club.wait(9.5 * DAY)
    assert "only 4 days" in whispered(await club.slash(ada, "holiday", days=14))
    await club.wait(5 * DAY)
    await club.slash(ada, "holiday", days=14)
    await club.wait(15 * DAY)
    assert "can't take more" in whispered(await club.slash(ada, "holiday", days=1))
    await club.wait(365 * DAY)
    assert "Enjoy" in whispered(await club.slash(ada, "holiday", days=14))


@pytest.mark.parametrize("dms", [True, False])
async def test_a_dm_warns_before_the_miss_that_would_make_someone_away(club, dms):
    a, _ = await club.start("lashtan")
    await club.slash(a, "settings me", dms=dms)
    for _ in range(2):
        await wait_days(club, 1)
        assert not club.dms(a)
        await play(club, by_typing, until=lambda table: table.waiting_for == (0,))
    await wait_days(club, 0.5)
    assert ["`/holiday`" in dm.content for dm in club.dms(a)] == [True] * dms
