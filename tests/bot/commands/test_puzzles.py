import asyncio
import re
from datetime import date

import pytest

from portside.coach.service import CoachService
from portside.tables.wall_clock import WallClock
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import tap

DAY = 740_000


@pytest.fixture(autouse=True)
def usual_priority(monkeypatch):
    """On a busy machine the coach's worker would wait for everything else."""
    monkeypatch.setattr("portside.coach.service.NICENESS", 0)


@pytest.fixture(autouse=True)
def on_day(monkeypatch):
    def turn_to(day):
        monkeypatch.setattr(WallClock, "today", lambda clock: day)

    turn_to(DAY)
    return turn_to


def page(club, member):
    """The newest private message, as it now stands."""
    return [m for m in club.channel.history(viewer=member) if m not in club.public()][-1]


async def press(club, member, code):
    await club.press(member, code, page(club, member))
    return plain(page(club, member).content)


async def answer(club, member, game, right=True, number=None):
    puzzle = await club.services.coach.puzzle(game, number or club.services.wall_clock.today())
    rules = club.services.tables.games[game]
    state = puzzle.state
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
    if "✅" in (shown := plain(page(club, member).content)):
        return shown
    return await answer(club, member, game)


async def status(club, member):
    return whispered(await club.slash(member, "puzzle"))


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


async def test_an_answer_that_was_looked_up_is_never_called_solved(club):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game="lashtan")
    left_open = page(club, ada)
    await club.slash(ada, "puzzle", game="lashtan")
    assert "The answer" in await press(club, ada, "answer")
    puzzle = await club.services.coach.puzzle("lashtan", DAY)
    late_try = whispered(await tap(club, ada, left_open, puzzle.solution[0][2:]))
    for shown in (late_try, whispered(await club.slash(ada, "puzzle", game="lashtan"))):
        assert "You saw the answer" in shown and "Solved" not in shown
    assert "Lashtan Castle: you saw the answer. Days in a row: 0" in await status(club, ada)


async def test_yesterdays_puzzle_mends_the_streak_after_todays(club, on_day):
    ada = club.members[0]
    await solve(club, ada)
    on_day(DAY + 1)
    await club.slash(ada, "puzzle", game="lashtan")
    left_open = page(club, ada)
    on_day(DAY + 2)
    assert "Days in a row: **1**" in await solve(club, ada)
    puzzle = await club.services.coach.puzzle("lashtan", DAY + 1)
    await tap(club, ada, left_open, puzzle.solution[0][2:])
    assert "solved. Days in a row: 3" in await status(club, ada)


async def test_an_older_puzzle_is_solved_but_does_not_count(club, on_day):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game="lashtan")
    on_day(DAY + 2)
    shown = await answer(club, ada, "lashtan", number=DAY)
    assert "Solved" in shown and "too old to count" in shown
    assert "Share" not in buttons(page(club, ada))


async def test_a_puzzle_solved_in_a_dm_can_be_shared_from_a_channel(club):
    ada = club.members[0]
    [question] = answers(await ada.user.slash("puzzle", game="lashtan"))
    puzzle = await club.services.coach.puzzle("lashtan", DAY)
    await tap(club, ada.user, question, puzzle.solution[0][2:])
    assert "Solved in 1 try" in whispered(await club.slash(ada, "puzzle", game="lashtan"))
    await press(club, ada, "share")
    [shared] = club.public()
    assert "Tries: 1" in shared.content


async def test_starting_over_is_a_try(club):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game="cartagena")
    puzzle = await club.services.coach.puzzle("cartagena", DAY)
    for _ in range(2):
        await tap(club, ada, page(club, ada), puzzle.solution[0][2:])
        await ada.click(page(club, ada), label="Start over")
    assert "Solved in 3 tries" in await answer(club, ada, "cartagena")


async def test_a_clock_that_was_a_year_ahead_does_not_harm_the_streak(club, on_day):
    for day, streak in [(0, 1), (365, 1), (1, 2), (2, 3)]:
        on_day(DAY + day)
        assert f"Days in a row: **{streak}**" in await solve(club, club.members[0])


async def test_it_says_when_the_day_changes(club):
    ada = club.members[0]
    midnight = (DAY + 1 - date(1970, 1, 1).toordinal()) * 24 * 60 * 60
    assert f"<t:{midnight}:R>" in await status(club, ada)
    assert f"<t:{midnight}:R>" in await solve(club, ada)


async def test_a_puzzle_that_is_slow_to_make_shows_a_sign_of_life(club, monkeypatch):
    ada = club.members[0]
    ready = await club.services.coach.puzzle("lashtan", DAY)
    seen_meanwhile = []

    async def slowly(service, game, number):
        await asyncio.sleep(1)
        seen_meanwhile.append(page(club, ada).content)
        return ready

    monkeypatch.setattr(CoachService, "puzzle", slowly)
    await club.slash(ada, "puzzle", game="lashtan")
    await club.wait(2)
    assert "I'm making your puzzle" in seen_meanwhile[0]
    [shown] = club.channel.history(viewer=ada)
    assert "You are A" in shown.content and shown.attachments


@pytest.mark.parametrize("game", ["cartagena", "lashtan"])
async def test_no_button_says_what_its_move_does(club, game):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game=game)
    labels = [*buttons(page(club, ada))]
    assert len(labels) > 4
    if game == "lashtan":
        await ada.click(page(club, ada), label="Arrange")
        labels += buttons(page(club, ada))
    assert not [label for label in labels if re.search(r"→ ?[\db]|\+|capture|draw", label)]


async def test_a_wrong_sowing_is_shown_the_reply_that_beats_it(club):
    ada = club.members[0]
    await club.slash(ada, "puzzle", game="lashtan")
    puzzle = await club.services.coach.puzzle("lashtan", DAY)
    offered = {code.rpartition(":")[2] for code in buttons(page(club, ada)).values()}
    [sowing], (reply, facts) = next(
        (turn, refutation)
        for turn, refutation in puzzle.refutations.items()
        if turn[0] in offered and refutation.reply
    )
    await tap(club, ada, page(club, ada), sowing)
    shown = page(club, ada)
    assert f"Then B:** Ship {reply[-1].split()[2]}" in plain(shown.content)
    assert f"you capture {facts['yours']} good" in shown.content
    assert f"B captures {facts['theirs']}" in shown.content
    assert shown.attachments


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
    assert "Lashtan Castle: solved. Days in a row: 1" in whispered(await club.slash(ada, "puzzle"))


async def test_forgetting_erases_the_streak(club):
    ada = club.members[0]
    await solve(club, ada)
    await club.slash(ada, "forget-me")
    await press(club, ada, "forget")
    assert await club.services.database.read("SELECT * FROM puzzle_progress") == []
