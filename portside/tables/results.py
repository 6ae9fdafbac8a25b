"""Who is placed where when a game is over."""

from typing import Literal, NamedTuple

from portside.games.record import Stopped, Why
from portside.games.seats import Seat, places_by
from portside.tables import who_played
from portside.tables.players import Player
from portside.tables.table import Ending, Table


class Placing(NamedTuple):
    player: Player
    place: int
    counts: bool  # In a game with no result, only the places of those who left or were away count.


def places(table: Table) -> tuple[int, ...]:
    """Each seat's place. Whatever the board says, those who played on come before the rest."""
    standing = table.match.game.places(table.match.state)
    gone = [seat for seat in table.seats if _is_gone(table.players[seat])]

    def merit(seat: Seat) -> tuple[int, int]:
        player = table.players[seat]
        if seat in gone:
            return 0, 0
        if table.ending in (Ending.RESIGNED, Ending.CLAIMED) and player.level is None:
            return 3, 0
        return 1 if demotion(player) else 2, -standing[seat]

    by_merit = places_by([merit(seat) for seat in table.seats])
    return tuple(len(table.seats) if seat in gone else by_merit[seat] for seat in table.seats)


def winners(table: Table) -> list[Seat]:
    if not (table.ending and table.ending.has_result):
        return []
    return [seat for seat, place in zip(table.seats, places(table), strict=True) if place == 1]


def resigned(table: Table) -> list[Seat]:
    """The seats that were given up, and that no person has taken since."""
    left = (who_played.last_holder(table, s) for s in table.seats if table.players[s].stands_in)
    return [past.seat for past in left if past and past.resigned]


def stopped(table: Table) -> Stopped | None:
    """What the record says of a game that ended early."""
    if table.ending in (None, Ending.PLAYED):
        return None
    return Stopped(why=_why_stopped(table), places=list(places(table)) if winners(table) else None)


def _why_stopped(table: Table) -> Why:
    match table.ending:
        case Ending.RESIGNED:
            return "resignation"
        case Ending.CLAIMED | Ending.DESERTED:
            absent = any(player.away for player in who_played.lineup(table))
            return "resignation" if resigned(table) and not absent else "absence"
        case Ending.FORFEITED | Ending.EXPIRED:
            return "absence"
        case Ending.AGREED:
            return "agreement"
    return "other"


def _is_gone(player: Player) -> bool:
    return player.away or (player.stands_in and player.forfeited)


def demotion(player: Player) -> Literal["left", "away", "stalled"] | None:
    """Why a seat is placed below the others, if it is."""
    if player.forfeited:
        return "left"
    if player.away:
        return "away"
    return "stalled" if player.missed_turns > player.own_turns else None


def leavers(table: Table) -> list[Player]:
    """Those who left and have not come back, each once. Someone forgotten is still among them."""
    gone = [past.player for past in reversed(table.past_holders) if past.left]
    by_person = {player.person.id if player.person else -n: player for n, player in enumerate(gone)}
    return [player for person, player in by_person.items() if table.find(person) is None]


def placings(table: Table) -> list[Placing]:
    """The people's places, without the computers. Whoever left or is away shares the last."""
    if not table.started or not table.ending:
        return []
    last = len(table.players) + 1
    by_seat = places(table)
    decided = table.ending.has_result
    placed = [Placing(player, last, True) for player in leavers(table)]
    for seat in table.people:
        player = table.players[seat]
        place = last if player.away else by_seat[seat] if decided else 1 + player.forfeited
        placed.append(Placing(player, place, decided or place > 1))
    return placed
