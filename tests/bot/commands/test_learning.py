"""The illustrated rules."""

import pytest

from bot.i18n.catalogue import LANGUAGES
from bot.i18n.text import size
from bot.messages.rule_pages import pages
from bot.messages.tutorial import rules_page
from tests.bot.club import answers, buttons, plain, whispered

GAMES = ["cartagena", "lashtan"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_the_rules_pages_hold_every_line_and_a_picture_for_each_rule(club, game, language):
    await club.speak(language)
    ada = club.members[0]
    say = club.services.words(language)
    seen = ""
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


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("cartagena", ["1672", "Leo Colovini"]),
        ("lashtan", ["Bandar Kong", "Captain Ebrahim", "Eslami", "Niaparast", "Falahat"]),
    ],
)
async def test_the_rules_tell_the_story_and_give_the_credits(club, game, facts):
    book = pages(club.services.presenters[game], club.services.words("en"))
    told = " ".join(line for page in book for line in page.lines)
    assert [fact for fact in facts if fact not in told] == []


async def test_rules_means_the_game_in_this_channel_or_asks(club):
    assert "Which game" in whispered(await club.slash(club.bystander, "rules"))
    await club.start("lashtan")
    assert "**Lashtan Castle**: the rules" in whispered(await club.slash(club.bystander, "rules"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_with_the_text_board_the_rules_give_each_position_in_words(club, game, language):
    presenter = club.services.presenters[game]
    say = club.services.words(language)
    for number in (n for n, page in enumerate(pages(presenter, say)) if page.example):
        page = rules_page(presenter, number, say, as_text=True)
        alt = rules_page(presenter, number, say, as_text=False).attachment.alt
        assert page.attachment is None and size(page.lines) <= 2000
        assert "\n".join(page.lines).endswith(alt)


async def test_the_page_on_tortuga_shows_its_row(club):
    book = pages(club.services.presenters["cartagena"], club.services.words("en"))
    [row] = [line for page in book for line in page.lines if line.startswith("Next to draw: ")]
    assert row.count(",") == 11
