"""Which player a word names: by name, by mention or by letter, in either alphabet."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from bot.games.lashtan.auctions.reader.lexicon import SHORTEST_STEM, entries, lexicon
from bot.i18n.catalogue import LANGUAGES
from bot.i18n.vocabulary import simplify
from bot.messages.auction_presenter import Name
from portside.games.seats import SEATS, Seat

LETTERS = "talk-letters-typed"

_WORD = re.compile(r"[^\W\d_]+")


class Names:
    def __init__(self, names: Sequence[Name]) -> None:
        seated = list(zip(SEATS, names, strict=False))
        self._by_person = {name.person: seat for seat, name in seated}
        self._by_letter = {
            letter: seat for letter, seat in seat_letters().items() if seat < len(names)
        }
        self._words = [(word, seat) for seat, name in seated for word in _words(name.shown)]

    def mentioned(self, person: int) -> Seat | None:
        return self._by_person.get(person)

    def lettered(self, letter: str) -> Seat | None:
        return self._by_letter.get(letter)

    def spelled(self, word: str) -> Seat | None:
        """A word that two players' names share names neither."""
        return _only({seat for known, seat in self._words if known == word})

    def near(self, word: str) -> Seat | None:
        """With an ending, or in the other alphabet."""
        forms = [word, *lexicon().stems(word)]
        return _only({seat for known, seat in self._words for form in forms if _alike(known, form)})


names_of = lru_cache(maxsize=1024)(Names)


@cache
def seat_letters() -> dict[str, Seat]:
    return {letter: Seat[seat.upper()] for letter, seat in _pairs("seats")}


def _words(name: str) -> set[str]:
    whole = simplify(name).strip()
    words = {whole, *_WORD.findall(whole)}
    return {word for word in words if len(word) >= SHORTEST_STEM or len(whole) == len(word) > 1}


def _only(seats: set[Seat]) -> Seat | None:
    return seats.pop() if len(seats) == 1 else None


def _alike(one: str, other: str) -> bool:
    if one.isascii() == other.isascii():
        return one == other
    latin, foreign = (one, other) if one.isascii() else (other, one)
    return _sounds_like(foreign, latin)


def _sounds_like(foreign: str, latin: str) -> bool:
    """Persian leaves out short vowels, so one may follow each letter but the last."""
    rests = {latin}
    for place, letter in enumerate(foreign):
        if place:
            rests |= {rest[1:] for rest in rests if rest[:1] in "aeiou"}
        sounds = _sounds().get(letter, ())
        rests = {rest.removeprefix(s) for rest in rests for s in sounds if rest.startswith(s)}
        if not rests:
            return False
    return "" in rests


@cache
def _sounds() -> dict[str, list[str]]:
    return {letter: sounds.split() for letter, sounds in _pairs("sounds")}


def _pairs(attribute: str) -> list[tuple[str, str]]:
    listed = (entry for code in LANGUAGES for entry in entries(code, f"{LETTERS}.{attribute}"))
    return [(left.strip(), right.strip()) for left, _, right in (e.partition("=") for e in listed)]
