"""The illustrated rules and the lessons."""

import pytest

from bot.i18n.catalogue import LANGUAGES
from bot.i18n.text import size
from bot.messages.rule_pages import pages
from bot.messages.tutorial import rules_page
from tests.bot.club import answers, buttons, plain, whispered
from tests.bot.playing import offers, tap

SOLUTIONS = {
    "cartagena": ["forward 0 hat", "forward 9 flag", "back 8", "forward 27 bottle"],
    "lashtan": [
        "sow A1 rygbrygb",
        "sow A2 rygrb",
        ("offer", {"rent": "40%"}),
        "accept A3 C 50%",
        ("bid", {"amount": "20", "seasons": ["2"]}),
    ],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", SOLUTIONS)
async def test_the_rules_pages_hold_every_line_and_a_picture_for_each_rule(club, game, language):
    await club.speak(language)
    ada, say, seen = club.members[0], club.services.words(language), ""
    [page] = answers(await club.slash(ada, "rules", game=game))
    presenter = club.services.presenters[game]
    for number in range(len(pages(presenter, say))):
        if number:
            page = (await ada.click(page, custom_id=buttons(page)[say("button-next")])).response
        assert page.ephemeral
        assert page.attachments or all("⚖️" in line for line in page.content.splitlines()[1:])
        seen += plain(page.content)
    for example in presenter.rules():
        lines = plain(say(example.key)).splitlines()
        assert all(line in seen for line in lines)


@pytest.mark.parametrize("game", SOLUTIONS)
async def test_the_lobby_leads_through_the_lesson_to_a_game(club, game):
    ada, say = club.members[0], club.services.words("en")
    await club.slash(ada, f"play {game}")
    [page] = answers(await club.press(ada, "rules"))
    await club.slash(ada, "table leave")
    page = (await club.press(ada, "lesson", page)).response
    for exercise, solution in zip(
        club.services.presenters[game].lesson(), SOLUTIONS[game], strict=True
    ):
        if isinstance(solution, str):
            page = (await tap(club, ada, page, solution)).response
        else:
            form = await club.press(ada, solution[0], page)
            page = (await ada.submit_modal(form, solution[1])).response
        assert say(f"{exercise.key}.done") in page.content
        last = await ada.click(page, label=list(buttons(page))[-1])
        page = last.response
    assert (await club.table()).started


async def test_a_poor_move_is_explained_and_can_be_tried_again(club):
    ada = club.members[0]
    [page] = answers(await club.slash(ada, "rules", game="cartagena"))
    page = (await club.press(ada, "lesson", page)).response
    page = (await tap(club, ada, page, "forward 0 hat")).response
    page = (await ada.click(page, label="Next")).response
    result = await tap(club, ada, page, "forward 0 key")
    assert "There is a longer leap" in whispered(result)
    assert offers((await ada.click(result.response, label="Try again")).response, "forward 9 flag")


async def test_rules_means_the_game_in_this_channel_or_asks(club):
    assert "Which game" in whispered(await club.slash(club.bystander, "rules"))
    await club.start("lashtan")
    assert "**Lashtan Castle**: the rules" in whispered(await club.slash(club.bystander, "rules"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", SOLUTIONS)
async def test_with_the_text_board_the_rules_give_each_position_in_words(club, game, language):
    presenter, say = club.services.presenters[game], club.services.words(language)
    for number in (n for n, page in enumerate(pages(presenter, say)) if page.example):
        page = rules_page(presenter, number, say, as_text=True)
        alt = rules_page(presenter, number, say, as_text=False).attachment.alt
        assert page.attachment is None and size(page.lines) <= 2000
        assert "\n".join(page.lines).endswith(alt)


async def test_the_page_on_tortuga_shows_its_row(club):
    book = pages(club.services.presenters["cartagena"], club.services.words("en"))
    [row] = [line for page in book for line in page.lines if line.startswith("Next to draw: ")]
    assert row.count(",") == 11
