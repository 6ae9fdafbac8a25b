"""`portside replay` and `portside suggest`."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from portside.games import record as records
from portside.games.game import AnyGame
from portside.games.record import MAX_BYTES, IllegalAction, Record, Stopped
from portside.games.refusals import GameOver, Refusal
from portside.games.seats import SEATS
from portside.opponents.opponent import TURN_SECONDS, Level
from portside.registry import GAMES, KITS

if TYPE_CHECKING:
    from bot.i18n.catalogue import Words
    from bot.messages.presenter import AnyPresenter

Answer = Callable[[Record, AnyGame, Any], str]


def replay(file: BinaryIO, as_json: bool, pictures: Mapping[str, Path]) -> None:
    _check_outputs(pictures)

    def answer(record: Record, game: AnyGame, state: Any) -> str:
        for kind, path in pictures.items():
            _draw(record, kind, path)
        if as_json:
            return json.dumps(game.position(state))
        return (" | " if piped(file) else "\n").join(_text_board(record, game, state))

    answer_each(file, answer, json_errors=as_json or piped(file))


def suggest(file: BinaryIO, level: Level) -> None:
    def answer(record: Record, game: AnyGame, state: Any) -> str:
        if not (waiting := game.waiting_for(state)):
            raise GameOver
        action = KITS[game.name].opponent(game.view(state, waiting[0]), level, TURN_SECONDS)
        return records.spell_line(waiting[0], action)

    answer_each(file, answer, json_errors=True)


def answer_each(file: BinaryIO, answer: Answer, json_errors: bool) -> None:
    failed = False
    for data in _lines(file) if piped(file) else [file.read(MAX_BYTES + 1)]:
        try:
            record = records.read_record(data)
            click.echo(answer(record, *records.replay(record, GAMES)).encode())
        except Refusal as refusal:
            failed = True
            why = _english().refusal(refusal)
            number = refusal.number if isinstance(refusal, IllegalAction) else None
            text = json.dumps({"error": why, "action": number}) if json_errors else why
            click.echo(text.encode(), err=not json_errors)
    sys.exit(int(failed))


def piped(file: BinaryIO) -> bool:
    return getattr(file, "name", "<stdin>") == "<stdin>"


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """No more than the limit of a line is held, however long it is."""
    while line := file.readline(MAX_BYTES + 1):
        if line.strip():
            yield line
        while line and not line.endswith(b"\n"):
            line = file.readline(MAX_BYTES)


def _text_board(record: Record, game: AnyGame, state: Any) -> list[str]:
    """A record has no secrets, so every hand is shown."""
    presenter = _presenter(record)
    say = _english()
    named = say.naming(record.players)
    view = game.view(state, None)
    seats = SEATS[: len(record.players)]
    options = game.options.model_validate(record.options).model_dump()
    lines = [say(f"{game.name}-title", **options), named.listing(seats)]
    lines += presenter.describe(view, say)
    lines += [] if record.stopped else presenter.status(view, say)
    for seat in seats:
        if secret := presenter.hand(game.view(state, seat), say):
            lines += [f"{seat.name}. {line}" for line in secret.lines]
    if record.stopped:
        lines += _how_it_stopped(record.stopped, named)
    elif waiting := game.waiting_for(state):
        lines.append(named("board-awaited", people=waiting))
    else:
        lines.append(
            named("closing-played", winners=[s for s in seats if game.places(state)[s] == 1])
        )
    return lines


def _how_it_stopped(stopped: Stopped, say: "Words") -> list[str]:
    lines = [say(f"record-stopped.{stopped.why}")]
    if stopped.places is None:
        return [*lines, say("record-no-result")]
    ranked = sorted(zip(stopped.places, SEATS, strict=False))
    lines += [say("record-place", place=place, seat=seat) for place, seat in ranked]
    return [*lines, say("closing-played", winners=[seat for place, seat in ranked if place == 1])]


def _check_outputs(pictures: Mapping[str, Path]) -> None:
    """A picture may replace an earlier picture, but never a record or any other file."""
    if len({path.resolve() for path in pictures.values()}) < len(pictures):
        raise click.UsageError("Give each picture a file of its own.")
    for kind, path in pictures.items():
        if path.is_file():
            with path.open("rb") as file:
                if file.read(4) not in (b"", b"\x89PNG", b"GIF8"):
                    raise click.UsageError(
                        f"--{kind} would overwrite {path}, which is not a PNG or GIF picture. "
                        "Choose another name."
                    )


def _draw(record: Record, kind: str, path: Path) -> None:
    from bot.messages import exports

    try:
        path.write_bytes(getattr(exports, kind)(_presenter(record), record))
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None


# Plain replays to JSON need neither pictures nor words, so those are loaded on demand.


def _presenter(record: Record) -> "AnyPresenter":
    from bot.games.registry import PRESENTERS

    return PRESENTERS[record.game]


def _english() -> "Words":
    from bot.i18n.catalogue import ENGLISH, Words, language

    return Words(language(ENGLISH)).plain
