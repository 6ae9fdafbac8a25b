"""Keeping people's text as text, and measuring text as Discord does."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

LTR = "\u2066"
RTL = "\u2067"
FIRST_STRONG = "\u2068"
POP = "\u2069"

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#@:/-]")
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# This finds mentions and timestamps, which Discord fills in, unless they are already isolated. It
# looks behind only after the <, since a pattern that begins with a plain character is faster.
_FILLED_IN = re.compile(rf"<(?<![\\{LTR}{FIRST_STRONG}]<)(@\d+|#\d+|t:\d+:\w)>")
# A heading, small print, a quotation or a bullet is one only at the very start of its line.
_LINE_MARKUP = re.compile(r"(?:#{1,3} |-# |> |- )?")
_BEGINS_BOLD = re.compile(rf"\n{_LINE_MARKUP.pattern}\*")


def tidy(text: str) -> str:
    """The text without line breaks, or marks that would turn the surrounding text round."""
    printable = (" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)
    return _DIRECTIONS.sub("", "".join(printable))


@lru_cache(maxsize=1024)
def literal(text: str) -> str:
    """The text escaped to show as typed: with no markup or mention, and in its own direction."""
    return FIRST_STRONG + _MARKUP.sub(r"\\\g<0>", tidy(text)) + POP


def right_to_left(line: str) -> str:
    """The line inside marks that lay it out from the right, with its markup still working."""
    body = _LINE_MARKUP.sub("", line, count=1)
    markup = line.removesuffix(body)
    # A mention keeps its @ on the left. A timestamp is written in the reader's Discord language.
    body = _FILLED_IN.sub(lambda m: f"{FIRST_STRONG if m[1][0] == 't' else LTR}{m[0]}{POP}", body)
    # Markdown ignores a ** that stands between punctuation and a mark, so a space parts them.
    return f"{markup}{RTL}{' ' * body.startswith('*')}{body}{' ' * body.endswith('*')}{POP}"


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def digest(*parts: object) -> str:
    """A hash that is short enough for a nonce."""
    return sha256(repr(parts).encode()).hexdigest()[:20]


def size(lines: Sequence[str]) -> int:
    """The lines' length, with room for their ends and for all that `right_to_left` may add."""
    text = "\n".join(lines)
    bold_edges = len(_BEGINS_BOLD.findall(f"\n{text}")) + f"{text}\n".count("*\n")
    marks = 2 * len(_FILLED_IN.findall(text)) + bold_edges
    return length(text) + marks + 2 * text.count("\n") + 3 if lines else 0


def pages(lines: Sequence[str], limit: int) -> list[list[str]]:
    filled: list[list[str]] = []
    room = 0
    for line in lines:
        if size([line]) > room:
            filled.append([])
            room = limit
        filled[-1].append(line)
        room -= size([line])
    return filled


def last_that_fit(lines: Sequence[str], limit: int) -> list[str]:
    if size(lines) <= max(limit, 0):
        return list(lines)
    newest = pages(lines[::-1], limit - size(["…"]))[0][::-1]
    return ["…", *newest] if size(["…", *newest]) <= limit else []
