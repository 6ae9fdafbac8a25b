"""Who stands where. Nothing here is stored: it is all counted from the fixtures."""

from collections import Counter
from dataclasses import dataclass, field

from portside.games.seats import places_by
from portside.tournaments.pairing.knockout import totals
from portside.tournaments.tournament import WIN, Format, Stage, Tournament

TIE_BREAKS = "opponents", "head_to_head", "wins"  # These fields break ties, the weightiest first.


@dataclass
class EntrantStanding:
    entrant: int
    place: int = 0
    points: int = 0
    opponents: int = 0  # In a Swiss, this is the opponents' points.
    head_to_head: int = 0  # Only games against those who are otherwise level count.
    wins: int = 0
    games: int = 0
    byes: int = 0
    forfeits: int = 0
    reached: int = 0  # This is the last round in which they took part.
    # The form gives each round's points, with None for a bye.
    form: dict[int, list[int | None]] = field(default_factory=dict)


def standings(tournament: Tournament) -> list[EntrantStanding]:
    """The standings from the top. Equals share a place."""
    rows = _counted(tournament)
    knockout = tournament.format == Format.KNOCKOUT
    merits = _by_progress(tournament, rows) if knockout else _by_points(tournament, rows)
    for row, place in zip(rows, places_by(merits), strict=True):
        row.place = place
    return sorted(rows, key=lambda row: row.place)


def champions(tournament: Tournament, rows: list[EntrantStanding]) -> list[int]:
    if tournament.stage != Stage.FINISHED:
        return []
    if tournament.format == Format.KNOCKOUT:
        return tournament.remaining
    return [row.entrant for row in rows if row.place == 1 and row.points]


def in_points(units: int) -> str:
    return f"{round(units / WIN, 2):g}"


def _counted(tournament: Tournament) -> list[EntrantStanding]:
    rows = [EntrantStanding(entrant) for entrant in range(len(tournament.entrants))]
    for number, round_ in enumerate(tournament.rounds, 1):
        for row in (rows[entrant] for entrant in round_.byes):
            row.byes += 1
            row.reached = number
            row.form[number] = [None]
            row.points += 0 if tournament.format == Format.KNOCKOUT else WIN
        for fixture in round_.fixtures:
            points = fixture.points
            for entrant in fixture.seats:
                rows[entrant].reached = number
            for entrant, place in zip(fixture.seats, fixture.places or (), strict=False):
                row = rows[entrant]
                row.points += points[entrant]
                row.games += 1
                row.wins += points[entrant] == WIN
                row.forfeits += place is None
                row.form.setdefault(number, []).append(points[entrant])
    return rows


def _by_points(tournament: Tournament, rows: list[EntrantStanding]) -> list[tuple[int, ...]]:
    results = [points for fixture in tournament.fixtures() if (points := fixture.points)]
    if tournament.format == Format.SWISS:
        twelfths: Counter[int] = Counter()  # Twelfths keep the mean of up to four opponents exact.
        for points in results:
            whole = sum(rows[n].points for n in points)
            for n in points:
                twelfths[n] += 12 * (whole - rows[n].points) // (len(points) - 1)
        for row in rows:
            row.opponents = round(twelfths[row.entrant] / 12)
    level = [(row.points, row.opponents) for row in rows]
    for points in results:
        for one, mine in points.items():
            equals = (theirs for other, theirs in points.items() if level[other] == level[one])
            rows[one].head_to_head += sum((mine > theirs) - (mine < theirs) for theirs in equals)
    return [(row.points, *(getattr(row, name) for name in TIE_BREAKS)) for row in rows]


def _by_progress(tournament: Tournament, rows: list[EntrantStanding]) -> list[tuple[int, ...]]:
    """Rank by the round reached. The losers of the final are ranked by their places in it."""
    remaining = set(tournament.remaining)
    final = Counter[int]()
    if tournament.stage == Stage.FINISHED and tournament.rounds:
        ties = tournament.rounds[-1].ties
        final = totals(ties[0]) if len(ties) == 1 else final
    return [(row.entrant in remaining, row.reached, final[row.entrant]) for row in rows]
