"""Adding a finished game to everyone's totals, and taking a voided one out again.

Each person's result says all that the game added for them, so the two are exact opposites.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import permutations

from portside.tables import ratings
from portside.tables.players import Person, Player
from portside.tables.ratings import Skill
from portside.tables.results import Placing, placings
from portside.tables.standings import CASUAL, RATED
from portside.tables.table import Table
from storage import result_rows, standing_rows
from storage.database import Database, Writes
from storage.leader_rows import POINTS
from storage.result_rows import HeadToHead, Month, Result
from storage.standing_rows import Standing

UNCOUNTED = ""


async def count(database: Database, table: Table, time: float) -> Writes:
    """The writes for the commit that ends the game. The draft is given the changes of rating."""
    skills = {person: await _skill(database, table, person) for _, person in _people(table)}
    results = []
    shown = {}
    for placing, person in _people(table):
        result = _result(table, placing, person, time)
        if rivals := ratings.rated_against(table, placing):
            old = skills[person]
            against = [(_skill_of(each.player, skills), each.place) for each in rivals]
            new = ratings.after_game(old, placing.place, against)
            shown[placing.player] = old.rating, new.rating
            result = result._replace(
                against=RATED,
                place=min(ratings.rated_place(table, placing), result.players),
                rating_change=new.rating - old.rating,
                mu_change=new.mu - old.mu,
                sigma_change=new.sigma - old.sigma,
            )
        results.append(result)
    for player, before_and_after in shown.items():
        _note_rating(table, player, before_and_after)
    totals = standing_rows.add(_standings(table, results), Skill())
    return totals + archive_entries(table, results)


async def take_back(database: Database, table: Table) -> Writes:
    """The writes for the commit that voids the game. Later games stay as they were rated."""
    results = await result_rows.of_table(database, table.id)
    if results and results[0].against is None:
        results = earlier_results(table, results[0].ended_at)
    return [
        *standing_rows.subtract(_standings(table, results)),
        *result_rows.subtract(_head_to_heads(table, results), _months(table, results)),
        *result_rows.void(table.id),
    ]


def archive_entries(table: Table, results: Sequence[Result]) -> Writes:
    return result_rows.add(results, _head_to_heads(table, results), _months(table, results))


def earlier_results(table: Table, time: float) -> list[Result]:
    """What a game added if it ended under release 2.0.0 or before, which stored less of that.

    Everyone who began a rated game was then rated, and only the change in points was kept.
    """
    starters = ratings.starters(table)
    results = []
    for placing, person in _people(table):
        result = _result(table, placing, person, time)
        if placing.counts and placing in starters and len(starters) > 1:
            result = result._replace(against=RATED)
        if placing.player.rating:
            before, after = placing.player.rating
            change = after - before
            result = result._replace(rating_change=change, mu_change=change / POINTS)
        results.append(result)
    return results


def month_of(time: float) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m}"


def _people(table: Table) -> list[tuple[Placing, Person]]:
    return [(each, person) for each in placings(table) if (person := each.player.person)]


def _names(table: Table) -> dict[int, str]:
    return {person.id: person.name for _, person in _people(table)}


def _result(table: Table, placing: Placing, person: Person, time: float) -> Result:
    """As for a game that is not rated."""
    players = len(table.players)
    return Result(
        person=person.id,
        server=table.server,
        table_id=table.id,
        game=table.setup.game,
        ended_at=time,
        place=min(placing.place, players) if placing.counts else None,
        players=players,
        rating_change=None,
        channel=table.setup.parent or table.channel,
        against=_unrated_standing(table) if placing.counts else UNCOUNTED,
        rank=placing.place if placing.counts else None,
    )


def _unrated_standing(table: Table) -> str:
    if table.assisted or table.setup.start:
        return UNCOUNTED
    return table.setup.level if any(player.level for player in table.first_players) else CASUAL


async def _skill(database: Database, table: Table, person: Person) -> Skill:
    for row in await standing_rows.of_person(database, table.server, person.id):
        if (row.game, row.against) == (table.setup.game, RATED):
            return Skill(row.mu, row.sigma)
    return Skill()


def _skill_of(player: Player, skills: Mapping[Person, Skill]) -> Skill:
    """Someone who has been forgotten is rated against as a newcomer."""
    return skills[player.person] if player.person else Skill()


def _note_rating(table: Table, player: Player, before_and_after: tuple[int, int]) -> None:
    rated = replace(player, rating=before_and_after)
    table.players = tuple(rated if each == player else each for each in table.players)
    table.past_holders = tuple(
        replace(past, player=rated) if past.player == player else past
        for past in table.past_holders
    )


def _standings(table: Table, results: Sequence[Result]) -> list[Standing]:
    """What the game adds to each."""
    names = _names(table)
    return [
        Standing(
            server=each.server,
            person=each.person,
            game=each.game,
            against=each.against,
            name=names.get(each.person, ""),
            played=1,
            won=each.place == 1,
            mu=each.mu_change,
            sigma=each.sigma_change,
        )
        for each in results
        if each.against
    ]


def _head_to_heads(table: Table, results: Sequence[Result]) -> list[HeadToHead]:
    names = _names(table)
    ranks = {each.person: each.rank for each in results if each.rank}
    return [
        HeadToHead(one, table.server, other, names.get(other, ""), a < b, a == b, a > b)
        for (one, a), (other, b) in permutations(ranks.items(), 2)
    ]


def _months(table: Table, results: Sequence[Result]) -> list[Month]:
    names = _names(table)
    return [
        Month(
            server=each.server,
            month=month_of(each.ended_at),
            game=each.game,
            person=each.person,
            name=names.get(each.person, ""),
            played=1,
            won=each.place == 1,
        )
        for each in results
        if each.against == RATED
    ]
