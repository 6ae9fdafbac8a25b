"""A tournament as it is stored. Its games name entrants by number, so that one can be forgotten."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import Any

from pydantic import BaseModel, Field

from portside.tables.players import Person
from portside.tables.setup import Pace

ENTRANTS = range(3, 257)
ROUNDS = range(1, 16)  # A Swiss may have this many rounds.
MAX_NAME = 60
WIN = 24  # A point has this many units, so that every share of a table of up to five is whole.

Seating = tuple[int, ...]  # A seating holds entrants' numbers, in seat order.
Places = tuple[int | None, ...]  # Places are by seat, and counted from 1. None is a forfeit.


class Format(StrEnum):
    SWISS = "swiss"
    LEAGUE = "league"
    KNOCKOUT = "knockout"


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"  # The tournament was never started.
    TOO_FEW = "too-few"  # Too few people were there when its time came.


class Obstacle(StrEnum):
    RATE_LIMIT = "rate-limit"
    TOO_MANY_THREADS = "too-many-threads"
    TOO_MANY_TABLES = "too-many-tables"


class Delay(BaseModel):
    """Why the round's next table has not opened."""

    obstacle: Obstacle
    until: int | None = None  # This is a Unix time, where it is known.


class Entrant(BaseModel):
    person: Person | None  # This is None once the person has been forgotten.
    withdrawn: bool = False
    seen_at: float = 0  # They last pressed one of the sign-up's buttons at this Unix time.
    here: bool = False  # They have checked in.


class CheckIn(BaseModel):
    opened_at: float  # This is an uptime.
    until: int  # This is a Unix time.


class Reason(StrEnum):
    REMINDER = "reminder"
    CHECK_IN = "check-in"
    POSTPONED = "postponed"
    TOO_FEW = "too-few"
    TOO_FEW_HERE = "too-few-here"  # Start was pressed, and too few checked in.
    LEFT_OUT = "left-out"  # They did not check in.
    BYE = "bye"
    WALKOVER = "walkover"
    REMOVED = "removed"
    ASKED_TO_CANCEL = "asked-to-cancel"
    CANCELLED = "cancelled"
    CHAMPION = "champion"


class Notice(BaseModel):
    """Something that people are to be told. `concerns` writes it."""

    reason: Reason
    version: int
    people: list[int | None]
    by: int | None = None


class Fixture(BaseModel):
    """One game at one table."""

    number: int  # The number is within the round. The legs of a knockout tie share one.
    leg: int = 1
    seats: Seating
    places: Places | None = None  # The places are None until the game is over.
    channel: int | None = None  # The thread's id is noted before the thread is opened.
    spoilt_channels: int = 0  # This many threads were noted and could not be used.
    lost_channels: int = 0  # This many threads were locked or deleted during its game.
    moving: bool = False  # Its table is waiting for a new thread.
    table: int | None = None
    stalled_at: float | None = None  # The table has been out of reach since then.
    no_show: bool = False  # Its table opened, but it was forfeited before two people had moved.

    @property
    def played(self) -> bool:
        """Whether it is over, and was not forfeited unplayed."""
        if self.places is None:
            return False
        return not (self.no_show or (self.table is None and None in self.places))

    @property
    def needs_opening(self) -> bool:
        return self.table is None or self.moving

    @property
    def key(self) -> tuple[int, int]:
        return self.number, self.leg

    @property
    def points(self) -> dict[int, int]:
        """The share of the table that each entrant beat, with an equal counting half."""
        if self.places is None:
            return {}
        placed = [place for place in self.places if place is not None]
        rivals = len(self.seats) - 1

        def share(place: int) -> int:
            halves = sum(2 if other < place else other == place for other in placed) - 1
            return WIN - WIN * halves // (2 * rivals)

        pairs = zip(self.seats, self.places, strict=True)
        return {entrant: 0 if place is None else share(place) for entrant, place in pairs}


