"""The order of the goods, which decides what everyone can capture next."""

from itertools import combinations
from operator import itemgetter

from portside.games.lashtan.ships import Ship
from portside.games.seats import Seat
from portside.opponents.lashtan.season import Season, Sowing

# A good that a rival can capture next counts 1 against a sowing.
NOW = 2.0  # A good that is captured now counts this much.
LATER = 1.0  # So does one that the sower can capture next, if it is still there.


def swaps(sowing: Sowing) -> list[Sowing]:
    """The sowings that differ in two goods, and keep the last."""
    ship, order = sowing
    return [
        (ship, order[:i] + order[j] + order[i + 1 : j] + order[i] + order[j + 1 :])
        for i, j in combinations(range(len(order) - 1), 2)
        if order[i] != order[j]
    ]


def shuffled(season: Season, ship: Ship, last: str) -> str:
    """Any order of a ship's goods that ends with this colour."""
    rest = season.board.ships[ship].replace(last, "", 1)
    return "".join(season.random.sample(rest, len(rest))) + last


def arranged(season: Season, seat: Seat) -> list[Sowing]:
    """For each ship and last colour, an order that feeds us and starves the rest. Best first."""
    ships = season.board.ships
    # Many orders are as good as one another, and the first order tried decides which is found.
    plain = [
        (ship, shuffled(season, ship, colour))
        for ship in season.sources(ships, seat)
        for _, colour in season.captures(ships, ship)
    ]
    season.random.shuffle(plain)
    scored = sorted(((_score(season, s), s) for s in plain), key=itemgetter(0), reverse=True)
    scored = sorted((_improve(season, *entry) for entry in scored), key=itemgetter(0), reverse=True)
    return [sowing for _, sowing in scored]


def _improve(season: Season, score: float, sowing: Sowing) -> tuple[float, Sowing]:
    while not season.effort.spent(0.4):
        tried = [(_score(season, other), other) for other in swaps(sowing)]
        if not tried or max(tried)[0] <= score:
            break
        score, sowing = max(tried)
    return score, sowing


def _score(season: Season, sowing: Sowing) -> float:
    sower = sowing[0].owner
    ships, chests = season.sow(season.board.ships, season.chests, *sowing)
    threats = [season.best_capture(ships, season.sources(ships, s)) for s in season.board.seats]
    season.effort.steps += len(threats) // 2
    own = threats.pop(sower)
    return NOW * chests[sower] + LATER * own - sum(threats)
