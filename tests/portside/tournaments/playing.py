"""Whole tournaments with results drawn by lot, and no tables."""

from random import Random

from portside.games.seats import places_by
from portside.registry import GAMES
from portside.tables.players import Person
from portside.tables.setup import Pace
from portside.tournaments import entries, rounds
from portside.tournaments.tournament import Format


def created(format_="swiss", people=0, seed=0, **choices):
    choices = {"pace": Pace.LIVE} | choices
    game = GAMES["cartagena"]
    options = game.options().model_dump()
    tournament = entries.create(game, options, Format(format_), 1, str(seed), **choices)
    for n in range(1, people + 1):
        entries.join(tournament, Person(n, f"Player {n}"))
    return tournament


def started(*arguments, **choices):
    tournament = created(*arguments, **choices)
    entries.start(tournament)
    return tournament


def pair(tournament):
    rounds.begin(tournament, rounds.next_round(tournament))
    return None if tournament.over else tournament.rounds[-1]


def finish_round(tournament, lots, no_shows=0.0):
    while unfinished := tournament.rounds[-1].unfinished:
        for fixture in unfinished:
            places = places_by([(lots.randrange(8),) for _ in fixture.seats])
            fixture.places = tuple(None if lots.random() < no_shows else p for p in places)
            for entrant, place in zip(fixture.seats, fixture.places, strict=True):
                tournament.entrants[entrant].withdrawn |= place is None
        rounds.settle(tournament)


def each_round(tournament, no_shows=0.0):
    """Yields each round as it is paired, with those who were there to be paired."""
    lots = Random(tournament.seed)
    while True:
        remaining = tournament.remaining
        if not (round_ := pair(tournament)):
            return
        yield round_, remaining
        finish_round(tournament, lots, no_shows)


def played(*arguments, no_shows=0.0, **choices):
    tournament = started(*arguments, **choices)
    for _ in each_round(tournament, no_shows):
        pass
    return tournament
