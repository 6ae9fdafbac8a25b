"""`portside review`."""

import json
from typing import Any, BinaryIO

from rich.console import Console
from rich.progress import track

from bot.cli.records import answer_each, piped
from bot.i18n.text import tidy
from portside.coach.review import Review, Turn, charted, grade, judged, turns
from portside.games.game import AnyGame
from portside.games.record import Record, begin, spell_line, steps
from portside.games.seats import SEATS, letters
from portside.registry import COACHES, GAMES


def review(file: BinaryIO, as_json: bool) -> None:
    def answer(record: Record, game: AnyGame, _: Any) -> str:
        coach = COACHES[game.name]
        (_, start) = begin(record, GAMES)
        played = list(
            turns(game, start, [*steps(game, start, len(record.players), record.actions)])
        )
        console = Console(stderr=True)
        shown = track(
            played, "Reviewing", console=console, transient=True, disable=not console.is_terminal
        )
        made = Review(
            [turn.seat for turn in played],
            [coach.chances(view) for view in charted(game, played)],
            [judged(game, coach, turn) for turn in shown],
        )
        if as_json:
            return json.dumps({"turns": [_entry(t, made, n) for n, t in enumerate(played)]})
        return (" | " if piped(file) else "\n").join(_summary(record, played, made))

    answer_each(file, answer, json_errors=as_json or piped(file))


def _entry(turn: Turn, made: Review, number: int) -> dict[str, object]:
    verdict = made.verdicts[number]
    return {
        "seat": turn.seat.name,
        "first": turn.first,
        "last": turn.last,
        "chances": dict(zip(letters(SEATS), made.chances[number + 1], strict=False)),
        "loss": verdict.loss,
        "best": [spell_line(turn.seat, action) for action in verdict.best],
    }


def _summary(record: Record, played: list[Turn], made: Review) -> list[str]:
    lines = []
    for seat, name in zip(SEATS, record.players, strict=False):
        accuracy = made.accuracy(seat)
        mark = "no turn yet" if accuracy is None else f"accuracy {accuracy}%"
        lines.append(f"{seat.name}. {tidy(name)}: {mark}")
        for number in made.worst(seat):
            turn = played[number]
            verdict = made.verdicts[number]
            actions = ", ".join(str(step.action) for step in turn.steps)
            lines.append(
                f"  action {turn.first}: {actions} was a {grade(verdict.loss)}; "
                f"better: {', '.join(verdict.best)}"
            )
    return lines
