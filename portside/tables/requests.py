"""What one person asks of another, and the answers. `request_limits` keeps count of them."""

from enum import StrEnum
from typing import NamedTuple

from portside.tables.players import Person


class Topic(StrEnum):
    PLAY = "play"  # an invitation, a challenge, a rematch, or the offer of a seat
    END = "end"  # a proposal to end one game
    SEAT = "seat"  # a proposal to replace a player in one game


class Request(NamedTuple):
    asker: int
    asked: Person
    topic: Topic


class Answer(NamedTuple):
    """To the latest such request that this person had at the table."""

    person: int
    topic: Topic
    yes: bool
    hosts: tuple[int, ...] = ()  # those whom they have joined in a lobby
