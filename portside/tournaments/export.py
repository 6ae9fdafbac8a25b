"""A tournament as CSV: the standings, and every game."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from portside.games.seats import SEATS
from portside.tournaments import bracket, scorecards
from portside.tournaments.standings import EntrantStanding, in_points, standings
from portside.tournaments.tournament import WIN, Fixture, Format, Round, Tournament

STANDINGS = (
    *("place", "name", "points", "opponents_points", "head_to_head"),
    *("wins", "games", "byes", "forfeits", "last_round", "withdrawn", "left_early", "annulled"),
)
GAMES = "round", "table", "leg", "seat", "name", "result", "points", "place", "counted", "through"

Row = dict[str, object]  # A cell that does not apply is left out, and so stays empty.


def standings_csv(tournament: Tournament, names: Sequence[str]) -> bytes:
    rows = (_standing(tournament, row, names[row.entrant]) for row in standings(tournament))
    return _csv(STANDINGS, rows)


def games_csv(tournament: Tournament, names: Sequence[str]) -> bytes:
    """A line for each seat of each finished game, and for each bye."""
    rows: list[Row] = []
    texts = [as_text(name) for name in names]
    annulled = scorecards.annulled(tournament)
    cards = scorecards.scorecards(tournament) if annulled else []
    for number, round_ in enumerate(tournament.rounds, 1):
        for entrant, cells in (*_seats(round_), *_byes(tournament, round_)):
            # In a league, a bye takes the place of a game against someone who has withdrawn.
            rivals = cards[entrant][number - 1].opponents if annulled else ()
            counted = int(annulled.isdisjoint((entrant, *rivals)))
            rows.append({"round": number, "name": texts[entrant], "counted": counted} | cells)
    return _csv(GAMES, rows)


def as_text(name: str) -> str:
    """An apostrophe goes before whatever a spreadsheet might take for a formula, number or date.

    Where the list separator is a semicolon, a cell may begin after one.
    """
    name = " ".join(name.split()).replace(";", ";'")
    plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if plain and name.upper() not in ("TRUE", "FALSE") else f"'{name}"


def _standing(tournament: Tournament, row: EntrantStanding, name: str) -> Row:
    cells: Row = {
        "place": "" if row.annulled else row.place,
        "name": as_text(name),
        "points": in_points(row.points),
        "wins": row.wins,
        "games": row.games,
        "byes": row.byes,
        "forfeits": row.forfeits,
        "last_round": row.reached,
        "withdrawn": int(tournament.entrants[row.entrant].withdrawn),
    }
    if tournament.format != Format.KNOCKOUT:
        cells["head_to_head"] = row.head_to_head
        cells["left_early"] = int(row.left_early)
        cells["annulled"] = int(row.annulled)
    if tournament.format == Format.SWISS:
        cells["opponents_points"] = in_points(row.opponents)
    return cells


def _seats(round_: Round) -> Iterator[tuple[int, Row]]:
    for legs in round_.ties:
        for leg in legs:
            for seat, entrant, place in zip(SEATS, leg.seats, leg.places or (), strict=False):
                cells: Row = {"table": leg.number, "leg": leg.leg, "seat": seat.name}
                cells |= {"result": _result(leg, place), "points": in_points(leg.points[entrant])}
                cells["place"] = place
                if leg is legs[-1] and entrant in round_.through:
                    cells["through"] = bracket.decision(round_, legs)
                yield entrant, cells


def _byes(tournament: Tournament, round_: Round) -> Iterator[tuple[int, Row]]:
    """In a knockout a bye gives the next round, and no points."""
    knockout = tournament.format == Format.KNOCKOUT
    worth: Row = {"through": "bye"} if knockout else {"points": in_points(WIN)}
    return ((entrant, {"result": "bye"} | worth) for entrant in round_.byes)


def _result(fixture: Fixture, place: int | None) -> str:
    if place is None:
        return "forfeit"
    best = min(each for each in fixture.places or () if each is not None)
    if place > best:
        return "loss"
    return "win" if (fixture.places or ()).count(best) == 1 else "draw"


def _csv(heading: Sequence[str], rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, heading)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without a byte order mark, Excel garbles Persian.
