"""Sentences from the Fluent catalogues, filled in with the games' own values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from bot.i18n.text import LTR, POP, clip, literal, right_to_left, tidy
from portside.games.refusals import Refusal
from portside.games.seats import Seat

HOME = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in HOME.glob("*/table.ftl")))

# Commands and moves to type stand in backticks. A backtick in someone's name is escaped.
_CODE = re.compile(rf"(?<![\\{LTR}])`/?[a-zA-Z0-9][ -_a-~]*`(?!{POP})")
# Fluent formats numbers as decimals of limited precision, so longer ones are passed as text.
_LARGEST_NUMBER = 10**15
_LONGEST_QUOTE = 200  # Fluent refuses a value of thousands of characters.


class Language:
    def __init__(self, code: str, homes: tuple[Path, ...]) -> None:
        self.code = code
        self.bundle = FluentBundle([code], use_isolating=False)
        # English is loaded last, so it is used only for what a translation lacks.
        for folder in (home / name for name in dict.fromkeys([code, ENGLISH]) for home in homes):
            for path in sorted(folder.glob("*.ftl")):
                self.bundle.add_resource(FluentResource(path.read_text(encoding="utf-8-sig")))
        self.format = lru_cache(maxsize=16_384)(self._format)
        self.rtl = self._fill("direction", {}) == "rtl"
        self.separator = self._fill("list-separator", {})

    def _format(self, key: str, markdown: bool = True, *values: tuple[str, str | int]) -> str:
        text = self._fill(key, dict(values))
        text = _CODE.sub(rf"{LTR}\g<0>{POP}", text) if self.rtl else text
        return text if markdown else text.replace("`", "").replace("**", "")

    def _fill(self, key: str, values: dict[str, Any]) -> str:
        name, _, attribute = key.partition(".")
        message = self.bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self.bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.code}: {key}: {errors[0]}")
        return str(text)


_loaded = cache(Language)


def language(code: str, homes: tuple[Path, ...] = (HOME,)) -> Language:
    return _loaded(code, homes)


@lru_cache(maxsize=1024)
def spoken(*preferences: str | None) -> str:
    """The first of these settings or Discord locales that we have a catalogue for."""
    codes = (code for full in preferences if full for code in (full, full.partition("-")[0]))
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


@dataclass(frozen=True)
class Words:
    """Words are called with a message's key and values. An instance is named `say` everywhere."""

    language: Language
    names: tuple[str, ...] = ()  # The players' names are in seat order.
    markdown: bool = True
    # This maps the name of each of the application's emoji to its id.
    emoji: Mapping[str, int] = field(default_factory=dict, hash=False)
    piece: str = ""  # With "pirate", the emoji `pirate_a` stands beside the name in seat A.

    def __call__(self, key: str, /, **values: object) -> str:
        filled: list[tuple[str, Any]] = []
        for name, value in values.items():
            if isinstance(value, list | tuple) and not hasattr(value, "_asdict"):
                filled += self._list_values(name, value)
            else:
                filled.append((name, self._value(value)))
        return self.language.format(key, self.markdown, *filled)

    @property
    def plain(self) -> "Words":
        """The same words without markup, for labels, alt text and the terminal."""
        return replace(self, markdown=False)

    @property
    def without_emoji(self) -> "Words":
        return replace(self, emoji={})

    def naming(self, names: Sequence[str], piece: str = "") -> "Words":
        return replace(self, names=tuple(names), piece=piece or self.piece)

    def icon(self, name: str, otherwise: object = "") -> str:
        """One of the application's emoji or, where it cannot be shown, what stands in for it."""
        if self.markdown and name in self.emoji:
            return f"<:{name}:{self.emoji[name]}>"
        return str(self._value(otherwise))

    def piece_of(self, seat: Seat) -> str:
        """The seat's piece, which bears its letter, or else the letter alone."""
        return self.icon(f"{self.piece}_{seat.name.lower()}", self.letter(seat))

    def person(self, name: str, seat: Seat) -> str:
        """A finished name or mention, with its seat."""
        piece = self.piece_of(seat)
        letter = self.letter(seat)
        return f"{name} ({letter})" if piece == letter else f"{piece} {name}"

    def refusal(self, refusal: Refusal) -> str:
        facts = {k: self.quote(v) if type(v) is str else v for k, v in vars(refusal).items()}
        return self(f"refused-{_kebab(type(refusal).__name__)}", **facts)

    def quote(self, text: str) -> str:
        text = clip(text, _LONGEST_QUOTE)
        return literal(text) if self.markdown else tidy(text)

    def latin(self, text: str) -> str:
        """Keep a label in its order inside a right-to-left sentence."""
        return f"{LTR}{text}{POP}" if self.language.rtl else text

    def decimal(self, number: str) -> str:
        return number.replace(".", self("decimal-mark"))

    def letter(self, seat: Seat) -> str:
        return self.latin(seat.name)

    def listing(self, items: Iterable[object]) -> str:
        return self.language.separator.join([str(self._value(item)) for item in items])

    def directed(self, line: str) -> str:
        """Mark a finished line's direction, since Discord otherwise lays it out from the left."""
        return right_to_left(line) if self.language.rtl and line else line

    def _list_values(self, name: str, items: Sequence[object]) -> list[tuple[str, str | int]]:
        """A message may use `$ships`, `$ships_and`, `$ships_or` and `$ships_count`."""
        words = [str(self._value(item)) for item in items]
        return [
            (name, self.language.separator.join(words)),
            (f"{name}_and", self._joined(words, "list-and")),
            (f"{name}_or", self._joined(words, "list-or")),
            (f"{name}_count", len(words)),
        ]

    def _joined(self, words: list[str], key: str) -> str:
        if len(words) < 2:
            return "".join(words)
        return self.language.separator.join(words[:-1]) + self.language.format(key) + words[-1]

    def _value(self, value: object) -> str | int:
        match value:
            case Seat() if self.names:
                bold = "**" * self.markdown
                return self.person(f"{bold}{self.quote(self.names[value])}{bold}", value)
            case Enum():
                return _term(self.language, type(value), value.name)
            case int() if abs(value) < _LARGEST_NUMBER:
                return int(value)
            case Refusal():
                return self.refusal(value)
            case tuple() if hasattr(value, "_asdict"):
                return self(_kebab(type(value).__name__), **value._asdict())
            case list() | tuple():
                return self.listing(value)
        return str(value)


@cache
def _term(language: Language, kind: type, name: str) -> str:
    """A symbol or a colour has a word. A seat or a ship is its label."""
    key = _kebab(f"{kind.__name__}-{name}")
    return language.format(key) if language.bundle.has_message(key) else Words(language).latin(name)


@cache
def _kebab(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[a-z]A)(?=[A-Z][a-z])|_", "-", name).lower()
