"""Each person's totals and rating, as people look them up. `counting` keeps them."""

from portside.tables.ratings import Skill
from storage import leader_rows, standing_rows
from storage.database import Database
from storage.leader_rows import Leaders as Leaders
from storage.leader_rows import Page as Page
from storage.standing_rows import Standing

RATED = "rated"
CASUAL = "friendly"  # These are unrated games with no computers.


def rating(standing: Standing) -> int:
    return Skill(standing.mu, standing.sigma).rating


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_person(self, server: int, person: int) -> list[Standing]:
        return await standing_rows.of_person(self._database, server, person)

    async def leaders(self, server: int, game: str, page: Page) -> Leaders:
        return await leader_rows.by_rating(self._database, server, game, RATED, page)
