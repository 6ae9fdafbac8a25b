"""Who stands where. Nothing here is stored: it is all counted from the fixtures."""

from collections import Counter
from dataclasses import dataclass, field

from portside.games.seats import places_by
from portside.tournaments import scorecards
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
    left_early: bool = False  # They withdrew with games to play, and are below all who stayed.
    annulled: bool = False  # They left a league so early that their games count for nobody.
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
    return [row.entrant for row in rows if row.place == 1 and row.points and not row.left_early]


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
    cards = scorecards.scorecards(tournament)
    left_early = scorecards.left_early(tournament, cards)
    annulled = scorecards.annulled(tournament, cards)
    for row, card in zip(rows, cards, strict=True):
        row.left_early = row.entrant in left_early
        row.annulled = row.entrant in annulled
        card[:] = [r for r in card if not row.annulled and annulled.isdisjoint(r.opponents)]
        row.points = scorecards.total(card)
        row.wins = sum(result.points == WIN and bool(result.opponents) for result in card)
    if tournament.format == Format.SWISS:
        for row, opponents in zip(rows, scorecards.opponents_points(cards), strict=True):
            row.opponents = opponents
    _count_head_to_head(tournament, rows, cards)
    return [
        (not row.annulled, not row.left_early, row.points, *(getattr(row, n) for n in TIE_BREAKS))
        for row in rows
    ]


def _count_head_to_head(
    tournament: Tournament, rows: list[EntrantStanding], cards: list[scorecards.Scorecard]
) -> None:
    """A forfeit counts here in a league, and not in a Swiss."""
    level = [(row.left_early, row.points, row.opponents) for row in rows]
    scored: Counter[tuple[int, int]] = Counter()
    for one, card in enumerate(cards):
        for result in card:
            if result.played or tournament.format == Format.LEAGUE:
                equals = (other for other in result.opponents if level[other] == level[one])
                scored.update({(one, other): result.points for other in equals})
    for (one, other), mine in scored.items():
        theirs = scored[other, one]
        rows[one].head_to_head += (mine > theirs) - (mine < theirs)


def _by_progress(tournament: Tournament, rows: list[EntrantStanding]) -> list[tuple[int, ...]]:
    """Rank by the round reached. The losers of the final are ranked by their places in it."""
    remaining = set(tournament.remaining)
    final = Counter[int]()
    if tournament.stage == Stage.FINISHED and tournament.rounds:
        ties = tournament.rounds[-1].ties
        final = totals(ties[0]) if len(ties) == 1 else final
    return [(row.entrant in remaining, row.reached, final[row.entrant]) for row in rows]
