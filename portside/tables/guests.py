"""Inviting people into a lobby, and removing them from it."""

from collections.abc import Sequence
from dataclasses import replace

from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.tables import lobby
from portside.tables.players import Guest, Person
from portside.tables.refusals import AlreadySo, Stale, TableFull
from portside.tables.requests import Answer, Request, Topic
from portside.tables.table import Table


class OpenerOnly(Refusal):
    name: str


class NotForYou(Refusal):
    """Only a guest can decline an invitation."""


class HasDeclined(Refusal):
    name: str


def invite(table: Table, game: AnyGame, host: int, people: Sequence[Person]) -> None:
    """A guest's seat is held until they answer. Only the opener invites to a private lobby."""
    lobby.check_seated(table, host)
    before = table.guests
    for person in people:
        status = lobby.status(table, person.id)
        if status == "declined":
            raise HasDeclined(person.name)
        if table.setup.private or status == "removed":
            _check_opener(table, host)
        if status != "invited" and table.find(person.id) is None:
            if not lobby.free_seats(table, game):
                raise TableFull(lobby.seats(table, game))
            lobby.note_guest(table, Guest(person=person, status="invited", version=table.version))
            table.note(Request(host, person, Topic.PLAY))
    if table.guests == before:
        raise AlreadySo


def decline(table: Table, person: int) -> None:
    """A challenger who declines takes the challenge back."""
    lobby.check_lobby(table)
    if table.setup.challenge and table.find(person) is not None:
        lobby.leave(table, person)
        return
    guest = next((g for g in lobby.invited(table) if g.person.id == person), None)
    if guest is None:
        raise NotForYou if lobby.status(table, person) != "declined" else AlreadySo
    lobby.note_guest(table, replace(guest, status="declined"))
    table.note(Answer(person, Topic.PLAY, yes=False))


def remove(table: Table, opener: int, person: int) -> None:
    """Someone who is removed cannot join again unless they are invited."""
    lobby.check_seated(table, opener)
    _check_opener(table, opener)
    found = [each for each in removable(table) if each.id == person]
    if not found:
        raise Stale
    if table.find(person) is not None:
        lobby.leave(table, person)
    lobby.note_guest(table, Guest(person=found[0], status="removed", version=table.version))


def removable(table: Table) -> list[Person]:
    return [*table.people.values(), *(guest.person for guest in lobby.invited(table))][1:]


def opener(table: Table) -> Person:
    """Whoever opened the lobby or, if they have left, whoever has sat there longest."""
    return next(iter(table.people.values()))


def _check_opener(table: Table, person: int) -> None:
    if opener(table).id != person:
        raise OpenerOnly(opener(table).name)
