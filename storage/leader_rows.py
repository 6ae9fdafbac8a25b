"""A server's leaderboards, read a page at a time so that a large club's come as fast."""

from typing import NamedTuple

from storage.database import Database

POINTS = 20  # A rating is shown with this many points for each unit of its score.

# Each gives a score to order by, and a merit. People of equal merit share a place.
_BY_RATING = f"""SELECT person, name, played, won, mu - 3 * sigma AS score,
                 round({POINTS} * (mu - 3 * sigma)) AS merit
                 FROM standings WHERE server = ?1 AND game = ?2 AND against = ?3"""
# Among equal wins, fewer games are better.
_BY_WINS = """SELECT person, name, played, won, won + 0.5 / played AS score,
              won + 0.5 / played AS merit
              FROM months WHERE server = ?1 AND game = ?2 AND month = ?3"""


class Page(NamedTuple):
    skip: int
    limit: int
    reader: int | None


class Leader(NamedTuple):
    place: int
    person: int
    name: str
    played: int
    won: int
    score: float  # The board is ordered by this: the rating's cautious estimate, or the wins.


class Leaders(NamedTuple):
    rows: list[Leader]
    total: int  # The total counts all pages.
    own_place: int | None


async def by_rating(db: Database, server: int, game: str, against: str, page: Page) -> Leaders:
    return await _leaders(db, _BY_RATING, (server, game, against), page)


async def by_wins(db: Database, server: int, game: str, month: str, page: Page) -> Leaders:
    return await _leaders(db, _BY_WINS, (server, game, month), page)


async def months(db: Database, server: int) -> list[str]:
    """The months in which rated games were played."""
    # The query steps from one month to the next in the index, however many people played in each.
    sql = """WITH RECURSIVE found(month) AS (
                 SELECT min(month) FROM months WHERE server = ?1
                 UNION ALL
                 SELECT (SELECT min(month) FROM months WHERE server = ?1 AND month > found.month)
                 FROM found WHERE found.month IS NOT NULL
             )
             SELECT month FROM found WHERE month IS NOT NULL"""
    return [month for (month,) in await db.read(sql, server)]


async def _leaders(db: Database, people: str, which: tuple[int, str, str], page: Page) -> Leaders:
    ladder = f"WITH ladder AS NOT MATERIALIZED ({people})"
    listed = f"{ladder} SELECT * FROM ladder ORDER BY score DESC, person LIMIT ?4 OFFSET ?5"
    # Comparing the scores as well lets SQLite use the index.
    counted = f"""{ladder} SELECT
        (SELECT count(*) FROM ladder),
        (SELECT 1 + count(*) FROM ladder WHERE score > ?5 AND merit > ?6),
        (SELECT (SELECT 1 + count(*) FROM ladder WHERE score > own.score AND merit > own.merit)
         FROM ladder AS own WHERE person = ?4)"""
    rows = await db.read(listed, *which, page.limit, page.skip)
    merits = [row[-1] for row in rows]
    score, top = rows[0][-2:] if rows else (None, None)
    [(total, top_place, own_place)] = await db.read(counted, *which, page.reader, score, top)
    # The page may begin in the middle of a tie, so only its top place needs the pages before.
    places = [top_place if each == top else page.skip + 1 + merits.index(each) for each in merits]
    leaders = [Leader(place, *row[:-1]) for place, row in zip(places, rows, strict=True)]
    return Leaders(leaders, total, own_place)
