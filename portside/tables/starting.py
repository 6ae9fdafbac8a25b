"""When a lobby becomes a game: by itself, or because someone presses Start."""

import secrets
from enum import StrEnum

from portside.games.game import AnyGame
from portside.games.seats import Seat
from portside.tables import clocks, lobby
from portside.tables.players import Guest
from portside.tables.refusals import AlreadySo, TooFewPlayers
from portside.tables.setup import Pace
from portside.tables.table import Ending, RollCall, Table

LONG_AGO = 10 * clocks.MINUTE  # After so long, someone in a lobby may have walked away.


class Trigger(StrEnum):
    """What a lobby is waiting for."""

    FULL = "full"
    ANSWERS = "answers"  # It starts once everyone who was invited has answered.


def trigger(table: Table) -> Trigger:
    """An opener who names a number of players waits for that many, whoever is invited."""
    return Trigger.ANSWERS if lobby.invited(table) and not table.setup.players else Trigger.FULL


def starts_when_time_is_up(table: Table) -> bool:
    """A live game needs its players there and then. Any other can begin while they are out."""
    return table.setup.pace != Pace.LIVE


def follow(before: Table, table: Table, game: AnyGame, by: int | None) -> None:
    """After any change to a lobby, start it or close it if the change calls for that."""
    if table.started or table.ending:
        return
    if by is not None and (seat := table.find(by)) is not None:
        table.update_player(seat, seen_at=table.clock.now)
    answers = {lobby.status(table, guest.person.id) for guest in lobby.invited(before)}
    alone = len(table.people) == 1 and not lobby.invited(table)
    refused_rematch = table.setup.rematch_of is not None and "declined" in answers
    if alone and (table.setup.challenge or refused_rematch):
        table.end(Ending.DESERTED)
        return
    last_answer = answers & {"joined", "declined"} and not lobby.invited(table)
    if last_answer and not alone and trigger(before) == Trigger.ANSWERS:
        call(table)
    begin_if_ready(table, game)


def start(table: Table, game: AnyGame, person: int) -> None:
    lobby.check_seated(table, person)
    if len(table.players) < game.players[0]:
        raise TooFewPlayers(game.players[0])
    if table.roll_call and table.seat_of(person) not in unconfirmed(table):
        raise AlreadySo
    call(table)
    table.update_player(table.seat_of(person), seen_at=table.clock.now)
    begin_if_ready(table, game)


def confirm(table: Table, person: int) -> None:
    """They answer that they are still there."""
    lobby.check_seated(table, person)
    if (seat := table.seat_of(person)) not in unconfirmed(table):
        raise AlreadySo
    table.update_player(seat, seen_at=table.clock.now)


def call(table: Table) -> None:
    """The game is to begin, as soon as everyone is known to be there."""
    if table.roll_call is None:
        table.roll_call = RollCall(version=table.version, since=table.clock.now - LONG_AGO)
        clocks.note_activity(table)


def unconfirmed(table: Table) -> list[Seat]:
    """Those who are asked whether they are still there. Only a live rated game waits for them."""
    roll_call = table.roll_call
    if table.ending or not (roll_call and table.rated and table.setup.pace == Pace.LIVE):
        return []
    return [seat for seat in table.people if table.players[seat].seen_at < roll_call.since]


def begin_if_ready(table: Table, game: AnyGame) -> None:
    """A roll call outlasts whoever caused it, so that coming and going cannot repeat its ping."""
    if table.started:
        return
    if len(table.players) >= lobby.seats(table, game):
        call(table)
    if table.roll_call is None or unconfirmed(table):
        return
    table.roll_call = None
    if len(table.players) not in game.players:
        return
    if not table.setup.seats_in_order:
        table.players = tuple(secrets.SystemRandom().sample(table.players, len(table.players)))
    lobby.begin(table, game)


def time_is_up(table: Table) -> None:
    """Whoever has not answered a roll call gives up their seat, and may join again."""
    if table.roll_call:
        for person in [table.people[seat] for seat in unconfirmed(table)]:
            lobby.leave(table, person.id)
            lobby.note_guest(table, Guest(person=person, status="joined", version=table.version))
    elif len(table.people) > 1 and starts_when_time_is_up(table):
        call(table)
    else:
        table.end(Ending.EXPIRED)
