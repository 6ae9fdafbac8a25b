"""A whole game as one JSON object, and its replay."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, StrictInt, StringConstraints, ValidationError

from portside.games.game import AnyAction, AnyEvent, AnyGame, AnyState, Position, SeenEvent
from portside.games.record_words import AnyCase, Name, named
from portside.games.refusals import NoSuchSeat, NotAnAction, Refusal
from portside.games.seats import SEATS, Seat

MAX_BYTES = 4 * 1024 * 1024
MAX_ACTIONS = 100_000
MAX_ACTION_LENGTH = 200


Why = Literal["resignation", "absence", "agreement", "other"]


class Stopped(BaseModel):
    """How a game ended before its rules ended it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    why: Annotated[Why, AnyCase]
    # Places are by seat, or None if the game had no result.
    places: Annotated[list[StrictInt], Field(fail_fast=True)] | None


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    game: Name
    options: dict[str, Any] = {}
    players: list[str] = Field(fail_fast=True)
    seed: Annotated[str, StringConstraints(max_length=1000)]
    start: Position | None = None
    actions: list[str] = Field(default=[], max_length=MAX_ACTIONS, fail_fast=True)
    stopped: Stopped | None = None

    def to_json(self) -> str:
        """The optional keys are left out where they are empty."""
        return self.model_dump_json(exclude={key for key, value in self if value is None})


class BrokenRecord(Refusal):
    """A record is at fault somewhere other than in its actions."""

    cause: str


class RecordTooLarge(Refusal):
    megabytes: int


class IllegalAction(Refusal):
    number: int
    text: str
    why: Refusal


class Step(NamedTuple):
    seat: Seat
    action: AnyAction
    events: list[AnyEvent]
    state: AnyState


def read_record(data: bytes) -> Record:
    if len(data) > MAX_BYTES:
        raise RecordTooLarge(MAX_BYTES >> 20)
    try:
        return Record.model_validate_json(data.decode("utf-8-sig"))
    except ValueError as error:
        raise BrokenRecord(_cause(error)) from None


def begin(record: Record, games: Mapping[str, AnyGame]) -> tuple[AnyGame, AnyState]:
    """The record's game, and its state before the first action."""
    game = games.get(record.game)
    players = len(record.players)
    if game is None:
        raise BrokenRecord(f"game: should be one of {', '.join(games)}")
    if players not in game.players:
        raise BrokenRecord(f"players: should be {game.players[0]} to {game.players[-1]} names")
    try:
        options = game.options.model_validate(record.options)
    except ValueError as error:
        raise BrokenRecord(f"options: {_cause(error)}") from None
    if record.start is None:
        return game, game.set_up(options, players, record.seed)
    try:
        return game, game.restore(options, players, record.seed, record.start)
    except ValueError as error:
        raise BrokenRecord(f"start: {_cause(error)}") from None


def steps(game: AnyGame, state: AnyState, players: int, lines: Iterable[str]) -> Iterator[Step]:
    for number, line in enumerate(lines, 1):
        try:
            seat, action = read_line(game, players, line)
            state, events = game.apply(state, seat, action)
        except Refusal as why:
            raise IllegalAction(number, line[:MAX_ACTION_LENGTH], why) from None
        yield Step(seat, action, events, state)


def seen_events(game: AnyGame, played: Iterable[Step], seat: Seat | None) -> list[SeenEvent]:
    """What one seat, or the public, saw of these steps. Nothing else makes a SeenEvent."""
    return [
        SeenEvent(game.event_view(step.state, event, seat))
        for step in played
        for event in step.events
    ]


def replay(record: Record, games: Mapping[str, AnyGame]) -> tuple[AnyGame, AnyState]:
    """The record's game, and its state after the last action."""
    game, state = begin(record, games)
    for step in steps(game, state, len(record.players), record.actions):
        state = step.state
    if record.stopped:
        _check_stopped(record.stopped, len(record.players), is_over=not game.waiting_for(state))
    return game, state


def spell_line(seat: Seat, action: object) -> str:
    return f"{seat.name} {action}"


def read_line(game: AnyGame, players: int, line: str) -> tuple[Seat, AnyAction]:
    if len(line) > MAX_ACTION_LENGTH:
        raise NotAnAction(line[:MAX_ACTION_LENGTH])
    try:
        letter, text = line.split(maxsplit=1)
        seat = named(Seat, letter)
        action = game.read(text)
    except ValueError:
        raise NotAnAction(line) from None
    if seat >= players:
        raise NoSuchSeat(seat.name, SEATS[players - 1].name)
    return seat, action


def _check_stopped(stopped: Stopped, players: int, is_over: bool) -> None:
    if is_over:
        raise BrokenRecord("stopped: should be left out, since this game was played to its end")
    if (places := stopped.places) is None:
        return
    if len(places) != players or not all(1 <= place <= players for place in places):
        raise BrokenRecord(f"stopped.places: should be {players} places, each from 1 to {players}")
    if 1 not in places:
        raise BrokenRecord("stopped.places: should give someone place 1, or be null for no result")


def _cause(error: ValueError) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "it should be saved as UTF-8 text"
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    where = ".".join(str(key)[:40] for key in first["loc"])
    return f"{where}: {first['msg']}" if where else first["msg"]
