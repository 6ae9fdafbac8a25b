"""Who is placed where when a game is over."""

from typing import Literal, NamedTuple

from portside.games.seats import Seat, places_by
from portside.tables.players import Player
from portside.tables.table import Ending, Table


class Placing(NamedTuple):
    player: Player
    place: int
    counts: bool  # In a game with no result, only those who left or were away have one.


def places(table: Table) -> tuple[int, ...]:
    """For each seat. However the board stands, those who played come before those who did not."""
    standing = table.match.game.places(table.match.state)

    def merit(seat: Seat) -> tuple[int, int]:
        player = table.players[seat]
        if player.away or (player.forfeited and player.level):
            return 0, 0
        if table.ending == Ending.CLAIMED and player.level is None:
            return 3, 0
        return 1 if demotion(player) else 2, -standing[seat]

    return places_by([merit(seat) for seat in table.seats])


def demotion(player: Player) -> Literal["left", "away", "stalled"] | None:
    """Why a seat is placed below the others, if it is."""
    if player.forfeited:
        return "left"
    if player.away:
        return "away"
    return "stalled" if player.missed_turns > player.own_turns else None


def leavers(table: Table) -> list[Player]:
    """Each once, and not if they have come back. Someone forgotten is still among them."""
    gone = [past.player for past in reversed(table.past_holders) if past.left]
    by_person = {player.person.id if player.person else -n: player for n, player in enumerate(gone)}
    return [player for person, player in by_person.items() if table.find(person) is None]


def placings(table: Table) -> list[Placing]:
    """For people alone. Whoever left or is away shares the last place."""
    if not table.started or not table.ending:
        return []
    last, by_seat, decided = len(table.players) + 1, places(table), table.ending.has_result
    placed = [Placing(player, last, True) for player in leavers(table)]
    for seat in table.people:
        player = table.players[seat]
        place = last if player.away else by_seat[seat] if decided else 1 + player.forfeited
        placed.append(Placing(player, place, decided or place > 1))
    return placed
