"""A challenge is a private table for two, which holds no channel until it is accepted."""

from dataclasses import replace

from portside.games.game import AnyGame
from portside.tables import guests, lobby
from portside.tables.players import Person
from portside.tables.setup import Setup
from portside.tables.table import Table


def setup(chosen: Setup) -> Setup:
    return replace(chosen, private=True, challenge=True, players=2)


def seat_players(table: Table, game: AnyGame, challenger: Person, rival: Person) -> None:
    lobby.join(table, game, challenger)
    guests.invite(table, game, challenger.id, [rival])


def holds_channel(table: Table) -> bool:
    accepted = table.started or any(guest.status == "joined" for guest in table.guests)
    return accepted or not table.setup.challenge
