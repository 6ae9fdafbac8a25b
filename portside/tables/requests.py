"""What one person asks of another, and the answers. `request_limits` keeps count of them."""

from enum import StrEnum
from typing import NamedTuple

from portside.tables.players import Person


class Topic(StrEnum):
    PLAY = "play"  # This is an invitation, a challenge, a rematch, or the offer of a seat.
    END = "end"  # This is a proposal to end one game.
    SEAT = "seat"  # This is a proposal to replace a player in one game.
    ROLE = "role"  # This is a new lobby's ping of the server's role.


class Request(NamedTuple):
    asker: int
    asked: Person
    topic: Topic


class Answer(NamedTuple):
    """A person's answer to the latest such request that they had at the table."""

    person: int
    topic: Topic
    yes: bool
    hosts: tuple[int, ...] = ()  # They have joined these people in a lobby.
