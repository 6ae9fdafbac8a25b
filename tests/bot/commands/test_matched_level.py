"""`level:match` says which level it has picked, and why."""

from portside.opponents.opponent import Level
from tests.bot.club import whispered


async def play(club, level="match"):
    result = await club.slash(club.members[0], "play lashtan", computers=1, players=2, level=level)
    return whispered(result)


async def test_resigning_is_losing_and_the_move_down_is_told(club):
    ada = club.members[0]
    assert "You start at **level 2** of 8" in await play(club)
    await club.confirm(ada, "resign")
    told = await play(club)
    assert "You resigned against level 2" in told and "down from level 2 to **level 1**" in told
    assert (await club.table()).setup.level == Level.EASY
    await club.confirm(ada, "resign")
    assert "You stay at **level 1**" in await play(club)


async def test_a_loss_to_the_hardest_level_does_not_start_a_beginner_high(club):
    assert "🎯" not in await play(club, "hard")
    await club.confirm(club.members[0], "resign")
    assert "against level 8" in await play(club)
    assert (await club.table()).setup.level == Level.TWO
