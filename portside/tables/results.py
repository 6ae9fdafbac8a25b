"""Placings and ratings. A result is counted in the transaction that ends its game, so only once."""

from openskill.models import PlackettLuce

from portside.games.seats import places_by
from portside.tables.players import Person
from portside.tables.table import Ending, Table
from storage import standing_rows
from storage.database import Database, Writes
from storage.standing_rows import Standing

RATED = "rated"
FRIENDLY = "friendly"  # among people, but with a hint or too few left to rate

_MODEL = PlackettLuce()


def places(table: Table) -> tuple[int, ...]:
    """For each seat. Whoever claims the win comes first, however the board stands."""
    standing = table.game.places(table.state)
    if table.ending != Ending.CLAIMED:
        return standing
    return places_by([(seat in table.people, -standing[seat]) for seat in table.seats])


def rating(standing: Standing) -> int:
    """1000 for a newcomer. It is cautious, so it tends to rise as games are played."""
    return round(1000 + 20 * (standing.mu - 3 * standing.sigma))


async def count(db: Database, table: Table) -> Writes:
    placed = _placed(table)
    against = _against(table, len(placed))
    standings = [await _standing(db, table, person, against) for person in placed]
    if against == RATED:
        teams = [[_MODEL.rating(row.mu, row.sigma)] for row in standings]
        rated = _MODEL.rate(teams, ranks=list(placed.values()))
        standings = [
            row._replace(mu=new.mu, sigma=new.sigma)
            for row, [new] in zip(standings, rated, strict=True)
        ]
    return standing_rows.save(
        [
            row._replace(name=person.name, played=row.played + 1, won=row.won + (place == 1))
            for row, (person, place) in zip(standings, placed.items(), strict=True)
        ],
    )


def _placed(table: Table) -> dict[Person, int]:
    """Leaving counts as last place, even in a game that is then not played out."""
    last = len(table.players) + 1
    placed = {former.person: last for former in table.formers if former.resigned}
    if table.ending in (Ending.PLAYED, Ending.CLAIMED):
        placed |= {person: places(table)[seat] for seat, person in table.people.items()}
    return placed


def _against(table: Table, people: int) -> str:
    if table.computers_at_start:
        return table.level
    finished = table.ending in (Ending.PLAYED, Ending.CLAIMED)
    return RATED if finished and people > 1 and not table.hinted else FRIENDLY


async def _standing(db: Database, table: Table, person: Person, against: str) -> Standing:
    for row in await standing_rows.of_person(db, table.server, person.id):
        if (row.game, row.against) == (table.game_name, against):
            return row
    key = table.server, person.id, table.game_name, against
    return Standing(*key, person.name, played=0, won=0, mu=_MODEL.mu, sigma=_MODEL.sigma)
