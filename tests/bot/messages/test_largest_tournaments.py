"""The largest tournaments, with the worst names, stay inside Discord's limits."""

import pytest

from bot.delivery.payload import Payload
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import size as size_of
from bot.messages.message import MAX_TEXT
from bot.messages.tournaments import pairings, sign_up, standings
from bot.messages.tournaments.view import TournamentView
from portside.tables.players import Person
from portside.tournaments import entries
from tests.portside.tournaments.playing import created, each_round, pair, played, started

FIRST = 10**18


def crowded(format_, people, size):
    tournament = created(format_, name="*" * 60, table_size=size)
    tournament.server = FIRST
    for n in range(people):
        entries.join(tournament, Person(FIRST + n, "@" * 32 if n % 2 else "_" * 32))
    return tournament


@pytest.mark.parametrize(
    ("format_", "people", "size"),
    [
        ("swiss", 255, 2),
        ("league", 256, 2),
        ("knockout", 129, 2),
        ("knockout", 256, 5),
        ("knockout", 13, 2),
    ],
)
def test_every_message_fits_and_names_stay_text(format_, people, size):
    tournament = crowded(format_, people, size)

    def check():
        for say in (Words(language(code)) for code in LANGUAGES):
            view = TournamentView(tournament, say)
            pages = [standings.public(view), standings.page(view, -1, FIRST), sign_up.rules(view)]
            pages += [pairings.page(view, n + 1, 0) for n in range(len(tournament.rounds))]
            for message in pages:
                text = Payload(message, say).content
                assert size_of(message.lines) <= MAX_TEXT
                assert "@@" not in text

    check()
    entries.start(tournament)
    for _, (round_, _) in zip(range(4), each_round(tournament, no_shows=0.1), strict=False):
        for fixture in round_.fixtures:
            fixture.table = fixture.channel = FIRST
        check()


def test_the_pages_hold_everyone_once_and_open_at_the_reader():
    tournament = played("swiss", 25)
    view = TournamentView(tournament, Words(language("en")))
    text = "".join("".join(standings.page(view, number, 0).lines) for number in range(4))
    for person in range(1, 26):
        name = view.name(tournament.find(person))
        assert text.count(name) == 1
        assert f"**{name}**" in "".join(standings.page(view, -1, person).lines)


@pytest.mark.parametrize("format_", ["swiss", "knockout"])
def test_the_pages_of_a_round_hold_everyone_once(format_):
    tournament = started(format_, 201)
    pair(tournament)
    view = TournamentView(tournament, Words(language("en")))
    assert "more pairings. Tap **All games**" in "".join(standings.public(view).lines)
    shown = [pairings.page(view, 1, 0)]
    while "Next" in [button.label for button in shown[-1].controls]:
        shown.append(pairings.page(view, 1, len(shown)))
    text = "".join(line for page in shown for line in page.lines)
    assert {text.count(view.name(entrant)) for entrant in range(201)} == {1}


@pytest.mark.parametrize("format_", ["swiss", "league"])
def test_those_in_different_places_never_show_the_same_result(format_):
    told = ""
    for seed in range(40):
        view = TournamentView(played(format_, 5, seed), Words(language("en")))
        rows = [line for line in standings.public(view).lines if "** · " in line]
        places = {row.partition(": ")[2]: row.partition(" · ")[0] for row in rows}
        assert all(row.startswith(places[row.partition(": ")[2]]) for row in rows)
        told += "".join(rows)
    assert ("opponents have" if format_ == "swiss" else "1 game up head to head") in told
    assert format_ == "swiss" or "wins" in told
