"""The largest tournaments, with the worst names, stay inside Discord's limits."""

import pytest

from bot.delivery.payload import Payload
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import length
from bot.messages.tournaments import sign_up, standings
from bot.messages.tournaments.view import TournamentView
from portside.tables.players import Person
from portside.tournaments import entries
from portside.tournaments.tournament import Format
from renderers.png import picture
from tests.portside.tournaments.playing import created, each_round, played

FIRST = 10**18


def crowded(format_, people):
    tournament = created(format_, name="*" * 60)
    for n in range(people):
        entries.join(tournament, Person(FIRST + n, "@" * 32 if n % 2 else "_" * 32))
    return tournament


@pytest.mark.parametrize(
    ("format_", "people"), [("swiss", 255), ("league", 256), ("knockout", 129)]
)
def test_every_message_fits_and_names_stay_text(format_, people):
    tournament = crowded(format_, people)

    def check():
        for say in (Words(language(code)) for code in LANGUAGES):
            view = TournamentView(tournament, say)
            pages = standings.public(view), standings.page(view, -1, FIRST), sign_up.rules(view)
            for message in pages:
                text = Payload(message, say).content
                assert length(text) < 1990  # or it has been cut short
                assert "@@" not in text

    check()
    entries.start(tournament)
    for _ in zip(range(2), each_round(tournament, no_shows=0.3), strict=False):
        check()


def test_the_pages_hold_everyone_once_and_open_at_the_reader():
    tournament = played("swiss", 25)
    view = TournamentView(tournament, Words(language("en")))
    text = "".join("".join(standings.page(view, number, 0).lines) for number in range(3))
    for person in range(1, 26):
        name = view.name(tournament.find(person))
        assert text.count(name) == 1
        assert f"**{name}**" in "".join(standings.page(view, -1, person).lines)


@pytest.mark.parametrize("format_", Format)
def test_the_picture_shows_each_result(format_):
    def drawn():
        message = standings.public(TournamentView(tournament, Words(language("en"))))
        drawing = message.attachment.data
        return picture(drawing.draw, *drawing.subject)

    tournament = played(format_, 10)
    before = drawn()
    assert drawn() == before
    fixture = tournament.rounds[-1].fixtures[0]
    fixture.places = (1, 2) if fixture.places == (1, 1) else (1, 1)
    assert drawn() != before


@pytest.mark.parametrize("format_", ["swiss", "league"])
def test_those_in_different_places_never_show_the_same_result(format_):
    told = ""
    for seed in range(40):
        view = TournamentView(played(format_, 5, seed), Words(language("en")))
        rows = [line for line in standings.public(view).lines if " · " in line]
        places = {row.partition(": ")[2]: row.partition(" · ")[0] for row in rows}
        assert all(row.startswith(places[row.partition(": ")[2]]) for row in rows)
        told += "".join(rows)
    assert ("opponents" if format_ == "swiss" else "head to head +1") in told
    assert format_ == "swiss" or "wins" in told
