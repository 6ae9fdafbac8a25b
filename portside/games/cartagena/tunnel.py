"""Where pirates go. A crowd counts the pirates on each space, from the start to the boat."""

from collections.abc import Iterable, Sequence

from portside.games.cartagena.cards import Cards, Symbol

START = 0
BOAT = 37
CREW = 6
FULL = 3

Crew = tuple[int, ...]


def crowd_of(crews: Iterable[Crew]) -> list[int]:
    crowd = [0] * (BOAT + 1)
    for crew in crews:
        for space in crew:
            crowd[space] += 1
    return crowd


def ahead(track: Cards, crowd: Sequence[int], space: int, symbol: Symbol) -> int:
    """The next empty space with the symbol, or else the boat."""
    try:
        while crowd[space := track.index(symbol, space) + 1]:
            pass
    except ValueError:
        return BOAT
    return space


def behind(crowd: Sequence[int], space: int) -> int | None:
    """The nearest space behind that holds one or two pirates. The start does not count."""
    for target in range(space - 1, START, -1):
        if 0 < crowd[target] < FULL:
            return target
    return None


def moved(crew: Crew, origin: int, target: int) -> Crew:
    spaces = list(crew)
    spaces[spaces.index(origin)] = target
    return tuple(sorted(spaces))
