"""Who played in each seat. Whatever names the players of a game asks here."""

from itertools import takewhile

from portside.games.seats import Seat
from portside.tables.players import PastHolder, Player
from portside.tables.table import Table


def lineup(table: Table) -> list[Player]:
    """For each seat, whoever holds it, and once the game is over, whoever its place belongs to."""
    if not table.ending:
        return list(table.players)
    return [placed(table, seat) for seat in table.seats]


def placed(table: Table, seat: Seat) -> Player:
    """A computer gets no place that someone resigned, and none before it has moved."""
    player = table.players[seat]
    past = last_holder(table, seat)
    if past and player.level and (past.left or not has_moved(table, seat)):
        return past.player
    return player


def at_action(table: Table, number: int) -> list[Player]:
    """For each seat, whoever held it when the action with this number in the record was made."""
    holders = list(table.players)
    for past in reversed(table.past_holders):
        if number <= past.played:
            holders[past.seat] = past.player
    return holders


def in_seat(table: Table, seat: Seat) -> list[Player]:
    """Everyone who has had the seat, in order. Computers that only stood in are left out."""
    earlier = [past.player for past in table.past_holders if past.seat == seat]
    holders = [player for player in earlier if not player.stands_in]
    last = placed(table, seat)
    return holders if last in holders else [*holders, last]


def stood_in_for(table: Table, seat: Seat, computer: Player) -> Player:
    """Whoever had the seat until this computer took it over."""
    holders = [past.player for past in table.past_holders if past.seat == seat]
    return [*takewhile(lambda holder: holder is not computer, holders)][-1]


def rivals(table: Table, person: int) -> list[Player]:
    """The other people who played, those who have been forgotten included."""
    own_seat = seat_of(table, person)
    others = [player for seat in table.seats if seat != own_seat for player in in_seat(table, seat)]
    people = {player.person or number: player for number, player in enumerate(others)}
    return [player for player in people.values() if not player.level]


def seat_of(table: Table, person: int) -> Seat | None:
    """The seat that this person has or had. Nobody can have had two."""
    past = table.past_seats(person)
    return past[0].seat if past else table.find(person)


def last_holder(table: Table, seat: Seat) -> PastHolder | None:
    """Whoever had the seat before its present holder."""
    return next((past for past in reversed(table.past_holders) if past.seat == seat), None)


def has_moved(table: Table, seat: Seat) -> bool:
    """Whether the seat has made a move since it last changed hands."""
    past = last_holder(table, seat)
    since = past.played if past else 0
    match = table.match
    if not match.remembers(since):
        return True  # No seat sits out so many actions.
    return any(match.step(number).seat == seat for number in range(since + 1, match.played + 1))
