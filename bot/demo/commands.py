"""The bot's commands, and reading one from a line such as `/play lashtan computers:2`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from discord import AppCommandOptionType as Kind
from discord import AppCommandType

Payload = dict[str, Any]


class Mistake(Exception):
    """Discord's own client would refuse to send this. The key and values say why."""

    def __init__(self, key: str, **values: str) -> None:
        self.key = key
        self.values = values


class Option(NamedTuple):
    name: str
    about: str
    kind: Kind
    required: bool
    autocomplete: bool
    choices: dict[str, Any]  # This maps each label to its value.
    low: float | None
    high: float | None

    def offered(self, people: Mapping[str, object]) -> Mapping[str, Any]:
        if self.kind is Kind.boolean:
            return {"True": True, "False": False}
        if self.kind is Kind.user:
            return {f"@{name}": person for name, person in people.items()}
        return self.choices

    def read(self, text: str, people: Mapping[str, object]) -> Any:
        if offered := self.offered(people):
            for label, value in offered.items():
                if fold(text) in (fold(label), fold(str(value))):
                    return value
            near = [label for label in offered if fold(text) in re.findall(r"\w+", fold(label))]
            if len(near) == 1:
                return offered[near[0]]
            raise Mistake("demo-not-a-choice", option=self.name, choices=", ".join(offered))
        if self.kind is Kind.role:
            raise Mistake("demo-no-roles")
        if self.kind is not Kind.integer:
            return text
        if not re.fullmatch(r"-?\d{1,15}", text):
            raise Mistake("demo-not-a-number", option=self.name)
        if self.low is not None and int(text) < self.low:
            raise Mistake("demo-too-low", option=self.name, limit=str(self.low))
        if self.high is not None and int(text) > self.high:
            raise Mistake("demo-too-high", option=self.name, limit=str(self.high))
        return int(text)


class Command(NamedTuple):
    path: str
    about: str  # For a command in a person's menu, this is its label.
    options: dict[str, Option]
    on_person: bool = False

    def split(self, text: str) -> dict[str, str]:
        """Each option's text, in the order typed. Words before any name fill the first options."""
        names = "|".join(map(re.escape, self.options)) or "(?!)"
        bare, *rest = re.split(rf"(?ai)(?<!\S)({names}):", text)
        named = {name.lower(): value for name, value in zip(rest[::2], rest[1::2], strict=True)}
        free = [option for option in self.options.values() if option.name not in named]
        first = [option.name for option in free if option.required] or [o.name for o in free[:1]]
        if bare.strip() and not first:
            raise Mistake("demo-stray-text", text=bare.strip())
        words = bare.strip().split(maxsplit=len(first) - 1)
        return dict(zip(first, words, strict=False)) | {n: v.strip() for n, v in named.items()}

    def read(self, text: str, people: Mapping[str, object]) -> dict[str, Any]:
        given = {name: value for name, value in self.split(text).items() if value}
        for option in self.options.values():
            if option.required and option.name not in given:
                raise Mistake("demo-option-missing", option=option.name)
        return {name: self.options[name].read(value, people) for name, value in given.items()}


def find(commands: Sequence[Command], line: str) -> tuple[Command, str] | None:
    """The command with which a line begins, and the rest of the line."""
    for command in commands:
        path = r"\s+".join(map(re.escape, command.path.split()))
        if match := re.match(rf"(?i)\s*/{path}(?!\S)", line):
            return command, line[match.end() :]
    return None


def fold(text: str) -> str:
    return text.removeprefix("@").replace("İ", "i").casefold().replace("ı", "i")


def commands_in(payloads: Sequence[Payload], locale: str) -> list[Command]:
    def local(payload: Payload, field: str) -> str:
        return str(payload.get(f"{field}_localizations", {}).get(locale, payload[field]))

    def option(payload: Payload) -> Option:
        return Option(
            payload["name"],
            local(payload, "description"),
            Kind(payload["type"]),
            payload.get("required", False),
            payload.get("autocomplete", False),
            {local(choice, "name"): choice["value"] for choice in payload.get("choices", ())},
            payload.get("min_value"),
            payload.get("max_value"),
        )

    def leaves(payload: Payload, path: str) -> Iterator[Command]:
        inner = payload.get("options", [])
        if inner and Kind(inner[0]["type"]) in (Kind.subcommand, Kind.subcommand_group):
            for child in inner:
                yield from leaves(child, f"{path} {child['name']}")
        else:
            yield Command(
                path, local(payload, "description"), {o["name"]: option(o) for o in inner}
            )

    found: list[Command] = []
    for payload in payloads:
        if payload["type"] == AppCommandType.user.value:
            found.append(Command(payload["name"], local(payload, "name"), {}, on_person=True))
        elif payload["type"] == AppCommandType.chat_input.value:
            found += leaves(payload, payload["name"])
    return found
