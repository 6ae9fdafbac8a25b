"""The report of Test this channel. It names no person or server, so it can be shared."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Literal, NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import Button, Message

MARKS = {"passed": "✅", "warned": "⚠️", "failed": "❌", "skipped": "➖"}


class Finding(NamedTuple):
    name: str  # This names an attribute of `probe-finding`.
    evidence: str = ""  # Discord answered this. It is not translated.
    permissions: tuple[str, ...] = ()  # These permissions are missing.
    seconds: int = 0  # Discord says to wait this long.


class Result(NamedTuple):
    step: str  # This names an attribute of `probe-step`.
    verdict: Literal["passed", "warned", "failed", "skipped"]
    seconds: float = 0
    finding: Finding | None = None


def report(results: Sequence[Result], say: Words) -> Message:
    troubled = any(result.verdict in ("warned", "failed") for result in results)
    lines = [
        say("probe-heading.trouble" if troubled else "probe-heading.fine"),
        *(_line(result, say) for result in results),
        "-# " + say.latin(f"Portside {version('portside')}, discord.py {version('discord.py')}"),
    ]
    return Message(lines, [Button(say("button-probe-again"), "test-channel")])


def _line(result: Result, say: Words) -> str:
    line = say(f"probe-step.{result.step}")
    if result.verdict != "skipped":
        seconds = say.decimal(f"{result.seconds:.2f}")
        line = say("probe-timed", step=line, seconds=say.latin(seconds))
    if finding := result.finding:
        names = [say(f"permission.{name}") for name in finding.permissions]
        why = say(f"probe-finding.{finding.name}", names=names, seconds=finding.seconds)
        line = f"{line}: {why}"
        if finding.evidence:
            line += " " + say.latin(f"`{finding.evidence}`")
    return f"{MARKS[result.verdict]} {line}"
