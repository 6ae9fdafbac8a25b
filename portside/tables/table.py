"""A table as it is stored. The modules beside this one change it, and `service` saves it."""

import secrets
from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated, Self, Unpack

from pydantic import Field, InstanceOf

from portside.games.refusals import GameOver
from portside.games.seats import SEATS, Seat
from portside.games.tuples import put
from portside.tables.match import RECENT, Match
from portside.tables.news import NewsItem, Notice, NoticeKind, Undone
from portside.tables.pings import LastActor, Ping
from portside.tables.players import Guest, PastHolder, Person, Player, PlayerChanges
from portside.tables.proposals import EndProposal, SeatProposal
from portside.tables.refusals import NotSeated, NotStarted
from portside.tables.requests import Answer, Request
from portside.tables.setup import Setup


class Ending(Enum):
    PLAYED = "played"
    RESIGNED = "resigned"  # The last person but one resigned, or the last among computers.
    CLAIMED = "claimed"  # The last person present took the win.
    FORFEITED = "forfeited"  # Someone kept the others waiting too long.
    AGREED = "agreed"
    MODERATOR = "moderator"
    DESERTED = "deserted"
    EXPIRED = "expired"
    CALLED_OFF = "called-off"  # A tournament ended it, since it was long out of reach.
    GONE = "gone"  # Its channel was deleted.

    @property
    def has_result(self) -> bool:
        return self in (Ending.PLAYED, Ending.RESIGNED, Ending.CLAIMED, Ending.FORFEITED)


@dataclass(frozen=True, kw_only=True)
class Clock:
    """A table's own time, which is the bot's uptime less the time that it spent suspended."""

    now: float = 0  # This was the time at the last change.
    active_at: float = 0  # This is when the lobby opened, or a person last acted in the game.
    behind: float = 0
    suspended: bool = False

    def at(self, uptime: float) -> Self:
        if self.suspended:
            return replace(self, behind=uptime - self.now)
        return replace(self, now=max(self.now, uptime - self.behind))


@dataclass(frozen=True, kw_only=True)
class RollCall:
    """A lobby's game is to begin, once the people in it are known to be there."""

    version: int
    since: float  # Whoever has done nothing here since this time is asked.


@dataclass(frozen=True, kw_only=True)
class AuctionLimits:
    name: str
    ends: float | None
    length: float = 0  # It lasts this long after a holiday. With 0, no holiday prolongs it.
    actions: int = 0


@dataclass(frozen=True, kw_only=True)
class Voiding:
    by: Person | None  # The moderator is kept until they ask to be forgotten.
    version: int  # The game was voided at this version of the table.
    ended_at: float  # The game ended at this Unix time, which tells its players which game it was.


