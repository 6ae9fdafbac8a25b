"""Rated games with chosen places and mishaps, counted by the real store."""

from dataclasses import dataclass, replace
from itertools import count

from portside.games.seats import SEATS
from portside.registry import GAMES
from portside.tables import lobby, seating, voiding
from portside.tables.players import MISSES_UNTIL_AWAY, Person
from portside.tables.ratings import Skill
from portside.tables.setup import Pace, Setup
from portside.tables.standings import RATED
from portside.tables.table import Ending
from storage import standing_rows
from storage.standing_rows import Standing
from tests.portside.tables.engine import SERVER

MODERATOR = Person(999, "Mo")
STAYED = "stayed"
MISHAPS = "resigned", "never moved", "no-show", "away", "stalled", "handed over", "came back"

_channels = count(1)


@dataclass
class Decided:
    """The rules of a game whose places are known."""

    rules: object
    decided: tuple

    def places(self, state):
        return self.decided

    def __getattr__(self, name):
        return getattr(self.rules, name)


def substitute_for(person):
    return Person(person.id + 100, f"{person.name}'s friend")


async def finish(engine, people, places, conduct=None):
    """`places` are the board's, by seat. `conduct` is "stayed" or a mishap, for each seat."""
    rules = GAMES["cartagena"]
    conduct = conduct or [STAYED] * len(people)

    def seat_players(table):
        for person in people:
            lobby.join(table, rules, person)
        lobby.begin(table, rules, seed="test")

    def play(table):
        table.started_match = replace(table.match, game=Decided(rules, tuple(places)))
        for seat, how in zip(SEATS, conduct, strict=False):
            table.update_player(seat, own_turns=0 if how in ("never moved", "no-show") else 5)
        for seat, how in zip(SEATS, conduct, strict=False):
            if not table.ending:
                _behave(table, seat, people[seat], how)
        if not table.ending:
            table.end(Ending.PLAYED if table.present else Ending.DESERTED)

    setup = Setup(game="cartagena", options=rules.options().model_dump(), pace=Pace.DAILY)
    table = await engine.tables.open(setup, SERVER, next(_channels), seat_players)
    return await engine.tables.change(table.id, play)


def _behave(table, seat, person, how):
    if how in ("resigned", "never moved"):
        seating.leave(table, person.id)
    elif how in ("no-show", "away"):
        table.update_player(seat, misses=MISSES_UNTIL_AWAY, missed_turns=MISSES_UNTIL_AWAY)
    elif how == "stalled":
        table.update_player(seat, missed_turns=6)
    elif how in ("handed over", "came back"):
        _hand_over(table, seat, person, substitute_for(person))
        if how == "came back":
            _hand_over(table, seat, substitute_for(person), person)


def _hand_over(table, seat, holder, newcomer):
    seating.propose(table, holder.id, False, seat, newcomer)
    seating.agree(table, newcomer.id, table.seat_proposal.id)


async def void(engine, table):
    return await engine.tables.change(table.id, lambda t: voiding.void(t, MODERATOR, [], 0))


async def give_skill(engine, person, skill):
    row = Standing(SERVER, person.id, "cartagena", RATED, person.name, 1, 0, *skill)
    await engine.database.commit(standing_rows.add([row], first=(0, 0)))


async def skill_of(engine, person):
    rows = await engine.standings.of_person(SERVER, person.id)
    return next((Skill(row.mu, row.sigma) for row in rows if row.against == RATED), Skill())


async def counts(engine):
    """Every total but the ratings."""
    read = engine.database.read
    return (
        await read("SELECT person, game, against, played, won FROM standings"),
        await read("SELECT * FROM head_to_heads"),
        await read("SELECT * FROM months"),
    )
