"""A table as it is stored. The modules beside this one change it, and `door` saves it."""

from enum import Enum, StrEnum
from typing import Any

from pydantic import BaseModel, Field

from portside.games.game import AnyGame, Position
from portside.games.record import Record, Step, steps
from portside.games.refusals import GameOver
from portside.games.seats import SEATS, Seat
from portside.opponents.opponent import Level
from portside.tables.display import Display
from portside.tables.happenings import Happening, Notice, Played
from portside.tables.players import Former, Person, Player, Swap
from portside.tables.refusals import NotSeated, NotStarted


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    UNTIMED = "untimed"


class Actor(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    CLOCK = "clock"  # for a person who is late or away


class Ending(Enum):
    PLAYED = "played"
    CLAIMED = "claimed"
    AGREED = "agreed"
    MODERATOR = "moderator"
    DESERTED = "deserted"
    EXPIRED = "expired"
    GONE = "gone"  # the channel is, or the bot is from the server


class Table(BaseModel):
    game_name: str
    options: dict[str, Any]
    pace: Pace
    level: Level
    locale: str = ""
    players: list[Player] = Field(default_factory=list)
    formers: list[Former] = Field(default_factory=list)
    swap: Swap | None = None
    rematch_of: int | None = None
    computers_at_start: bool = False
    hinted: bool = False
    ending: Ending | None = None

    seed: str = Field(default="", repr=False)
    # The game stands at `position` with the actions in `news` applied. News that the channel no
    # longer needs is folded into the position, so a long game loads as fast as a short one.
    position: Position | None = Field(default=None, repr=False)
    news: list[Played | Notice] = []
    played: int = 0  # actions in the record
    decision: int = 0  # the version at which the present turn's move, or auction, came up
    call: int = 0  # the version that last called for a new board

    active_at: float = 0  # when a person last acted
    deadline: float | None = None
    reminded: bool = False
    auction_ends: float | None = None
    haggles: int = 0
    haggled_at: float = 0
    haggled_by: Seat | None = None
    holding: bool = False  # the computers are waiting to close a deal

    # Not part of the body.
    id: int = Field(default=0, exclude=True)
    server: int = Field(default=0, exclude=True)
    channel: int = Field(default=0, exclude=True)
    version: int = Field(default=0, exclude=True)
    shown: int = Field(default=0, exclude=True)
    display: Display = Field(default_factory=Display, exclude=True)
    now: float = Field(default=0, exclude=True)
    rules: Any = Field(default=None, exclude=True)
    state: Any = Field(default=None, exclude=True, repr=False)
    unsaved: list[tuple[str, Actor]] = Field(default_factory=list, exclude=True)

    @property
    def game(self) -> AnyGame:
        game: AnyGame = self.rules
        return game

    @property
    def started(self) -> bool:
        return self.position is not None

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
    def waiting_for(self) -> tuple[Seat, ...]:
        return self.game.waiting_for(self.state) if self.started and not self.ending else ()

    @property
    def awaited_people(self) -> list[Seat]:
        players = self.players
        return [s for s in self.waiting_for if players[s].present and not players[s].late]

    @property
    def awaited_computers(self) -> list[Seat]:
        """Seats that a computer is to act for. None while no person is there to watch."""
        players = self.players
        seats = [s for s in self.waiting_for if players[s].late or not players[s].present]
        return seats if seats and self.present else []

    @property
    def actions(self) -> list[Played]:
        """Those that are still news."""
        return [item for item in self.news if isinstance(item, Played)]

    @property
    def stamp(self) -> tuple[int, int]:
        """Changes with every action, where `decision` lasts through an auction."""
        return self.decision, self.played

    @property
    def in_auction(self) -> bool:
        return self.started and self.game.auction(self.state) is not None

    def draft(self) -> "Table":
        """A copy to change. What it shares with this table is only ever replaced, never altered."""
        own = {
            "players": [player.model_copy() for player in self.players],
            "formers": list(self.formers),
            "swap": self.swap and self.swap.model_copy(deep=True),
            "news": list(self.news),
            "display": self.display.draft(),
            "unsaved": [],
        }
        return self.model_copy(update=own)

    def find(self, person: int) -> Seat | None:
        for seat, player in zip(SEATS, self.players, strict=False):
            if player.person and player.person.id == person:
                return seat
        return None

    def seat_of(self, person: int) -> Seat:
        if (seat := self.find(person)) is None:
            raise NotSeated
        return seat

    def check_open(self) -> None:
        if self.ending:
            raise GameOver

    def check_playing(self) -> None:
        self.check_open()
        if not self.started:
            raise NotStarted

    def first_state(self) -> Any:
        options = self.game.options.model_validate(self.options)
        return self.game.set_up(options, len(self.players), self.seed)

    def replayed(self, lines: list[str]) -> list[Step]:
        return list(steps(self.game, self.first_state(), len(self.players), lines))

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self.state, seat)

    def events(self, step: Step, seat: Seat | None) -> list[Any]:
        return [self.game.event_view(step.state, event, seat) for event in step.events]

    def notice(self, what: Happening, seat: Seat) -> None:
        self.news.append(Notice(version=self.version, what=what, seat=seat))

    def end(self, ending: Ending) -> None:
        self.ending, self.call, self.decision = ending, self.version, self.version
        self.deadline = self.swap = None

    def record(self, names: list[str], actions: list[str]) -> Record:
        return Record(
            game=self.game_name,
            options=self.options,
            players=names,
            seed=self.seed,
            actions=actions,
        )
