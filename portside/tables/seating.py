"""Leaving a game, handing a seat on, and ending early."""

from portside.games.seats import Seat
from portside.tables import clocks, lobby, play
from portside.tables.happenings import Happening
from portside.tables.players import Former, Person, Player, Swap
from portside.tables.refusals import AlreadySo, NewcomerSeated, NotSeated, SatElsewhere, Stale
from portside.tables.table import Ending, Table


def leave(table: Table, person: int) -> None:
    table.check_open()
    if table.started:
        _hand_over(table, table.seat_of(person), None, resigned=True)
    else:
        lobby.leave(table, person)


def come_back(table: Table, person: int) -> None:
    table.check_playing()
    seat = table.seat_of(person)
    if not table.players[seat].away:
        raise AlreadySo
    play.attend(table, seat)


def claimant(table: Table) -> Seat | None:
    """The last person at a table that another has left may take the win."""
    deserted = any(former.resigned for former in table.formers)
    return next(iter(table.people)) if deserted and len(table.people) == 1 else None


def claim(table: Table, person: int) -> None:
    table.check_playing()
    if table.seat_of(person) != claimant(table):
        raise Stale
    table.end(Ending.CLAIMED)


def ask_end(table: Table, person: int, moderator: bool) -> None:
    table.check_open()
    if moderator:
        table.end(Ending.MODERATOR)
        return
    seat = table.seat_of(person)
    player = table.players[seat]
    repeated, player.wants_end = player.wants_end, True
    if not table.started or not end_holdouts(table):
        table.end(Ending.AGREED)
    elif repeated:
        raise AlreadySo
    else:
        table.notice(Happening.END_ASKED, seat)


def agree_to_end(table: Table, person: int) -> None:
    table.check_playing()
    if not any(player.wants_end for player in table.players):
        raise Stale
    ask_end(table, person, moderator=False)


def end_holdouts(table: Table) -> list[Seat]:
    return [seat for seat in table.present if not table.players[seat].wants_end]


def ask_swap(
    table: Table, person: int, moderator: bool, seat: Seat, newcomer: Person | None
) -> None:
    table.check_playing()
    if newcomer:
        _check_newcomer(table, seat, newcomer)
    elif seat not in table.people:
        raise AlreadySo
    table.swap = Swap(asked=table.version, seat=seat, newcomer=newcomer, willing=not newcomer)
    agree_to_swap(table, person, moderator, table.version)
    if table.swap:
        table.notice(Happening.SWAP_ASKED, seat)


def agree_to_swap(table: Table, person: int, moderator: bool, asked: int) -> None:
    table.check_playing()
    swap, seat = table.swap, table.find(person)
    if swap is None or swap.asked != asked:
        raise Stale
    before = swap.model_copy(deep=True)
    is_newcomer = swap.newcomer is not None and swap.newcomer.id == person
    if seat is None and not (is_newcomer or moderator):
        raise NotSeated
    swap.willing |= is_newcomer
    swap.ordered |= moderator
    swap.ayes |= set() if seat is None else {seat}
    if swap.willing and not swap_holdouts(table, swap):
        # Handing one's own seat to a computer is leaving, by another name.
        resigned = swap.newcomer is None and swap.seat in swap.ayes
        _hand_over(table, swap.seat, swap.newcomer, resigned)
    elif swap == before:
        raise AlreadySo


def swap_holdouts(table: Table, swap: Swap) -> list[Seat]:
    """Those whose word is still needed: the holder's alone would do."""
    if swap.ordered or swap.seat in swap.ayes:
        return []
    others = [seat for seat in table.present if seat != swap.seat and seat not in swap.ayes]
    return others if others or swap.ayes else list(table.people)


def forget(table: Table, person: int) -> None:
    seat = table.find(person)
    if seat is not None and table.ending:
        table.players[seat].person = None
    elif seat is not None:
        leave(table, person)
    table.formers = [former for former in table.formers if former.person.id != person]
    if table.swap and table.swap.newcomer and table.swap.newcomer.id == person:
        table.swap = None


def _check_newcomer(table: Table, seat: Seat, newcomer: Person) -> None:
    if table.find(newcomer.id) is not None:
        raise NewcomerSeated
    for former in table.formers:
        if former.person.id == newcomer.id and former.seat != seat:
            raise SatElsewhere(former.seat)  # they have seen that seat's hand


def _hand_over(table: Table, seat: Seat, newcomer: Person | None, resigned: bool) -> None:
    if holder := table.players[seat].person:
        table.formers.append(Former(person=holder, seat=seat, resigned=resigned))
    table.formers = [f for f in table.formers if not newcomer or f.person.id != newcomer.id]
    table.players[seat] = Player(person=newcomer) if newcomer else Player(level=table.level)
    table.swap, table.holding, table.active_at = None, False, table.now
    table.notice(Happening.LEFT if resigned else Happening.REPLACED, seat)
    if table.people:
        clocks.call(table, [seat] if seat in table.awaited_people else [])
        table.call = table.version
    else:
        table.end(Ending.DESERTED)
