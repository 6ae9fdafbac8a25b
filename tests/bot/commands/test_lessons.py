"""The lessons, taken rightly and wrongly."""

import re

import pytest

from bot.i18n.catalogue import LANGUAGES
from bot.messages import tutorial
from bot.messages.choosing import chosen_by
from bot.messages.trial_turn import SPOKEN
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import offers, tap

SOLUTIONS = {
    "cartagena": ["forward 0 sword", "forward 9 flag", "back 8", "forward 27 flag"],
    "lashtan": [
        "sow A2 ggggg",
        "sow A2 rygrb",
        "sow A1 bbbb",
        "offer B3 40%",
        "accept A3 C 50%",
        "bid 12 1",
    ],
}
HAGGLING = 3
each_game = pytest.mark.parametrize("game", SOLUTIONS)


async def solve(club, page, solution):
    ada = club.members[0]
    if not offers(page, solution):
        page = (await ada.click(page, custom_id=list(buttons(page).values())[-1])).response
    return (await tap(club, ada, page, solution)).response


async def go_to(club, game, number):
    ada = club.members[0]
    [page] = answers(await club.slash(ada, "rules", game=game))
    page = (await club.press(ada, "lesson", page)).response
    for solution in SOLUTIONS[game][:number]:
        page = await solve(club, page, solution)
        page = (await ada.click(page, custom_id=list(buttons(page).values())[-1])).response
    return page


async def haggle(club, page, words):
    ada = club.members[0]
    form = await club.press(ada, SPOKEN, page)
    return await ada.submit_modal(form, {SPOKEN: words})


@each_game
async def test_the_lobby_leads_through_the_lesson_to_a_game_by_tapping_alone(club, game):
    ada = club.members[0]
    say = club.services.words("en")
    await club.slash(ada, f"play {game}")
    [page] = answers(await club.press(ada, "rules"))
    await club.slash(ada, "table leave")
    page = (await club.press(ada, "lesson", page)).response
    lesson = club.services.presenters[game].lesson()
    for exercise, solution in zip(lesson, SOLUTIONS[game], strict=True):
        page = await solve(club, page, solution)
        assert say(f"{exercise.key}.done") in page.content
        page = (await ada.click(page, custom_id=list(buttons(page).values())[-1])).response
    assert (await club.table()).started


@each_game
async def test_each_step_has_one_right_button_and_none_gives_it_away(club, game):
    presenter = club.services.presenters[game]
    say = club.services.words("en")
    for number, solution in enumerate(SOLUTIONS[game]):
        opening = tutorial.opening(presenter, number)
        shown = tutorial.exercise(
            opening._replace(chosen=tutorial.WITH_OPTIONS), number, say, False
        )
        moves = {button.code.rpartition(":")[2]: button for button in shown.controls}
        moves = {code: b for code, b in moves.items() if code != SPOKEN and chosen_by(code) is None}
        pages = {c: tutorial.outcome(opening.spelled([c]), number, say, False) for c in moves}
        assert len(moves) > 1
        assert [code for code, page in pages.items() if "✅" in "".join(page.lines)] == [solution]
        assert not [b for b in moves.values() if re.search(r"→ ?[\db]|\+|capture|draw", b.label)]
        assert [b.style for b in moves.values()].count(moves[solution].style) > 1


async def test_a_poor_move_is_explained_and_can_be_tried_again(club):
    ada = club.members[0]
    result = await tap(club, ada, await go_to(club, "cartagena", 1), "forward 0 key")
    assert "There is a longer jump" in whispered(result)
    assert offers((await ada.click(result.response, label="Try again")).response, "forward 9 flag")


@pytest.mark.parametrize(
    ("game", "number", "wrong", "reply"),
    [
        ("cartagena", 3, "forward 27 key", "34 → boat"),
        ("lashtan", 2, "sow A2 ggg", "B3 blue → A1, **+5** goods"),
    ],
)
async def test_a_wrong_try_is_shown_the_reply_that_beats_it(club, game, number, wrong, reply):
    result = await tap(club, club.members[0], await go_to(club, game, number), wrong)
    assert reply in plain(whispered(result))
    assert "❌" in whispered(result) and result.response.attachments


async def test_after_the_right_defence_no_sowing_captures(club):
    presenter = club.services.presenters["lashtan"]
    game = presenter.game
    state = tutorial.opening(presenter, 2).spelled([SOLUTIONS["lashtan"][2]]).state
    [rival] = game.waiting_for(state)
    replies = game.legal_actions(game.view(state, rival))
    assert {game.apply(state, rival, reply)[1][0].captured for reply in replies} == {""}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_forms_own_example_is_understood(club, language):
    await club.speak(language)
    example = club.services.words(language).plain("practice-your-words.example")
    assert "✅" in whispered(await haggle(club, await go_to(club, "lashtan", HAGGLING), example))


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("too much! I'll give you 45 percent", "You got it for less"),
        ("3 goods", "You got it for less"),
        ("I offer 20%", "not under 30%"),
        ("deal", "less than 60%"),
        ("pass", "less than 60%"),
        ("lovely weather", "I didn't understand"),
    ],
)
async def test_haggling_is_read_as_at_a_table(club, words, answer):
    assert answer in whispered(await haggle(club, await go_to(club, "lashtan", HAGGLING), words))


async def test_a_doubtful_line_brings_guesses_to_tap(club):
    result = await haggle(club, await go_to(club, "lashtan", HAGGLING), "35% or 45%")
    assert "Did you mean" in whispered(result)
    assert "✅" in whispered(await tap(club, club.members[0], result.response, "offer B3 35%"))


@pytest.mark.parametrize("term", ["sow", "capture", "season", "rent", "bid"])
async def test_a_term_is_taught_in_bold_before_it_is_used(club, term):
    say = club.services.words("en")
    keys = [exercise.key for exercise in club.services.presenters["lashtan"].lesson()]
    text = " ".join(say(key + part) for key in keys for part in ("", ".again", ".done")).lower()
    assert text.index(f"**{term}**") + len("**") == text.index(term)