@dataclass(kw_only=True)
class Table:
    """Every field holds a value that is replaced and never altered, so a draft is a plain copy."""

    setup: Setup
    server: int
    channel: int
    id: int = 0
    version: int = 0  # The version counts the changes that players should see.

    players: tuple[Player, ...] = ()
    guests: tuple[Guest, ...] = ()  # Guests are kept until the game starts.
    roll_call: RollCall | None = None
    past_holders: tuple[PastHolder, ...] = ()
    end_proposal: EndProposal | None = None
    seat_proposal: SeatProposal | None = None
    ending: Ending | None = None
    assisted: bool = False  # A slip was taken back with hindsight, so the result does not count.
    voided: Voiding | None = None

    started_match: Annotated[InstanceOf[Match] | None, Field(exclude=True)] = None
    # This names the present move or auction, for the controls that are drawn for it.
    decision: int = 0
    news: tuple[NewsItem, ...] = ()
    board_version: int = 0  # This version last called for a new board.
    clock: Clock = Clock()
    auction: AuctionLimits | None = None  # This is the latest auction, which may be over.
    computers_wait_for: tuple[Seat, ...] = ()  # They do no more until these people have acted.
    pings: tuple[Ping, ...] = ()
    last_actor: LastActor | None = None
    # These are the present change's alone. Saving it admits them, and stores them elsewhere.
    requests: Annotated[tuple[Request | Answer, ...], Field(exclude=True)] = ()

    @property
    def started(self) -> bool:
        return self.started_match is not None

    @property
    def match(self) -> Match:
        if self.started_match is None:
            raise NotStarted
        return self.started_match

    @property
    def played(self) -> int:
        return self.match.played if self.started else 0

    @property
    def stamp(self) -> tuple[int, int]:
        """The stamp changes with every action, whereas `decision` lasts through an auction."""
        return self.decision, self.played

    @property
    def in_auction(self) -> bool:
        return self.started and self.match.auction is not None

    @property
    def phase_ends(self) -> float | None:
        """A limit on the whole phase, beside each player's own clock. Holidays put it off."""
        limits = self.auction
        if limits is None or limits.ends is None or not self.in_auction:
            return None
        returns = (each.holiday.until - self.clock.behind for each in self.players if each.holiday)
        return max([limits.ends, *(back + limits.length for back in returns if limits.length)])

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: len(self.players)]

    @property
    def people(self) -> dict[Seat, Person]:
        return {SEATS[i]: player.person for i, player in enumerate(self.players) if player.person}

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if self.players[seat].present]

    @property
    def first_players(self) -> list[Player]:
        """Those who sat down in the lobby."""
        return [self.holder_at(seat, version=0) for seat in self.seats]

    @property
    def rated(self) -> bool:
        return self.setup.rated and not any(player.level for player in self.first_players)

    @property
    def solo(self) -> bool:
        """Whether one person has had the table to themselves, with computers."""
        everyone = [*self.players, *(past.player for past in self.past_holders)]
        return sum(player.level is None for player in everyone) == 1

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        return self.match.waiting_for if self.started and not self.ending else ()

    @property
    def awaited_people(self) -> list[Seat]:
        players = self.players
        return [s for s in self.waiting_for if players[s].present and not players[s].late]

    @property
    def awaited_computers(self) -> list[Seat]:
        """Seats that a computer is to act for. There are none while no person is present."""
        players = self.players
        seats = [s for s in self.waiting_for if players[s].late or not players[s].present]
        return seats if seats and self.present else []

    @property
    def computers_to_act(self) -> bool:
        held = self.computers_wait_for
        return bool(self.awaited_computers) and not (held and held == tuple(self.awaited_people))

    def find(self, person: int) -> Seat | None:
        return next((seat for seat, holder in self.people.items() if holder.id == person), None)

    def seat_of(self, person: int) -> Seat:
        if (seat := self.find(person)) is None:
            raise NotSeated
        return seat

    def past_seats(self, person: int) -> list[PastHolder]:
        return [p for p in self.past_holders if p.player.person and p.player.person.id == person]

    def has_sat(self, person: int) -> bool:
        return self.find(person) is not None or bool(self.past_seats(person))

    def holder_at(self, seat: Seat, version: int) -> Player:
        earlier = (p.player for p in self.past_holders if p.seat == seat and version < p.version)
        return next(earlier, self.players[seat])

    def check_open(self) -> None:
        if self.ending:
            raise GameOver

    def check_playing(self) -> None:
        self.check_open()
        if not self.started:
            raise NotStarted

    def update_player(self, seat: Seat, **changes: Unpack[PlayerChanges]) -> None:
        self.players = put(self.players, seat, replace(self.players[seat], **changes))

    def add_news(self, item: NewsItem) -> None:
        self.news = (*self.news, item)[-RECENT:]

    def notice(self, kind: NoticeKind, seat: Seat, undone: Undone | None = None) -> None:
        self.add_news(Notice(version=self.version, kind=kind, seat=seat, undone=undone))

    def note(self, *requests: Request | Answer) -> None:
        self.requests += requests

    def end(self, ending: Ending) -> None:
        self.ending = ending
        self.decision = new_id()
        self.end_proposal = self.seat_proposal = None
        self.past_holders = tuple(replace(past, id_remainder=None) for past in self.past_holders)


def new_id() -> int:
    """Ids are drawn by lot, since a counter would repeat itself after a backup is restored."""
    return secrets.randbits(30)
