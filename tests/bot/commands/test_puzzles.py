import pytest

from portside.tables.wall_clock import WallClock
from tests.bot.club import buttons, plain, whispered
from tests.bot.commands.test_reviews import page, press, usual_priority  # noqa: F401
from tests.bot.playing import tap

DAY = 740_000


@pytest.fixture(autouse=True)
def on_day(monkeypatch):
    def turn_to(day):
        monkeypatch.setattr(WallClock, "today", lambda clock: day)

    turn_to(DAY)
    return turn_to


async def answer(club, member, game, right=True, number=None):
    puzzle = await club.services.coach.puzzle(game, number or club.services.wall_clock.today())
    rules, state = club.services.tables.games[game], puzzle.state
    for line in puzzle.solution:
        offered = map(str, rules.legal_actions(rules.view(state, 0)))
        action = line[2:] if right else next(each for each in offered if each != line[2:])
        await tap(club, member, page(club, member), action)
        state, _ = rules.apply(state, rules.waiting_for(state)[0], rules.read(action))
        if not rules.mid_turn(state):
            break
    return plain(page(club, member).content)


async def solve(club, member, game="lashtan"):
    await club.slash(member, "puzzle", game=game)
    return await answer(club, member, game)


@pytest.mark.parametrize("language", ["en", "tr", "fa"])
@pytest.mark.parametrize("game", ["cartagena", "lashtan"])
async def test_everyone_gets_the_same_puzzle_and_solves_it_in_private(club, game, language):
    await club.speak(language)
    ada, bo, *_ = club.members
    for member in (ada, bo):
        await club.slash(member, "puzzle", game=game)
    assert page(club, ada).content == page(club, bo).content
    assert buttons(page(club, ada)) == buttons(page(club, bo))
    assert "✅" in await answer(club, ada, game)
    assert club.public() == []


async def test_a_streak_grows_once_a_day_and_ends_with_a_day_missed(club, on_day):
    for day, streak in [(0, 1), (0, 1), (1, 2), (3, 1)]:
        on_day(DAY + day)
        assert f"Days in a row: **{streak}**" in await solve(club, club.members[0])


async def test_a_puzzle_begun_before_midnight_still_counts(club, on_day):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game="lashtan")
    on_day(DAY + 1)
    await answer(club, ada, "lashtan", number=DAY)
    assert "Days in a row: **2**" in await solve(club, ada)


async def test_an_answer_that_was_looked_up_does_not_count(club):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game="lashtan")
    assert "The answer" in await press(club, ada, "answer")
    assert "Days in a row" not in await solve(club, ada)


async def test_sharing_tells_the_tries_and_no_move(club):
    ada, bo, *_ = club.members
    await club.slash(ada, "puzzle", game="lashtan")
    assert "❌" in await answer(club, ada, "lashtan", right=False)
    await press(club, ada, "puzzle")
    await answer(club, ada, "lashtan")
    solved = page(club, ada)
    await club.press(ada, "share", solved)
    assert "already" in whispered(await club.press(ada, "share", solved))
    [shared] = club.public()
    assert "🟥🟩 Tries: 2" in shared.content and not shared.attachments
    assert not any(ship in shared.content for ship in ("A1", "A2", "A3"))
    assert "You are A" in whispered(await club.press(bo, "puzzle", shared))


async def test_extra_puzzles_are_new_each_time_and_leave_the_streak_alone(club):
    ada = club.members[0]
    await solve(club, ada)
    for number in (1, 2):
        assert f"extra puzzle {number}" in await press(club, ada, "another")
        assert "Solved" in await answer(club, ada, "lashtan", number=-number)
    assert "Lashtan Castle: solved. Streak: 1" in whispered(await club.slash(ada, "puzzle"))


async def test_forgetting_erases_the_streak(club):
    ada = club.members[0]
    await solve(club, ada)
    await club.slash(ada, "forget-me")
    await press(club, ada, "forget")
    assert await club.services.database.read("SELECT * FROM solvers") == []