class Round(BaseModel, validate_by_name=True, serialize_by_alias=True):
    fixtures: list[Fixture] = Field(alias="matches")  # Stored tournaments have this name.
    byes: list[int] = []
    through: list[int] = []  # In a knockout, these entrants have won their ties.

    @classmethod
    def of(cls, seatings: list[Seating], byes: list[int]) -> "Round":
        fixtures = [Fixture(number=n, seats=seats) for n, seats in enumerate(seatings, 1)]
        return cls(fixtures=fixtures, byes=byes)

    @property
    def unfinished(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.places is None]

    @property
    def ties(self) -> list[list[Fixture]]:
        legs: dict[int, list[Fixture]] = {}
        for fixture in self.fixtures:
            legs.setdefault(fixture.number, []).append(fixture)
        return list(legs.values())


class Tournament(BaseModel):
    id: int = 0
    server: int = 0
    channel: int = 0
    locale: str = ""
    version: int = 0
    opened_at: float = 0  # This is an uptime.

    name: str
    game_name: str
    options: dict[str, Any]
    format: Format
    table_size: int
    pace: Pace
    organiser: int | None  # This is None once the person has been forgotten.
    seed: str = Field(repr=False)
    length: int | None = None  # The length is in rounds, where that is known.
    stage: Stage = Stage.SIGN_UP
    entrants: list[Entrant] = []
    rounds: list[Round] = []
    delay: Delay | None = None
    delays: int = 0  # how many there have been

    chosen_length: int | None = None  # The organiser asked for this many rounds.
    starts_at: int | None = None  # This is a Unix time.
    weekly: bool = False
    thin_weeks: int = 0  # Just before this one, so many weeks in a row found too few people.
    reminded: bool = False
    check_in: CheckIn | None = None
    postponements: int = 0

    # In these lists of people, None is someone erased while the tournament was unreadable.
    removed: list[int | None] = []
    referees: list[int | None] = []  # They have decided a game, so they cannot enter.
    cancel_votes: list[int] | None = None  # These entrants have agreed, if a vote is open.
    released: bool = False  # It was cancelled, and its running games have become ordinary ones.

    notices: list[Notice] = []
    reposts: int = 0  # This counts the notices below which the sign-up was posted again.

    @property
    def over(self) -> bool:
        return self.stage not in (Stage.SIGN_UP, Stage.PLAYING)

    @property
    def is_round_robin(self) -> bool:
        return self.format == Format.LEAGUE and self.table_size == 2

    @property
    def rounds_opened(self) -> int:
        """The number of rounds all of whose first games have had their tables."""
        opening = any(fixture.table is None and fixture.leg == 1 for fixture in self.current)
        return len(self.rounds) - opening

    @property
    def cut_off(self) -> list[Fixture]:
        """The fixtures that were being played when it was cancelled."""
        if self.stage != Stage.CANCELLED or not self.rounds:
            return []
        return [each for each in self.rounds[-1].unfinished if each.channel or each.table]

    @property
    def remaining(self) -> list[int]:
        """Those who have not withdrawn, and have not been knocked out."""
        numbers = [n for n, entrant in enumerate(self.entrants) if not entrant.withdrawn]
        if self.format != Format.KNOCKOUT or not self.rounds:
            return numbers
        last = self.rounds[-1]
        undecided = {fixture.number for fixture in last.unfinished}
        playing = (
            n for fixture in last.fixtures if fixture.number in undecided for n in fixture.seats
        )
        return sorted({*playing, *last.through, *last.byes}.intersection(numbers))

    @property
    def current(self) -> list[Fixture]:
        """The fixtures that are being played, or are about to be."""
        return self.rounds[-1].unfinished if self.rounds and not self.over else []

    def fixtures(self) -> Iterator[Fixture]:
        return (fixture for round_ in self.rounds for fixture in round_.fixtures)

    def find(self, person: int) -> int | None:
        people = (entrant.person for entrant in self.entrants)
        return next((n for n, other in enumerate(people) if other and other.id == person), None)

    def lots(self, *purpose: object) -> Random:
        """The same draw however often it is asked for, so a restart changes no pairing."""
        return Random(repr((self.seed, len(self.rounds), *purpose)))
