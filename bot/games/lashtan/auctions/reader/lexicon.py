"""The words of haggling in all of our languages at once, since friends mix them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from string import ascii_lowercase

from bot.games.lashtan.auctions.reader.kinds import Kind, Token
from bot.i18n.catalogue import LANGUAGES, language
from bot.i18n.vocabulary import simplify, vocabulary

WORDS = "talk-typed"
AMOUNTS = "talk-amounts-typed"

SHORTEST_SLIP = 4  # letters: a shorter word is too near to others
SHORTEST_OMISSION = 6
SHORTEST_STEM = 3

# A verb's ending may turn it round, as in "veririm" and "vermem", so only nouns lose theirs.
_NOUNS = {Kind.NUMBER, Kind.PERCENTAGE, Kind.PERCENT, Kind.GOODS, Kind.SEASONS}
_NOUNS |= {Kind.SHIP_WORD, Kind.CASTLE}
_AMOUNT_KINDS = {"percent": Kind.PERCENTAGE, "goods": Kind.GOODS_AMOUNT, "seasons": Kind.TERM}
_LETTERS = set(ascii_lowercase)
_REPEATS = re.compile(r"(.)\1+")


class Lexicon:
    """A phrase is kept without its spaces, since people put those in different places."""

    def __init__(self) -> None:
        self._tokens = {
            word: Token(Kind.NUMBER, int(number))
            for code in LANGUAGES
            for word, number in vocabulary(code, ()).meanings.items()
        }
        for phrase, token in listed():
            number = self._tokens.get(phrase, token).value
            self._tokens[phrase] = token._replace(value=number) if token.value is None else token
        self._beginnings = {key[:end] for key in self._tokens for end in range(1, len(key) + 1)}
        self._squeezed = {_squeeze(key): token for key, token in self._tokens.items()}
        self._shortened = {
            key[:i] + key[i + 1 :]: token
            for key, token in self._tokens.items()
            for i in range(1, len(key) - 1)
            if len(key) > SHORTEST_OMISSION
        }
        endings = (vocabulary(code, ()).suffixes.pattern for code in LANGUAGES)
        self._endings = re.compile("|".join(endings))

    def phrase(self, words: Sequence[str]) -> tuple[Token, int] | None:
        """The longest phrase that these words begin with, and how many of them it takes."""
        found = None
        joined = ""
        for used, word in enumerate(words, 1):
            joined = _join(joined, word)
            if joined not in self._beginnings:
                break
            if joined in self._tokens:
                found = self._tokens[joined], used
        return found

    def near(self, word: str) -> Token | None:
        """A word that is drawn out, has an ending, swaps two letters or lacks one."""
        if len(word) < SHORTEST_SLIP:
            return None
        if token := self._squeezed.get(_squeeze(word)):
            return token._replace(exact=bool(_REPEATS.search(word)))
        for stem in self.stems(word):
            if (token := self._tokens.get(stem)) and token.kind in _NOUNS:
                return token._replace(exact=token.kind != Kind.NUMBER)
        for i in range(1, len(word) - 1):
            if token := self._tokens.get(word[:i] + word[i + 1] + word[i] + word[i + 2 :]):
                return token._replace(exact=False)
        token = self._shortened.get(word)
        return token and token._replace(exact=False)

    def stems(self, word: str) -> Iterator[str]:
        ends = range(len(word) - 1, SHORTEST_STEM - 1, -1)
        return (word[:end] for end in ends if self.is_ending(word[end:]))

    def is_ending(self, letters: str) -> bool:
        return self._endings.fullmatch(letters) is not None


lexicon = cache(Lexicon)


def listed() -> Iterator[tuple[str, Token]]:
    for code in LANGUAGES:
        for kind in language(code).bundle.get_message(WORDS).attributes:
            for phrase in entries(code, f"{WORDS}.{kind}"):
                yield _key(phrase), Token(Kind(kind.replace("-", "_")))
        for unit, amount_kind in _AMOUNT_KINDS.items():
            for entry in entries(code, f"{AMOUNTS}.{unit}"):
                phrase, _, amount = entry.partition("=")
                yield _key(phrase), Token(amount_kind, int(amount))


def entries(code: str, key: str) -> list[str]:
    parts = simplify(language(code).format(key)).split(",")
    return [part.strip() for part in parts if part.strip()]


def _key(phrase: str) -> str:
    return reduce(_join, phrase.replace("'", "").split())


def _join(before: str, word: str) -> str:
    """A lone Latin letter keeps the space before it, or "ok I" would be the Persian "oki"."""
    return f"{before} {word}" if before and word in _LETTERS else before + word


def _squeeze(word: str) -> str:
    return _REPEATS.sub(r"\1", word)
