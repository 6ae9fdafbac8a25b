"""Taking a move back."""

from dataclasses import replace

from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.news import Actor, NewsItem, Notice, Played, Undone
from portside.tables.phases.current import phase_of
from portside.tables.refusals import (
    DealWasMade,
    HiddenCardSeen,
    NothingToUndo,
    OthersHaveActed,
    Stale,
    TooLateToUndo,
    TooManyUndos,
)
from portside.tables.table import Table, new_id

MAX_REOPENINGS = 3  # Each new end of the turn pings the next player.


def undo(table: Table, person: int, stamp: tuple[int, ...] = ()) -> None:
    """The person's last move goes and, if they are alone with computers, the replies too."""
    table.check_playing()
    seat = table.seat_of(person)
    match = table.match
    awaited = table.awaited_people
    if stamp not in ((), table.stamp):
        raise Stale
    number = _last_move(table, seat)
    steps = [match.step(later) for later in range(number, match.played + 1)]
    barred = [s for s in steps if any(match.game.bars_undo(s.state, e, seat) for e in s.events)]
    if table.solo:
        table.assisted |= len(steps) > 1 or bool(barred)
    elif len(steps) > 1:
        raise OthersHaveActed
    elif barred:
        raise DealWasMade if match.game.closes_deal(barred[0].action) else HiddenCardSeen
    else:
        _resume_clock(table, seat, number)

    kept = number - 1
    table.started_match = match.rewound(kept)
    table.news = tuple(_rewound(item, kept) for item in table.news if not _is_after(item, kept))
    table.past_holders = tuple(replace(p, played=min(p.played, kept)) for p in table.past_holders)
    table.computers_wait_for = ()
    phase = phase_of(table)
    phase.begin(table)
    undone = Undone(action=str(steps[0].action), played=kept)
    phase.undo(table, seat, undone, ended_turn=not match.game.mid_turn(steps[0].state))
    if not phase.any_order or match.auction != table.match.auction:
        table.decision = new_id()
    newly_awaited = [other for other in table.awaited_people if other not in awaited]
    clocks.start_turn(table, [other for other in newly_awaited if other != seat or table.solo])


def _last_move(table: Table, seat: Seat) -> int:
    """The number in the record of the last move that the seat's present holder made."""
    taken = max((past.version for past in table.past_holders if past.seat == seat), default=0)
    for item in reversed(table.news):
        by_person = isinstance(item, Played) and item.actor == Actor.PERSON and item.version > taken
        if by_person and isinstance(item, Played) and table.match.step(item.number).seat == seat:
            return item.number
    raise TooLateToUndo if table.players[seat].own_turns else NothingToUndo


def _resume_clock(table: Table, seat: Seat, number: int) -> None:
    """The turn goes on with the time that it had left, so undoing gains none."""
    player = table.players[seat]
    turn = player.turn
    if turn and turn.played >= number:
        turn = player.previous_turn
        table.update_player(seat, turn=turn, previous_turn=None)
    if turn is None or turn.played >= number or player.late or player.away:
        raise TooLateToUndo
    if table.clock.now >= (clocks.turn_ends(table, seat, turn) or turn.began + clocks.IDLE):
        raise TooLateToUndo
    if seat not in table.waiting_for:
        if turn.reopened == MAX_REOPENINGS:
            raise TooManyUndos(MAX_REOPENINGS)
        table.update_player(seat, turn=replace(turn, reopened=turn.reopened + 1))


def _is_after(item: NewsItem, played: int) -> bool:
    return isinstance(item, Played) and item.number > played


def _rewound(item: NewsItem, played: int) -> NewsItem:
    """An earlier undo can no longer be named once its position has gone too."""
    if isinstance(item, Notice) and item.undone and item.undone.played > played:
        return replace(item, undone=None)
    return item
