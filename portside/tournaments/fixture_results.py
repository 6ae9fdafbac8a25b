"""What passes between a fixture and its table: who sits down, when it is over, and the score."""

from dataclasses import replace

from portside.games.game import AnyGame
from portside.tables import clocks, ending, lobby, results, seating
from portside.tables.players import MISSES_UNTIL_AWAY
from portside.tables.setup import Setup
from portside.tables.table import Ending, Table
from portside.tournaments.tournament import Fixture, Tournament


def setup(tournament: Tournament) -> Setup:
    return Setup(
        game=tournament.game_name,
        options=tournament.options,
        pace=tournament.pace,
        locale=tournament.locale,
        parent=tournament.channel,
        tournament=tournament.id,
    )


def seat_players(table: Table, game: AnyGame, tournament: Tournament, fixture: Fixture) -> None:
    for person in filter(None, (tournament.entrants[n].person for n in fixture.seats)):
        lobby.join(table, game, person)
    lobby.begin(table, game)


def verdict(table: Table) -> Ending | None:
    """The ending of a game that absence has decided.

    The last person present wins only once they have shown that they are there themselves.
    """
    if table.ending:
        return None
    if not table.present:
        return Ending.DESERTED
    seat = ending.claimant(table)
    if seat is None or table.players[seat].misses or not table.players[seat].own_turns:
        return None
    return Ending.CLAIMED


def rule(table: Table, withdrawn: list[int]) -> None:
    """The withdrawn leave, and the game ends if that or anyone's absence has decided it."""
    for person in withdrawn:
        if not table.ending and table.find(person) is not None:
            seating.leave(table, person)
    if how := verdict(table):
        table.end(how)


def patience(tournament: Tournament) -> float:
    """A table may stay out of reach for as long as a person may stay silent."""
    return MISSES_UNTIL_AWAY * clocks.TURN[tournament.pace]


def call_off(table: Table) -> None:
    if not table.ending:
        table.end(Ending.CALLED_OFF)


def release(table: Table) -> None:
    """The game goes on as an ordinary one."""
    if not table.ending:
        table.setup = replace(table.setup, tournament=None)


def record(tournament: Tournament, fixture: Fixture, table: Table | None) -> None:
    """With no result, those who stayed share the game. Whoever was away is withdrawn."""
    if table is None:
        fixture.places = (1,) * len(fixture.seats)
        return
    places = results.places(table)
    decided = table.ending and table.ending.has_result
    fixture.places = tuple(
        None if player.away or player.level else place if decided else 1
        for player, place in zip(table.players, places, strict=True)
    )
    everyone = [*table.players, *(past.player for past in table.past_holders)]
    movers = sum(player.level is None and player.own_turns > 0 for player in everyone)
    fixture.no_show = None in fixture.places and movers < 2
    for entrant, player in zip(fixture.seats, table.players, strict=True):
        tournament.entrants[entrant].withdrawn |= player.away
