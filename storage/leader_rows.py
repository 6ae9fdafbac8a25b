"""A server's leaderboards, read a page at a time so that a large club's come as fast."""

from typing import NamedTuple

from storage.database import Database

_BY_RATING = """SELECT person, name, played, won, mu - 3 * sigma AS score FROM standings
                WHERE server = ?1 AND game = ?2 AND against = ?3"""
_BY_WINS = """SELECT person, name, played, won, won + 0.5 / played AS score FROM months
              WHERE server = ?1 AND game = ?2 AND month = ?3"""  # Fewer games break a tie.


class Page(NamedTuple):
    skip: int
    limit: int
    reader: int | None


class Leader(NamedTuple):
    person: int
    name: str
    played: int
    won: int
    score: float  # what the board is ordered by: the rating's cautious estimate, or the wins


class Leaders(NamedTuple):
    rows: list[Leader]
    total: int  # on all pages
    own_place: int | None


async def by_rating(db: Database, server: int, game: str, against: str, page: Page) -> Leaders:
    return await _leaders(db, _BY_RATING, (server, game, against), page)


async def by_wins(db: Database, server: int, game: str, month: str, page: Page) -> Leaders:
    return await _leaders(db, _BY_WINS, (server, game, month), page)


async def _leaders(db: Database, people: str, which: tuple[int, str, str], page: Page) -> Leaders:
    ladder = f"WITH ladder AS NOT MATERIALIZED ({people})"
    listed = f"{ladder} SELECT * FROM ladder ORDER BY score DESC, person LIMIT ?4 OFFSET ?5"
    counted = f"""{ladder} SELECT (SELECT count(*) FROM ladder), (
        SELECT (SELECT count(*) FROM ladder WHERE score > own.score)
             + (SELECT count(*) FROM ladder WHERE score = own.score AND person <= own.person)
        FROM ladder AS own WHERE person = ?4)"""
    rows = await db.read(listed, *which, page.limit, page.skip)
    [(total, own_place)] = await db.read(counted, *which, page.reader)
    return Leaders([Leader(*row) for row in rows], total, own_place)
