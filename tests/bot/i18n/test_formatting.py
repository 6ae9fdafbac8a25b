"""Emoji, right-to-left lines, and values too large for a sentence."""

import pytest
from markdown_it import MarkdownIt

from bot.games.lashtan.event_text import tell
from bot.games.lashtan.tutorial import staged
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import FIRST_STRONG, LTR, POP, RTL, length, size
from portside.games.cartagena.refusals import NoPirateThere
from portside.games.lashtan.events import Skipped, Sowed
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.ships import Ship
from portside.games.refusals import NotYourTurn
from portside.games.seats import Seat
from tests.bot.i18n.catalogues import patterns, wordings

PERSIAN = Words(language("fa"))


def test_an_emoji_stands_beside_a_name_only_where_it_can_be_shown():
    say = Words(language("en"), emoji={"pirate_a": 7}).naming(["Ada", "Bo"], "pirate")
    ada, bo = (f"**{FIRST_STRONG}{name}{POP}**" for name in say.names)
    assert say.listing([Seat.A, Seat.B]) == f"<:pirate_a:7> {ada}, {bo} (B)"
    assert say.without_emoji.listing([Seat.A]) == f"{ada} (A)"
    assert say.plain.listing([Seat.A]) == "Ada (A)"
    assert say.plain.icon("pirate_a", "a pirate") == "a pirate"


def test_no_persian_line_shows_its_markup():
    markdown = MarkdownIt()
    for key in patterns("fa"):
        for line in "\n".join(wordings("fa", key)).splitlines():
            assert "**" not in markdown.renderInline(PERSIAN.directed(line)), key


def test_each_mention_and_timestamp_in_a_persian_line_has_a_direction_of_its_own():
    line = f"-# {PERSIAN.latin('<@1>')} و <@2> تا <t:3:R>"
    expected = f"-# {RTL}{LTR}<@1>{POP} و {LTR}<@2>{POP} تا {FIRST_STRONG}<t:3:R>{POP}{POP}"
    assert PERSIAN.directed(line) == expected


@pytest.mark.parametrize("line", ["سلام", "**سلام!**", "-# **<@1>** <t:3:R> <#2>"])
def test_a_lines_size_allows_for_its_marks(line):
    assert size([line, line]) == 2 * length(PERSIAN.directed(line) + "\n")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_huge_number_or_name_still_makes_a_sentence(code):
    say = Words(language(code), names=("x" * 3000,))
    assert "9" * 26 in say("refused-nowhere-back", space=int("9" * 26))
    assert "x" * 100 in say.refusal(NotYourTurn((Seat.A,)))


def test_the_seasons_account_names_each_ship_its_rate_and_its_takings():
    leases = {"B2": {"tenant": "A", "rent": "3"}, "B3": {"tenant": "A", "rent": "40%"}}
    _, settled = settle(staged(["ryg", "b", "y", "gb", "r", "rryggbb"], 2, leases=leases))
    lines = [line.text for line in tell([settled], Words(language("en")).plain)]
    assert lines[2:4] == [
        "A rented B2 for 3 goods, and it collected 1 good. B gets 3 goods in rent.",
        "A rented B3 for 40%, and it collected 7 goods. B gets 2 goods in rent.",
    ]
    assert "+8 from rented ships" in lines[4] and "−5 rent paid" in lines[4]


def test_a_player_who_is_skipped_twice_running_is_named_once():
    sowing = Sowed(Ship.A1, "ryg", (Ship.A2,), "")
    events = [sowing, Skipped(Seat.B), sowing, Skipped(Seat.B), sowing._replace(ship=Ship.B1)]
    lines = tell([*events, Skipped(Seat.B)], Words(language("en")))
    assert ["no ship" in line.text for line in lines] == [False, True, False, False, True]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_refusal_calls_the_boat_by_its_name(code):
    say = Words(language(code))
    for refusal in (NoPirateThere.on(37, [0]), NoPirateThere.on(7, [0, 37])):
        assert say("cartagena-boat").casefold() in say.refusal(refusal).casefold()
        assert "37" not in say.refusal(refusal)


def test_a_list_in_a_sentence_ends_with_and_or_or():
    say = Words(language("en"))
    assert say("board-awaited", people=["Ada"]) == "Waiting for Ada."
    assert say("board-awaited", people=["Ada", "Bo"]) == "Waiting for Ada and Bo."
    assert "A1, A2 or A3?" in say("refused-name-the-ship", ships=(Ship.A1, Ship.A2, Ship.A3))
