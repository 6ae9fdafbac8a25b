"""A tournament as CSV: the standings, and every game."""

import csv
import io
from collections.abc import Iterable, Sequence

from portside.games.seats import SEATS
from portside.tournaments.standings import in_points, standings
from portside.tournaments.tournament import WIN, Format, Tournament

STANDINGS = (
    *("place", "name", "points", "opponents_points", "head_to_head"),
    *("wins", "games", "byes", "forfeits", "last_round", "withdrawn"),
)
GAMES = "round", "table", "leg", "seat", "name", "result", "points"


def standings_csv(tournament: Tournament, names: Sequence[str]) -> bytes:
    rows = (
        (
            *(row.place, as_text(names[row.entrant]), in_points(row.points)),
            *(in_points(row.opponents), row.head_to_head, row.wins, row.games, row.byes),
            *(row.forfeits, row.reached, int(tournament.entrants[row.entrant].withdrawn)),
        )
        for row in standings(tournament)
    )
    return _csv(STANDINGS, rows)


def games_csv(tournament: Tournament, names: Sequence[str]) -> bytes:
    """A line for each seat of each finished game, and for each bye."""
    rows: list[Sequence[object]] = []
    texts = [as_text(name) for name in names]
    bye = in_points(0 if tournament.format == Format.KNOCKOUT else WIN)
    for number, round_ in enumerate(tournament.rounds, 1):
        for fixture in round_.fixtures:
            points = fixture.points
            for seat, n, place in zip(SEATS, fixture.seats, fixture.places or (), strict=False):
                where = number, fixture.number, fixture.leg, seat.name
                rows.append((*where, texts[n], place or "forfeit", in_points(points[n])))
        rows += [(number, "", "", "", texts[n], "bye", bye) for n in round_.byes]
    return _csv(GAMES, rows)


def as_text(name: str) -> str:
    """An apostrophe goes before whatever a spreadsheet might take for a formula, number or date.

    Where the list separator is a semicolon, a cell may begin after one.
    """
    name = " ".join(name.split()).replace(";", ";'")
    plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if plain and name.upper() not in ("TRUE", "FALSE") else f"'{name}"


def _csv(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([heading, *rows])
    return text.getvalue().encode("utf-8-sig")  # Without a byte order mark, Excel garbles Persian.
