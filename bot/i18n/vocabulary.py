"""The words that people may type in each language, read from the catalogues."""

import re
import unicodedata
from functools import cache
from itertools import product

from bot.i18n.catalogue import language

# This merges Turkish dotless i, Arabic forms of Persian letters, and look-alike punctuation.
_ALIKE = str.maketrans("ıيىكةە٪،؛−–—’‘", "iییکهه%,;---''", "ـ")


def simplify(text: str) -> str:
    """The text in lower case, without accents or invisible marks, and with Latin digits."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_ALIKE)
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return "".join(str(unicodedata.decimal(c, c)) for c in kept)


class Vocabulary:
    """One language's numbers, and the words that the attributes of some messages list."""

    def __init__(self, code: str, keys: tuple[str, ...]) -> None:
        self.meanings = _numbers(code) | {
            word: meaning
            for key in keys
            for meaning in language(code).bundle.get_message(key).attributes
            for word in listed(code, f"{key}.{meaning}")
        }
        to, other = (listed(code, f"suffixes-typed.{kind}") for kind in ("to", "other"))
        # The group matches a last suffix that means "to".
        self.suffixes = re.compile(f"(?:{'|'.join(other)}){{0,3}}({'|'.join(to)})?")

    def read(self, word: str, shortest_stem: int) -> tuple[str, bool] | None:
        """The meaning of the word's longest known stem, and whether its suffix means "to"."""
        for end in range(len(word), shortest_stem - 1, -1):
            if word[:end] in self.meanings and (suffix := self.suffixes.fullmatch(word, end)):
                return self.meanings[word[:end]], bool(suffix[1])
        return None


vocabulary = cache(Vocabulary)


def listed(code: str, key: str) -> list[str]:
    return simplify(language(code).format(key)).split()


def _numbers(code: str) -> dict[str, str]:
    """The words for 0 to 100, written without spaces."""
    named: dict[str, int] = {}
    for word in listed(code, "numbers-typed.words"):
        if word.isdecimal():
            number = int(word)
        else:
            named[word] = number
    joiner = "".join(listed(code, "numbers-typed.joiner"))
    compounds = {
        tens + joiner + units: named[tens] + named[units]
        for tens, units in product(named, repeat=2)
        if named[tens] in range(10, 100, 10) and named[units] in range(1, 10)
        if named[tens] + named[units] not in named.values()
    }
    return {word: str(number) for word, number in (named | compounds).items()}
