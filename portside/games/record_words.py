"""Reading a record's words in any letter case and spacing."""

from enum import Enum
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

Named = TypeVar("Named", bound=Enum)
Item = TypeVar("Item")

AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
Name = Annotated[str, AnyCase]


def named(kind: type[Named], word: str) -> Named:
    try:
        return kind[word.strip().upper()]
    except KeyError:
        raise ValueError(f"{word[:20]!r} is not a {kind.__name__.lower()}") from None


def keyed(kind: type[Named], count: int, entries: dict[str, Item], what: str) -> list[Item]:
    """The values of an object that has a key for each of the first `count` seats or ships."""
    wanted = list(kind)[:count]
    found = {named(kind, key): value for key, value in entries.items()}
    if found.keys() != set(wanted):
        raise ValueError(f"{what} should list {', '.join(key.name for key in wanted)}")
    return [found[key] for key in wanted]
