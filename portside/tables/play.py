"""Actions reach the rules here, whether from a person, a computer or a clock."""

from collections.abc import Callable, Sequence
from typing import Any

from portside.games.record import Step, spell_line
from portside.games.refusals import NotYourTurn, Refusal
from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.happenings import Happening, Played
from portside.tables.refusals import AlreadySo, Stale, WholeLine
from portside.tables.table import Actor, Ending, Table

# What a person means is read against their view under the write lock, so it is never out of date.
Intent = Callable[[Any], Sequence[Any]]


def by_person(table: Table, person: int, intent: Intent, decision: int | None = None) -> None:
    """All of the actions or none. A control names the decision that it was drawn for."""
    table.check_playing()
    seat, before = table.seat_of(person), table.state
    if decision not in (None, table.decision):
        raise Stale
    if not table.in_auction:
        check_awaited(table, seat)
    attend(table, seat)
    actions = intent(table.view(seat))
    try:
        for action in table.game.line(before, seat, actions):
            apply(table, seat, action, Actor.PERSON)
    except Refusal as why:
        raise WholeLine(why) if len(actions) > 1 else why from None
    if table.state == before:
        raise AlreadySo
    table.players[seat].wants_end = False
    if table.swap and table.swap.seat == seat and seat not in table.swap.ayes:
        table.swap = None  # the holder is here after all


def check_awaited(table: Table, seat: Seat) -> None:
    if seat not in table.waiting_for:
        raise NotYourTurn(table.waiting_for)


def attend(table: Table, seat: Seat) -> None:
    """A person has shown that they are here, so no computer plays for them any more."""
    player, resumed = table.players[seat], not table.present
    was_covered = player.away or player.late
    if player.away:
        table.notice(Happening.BACK, seat)
    player.misses, player.late, table.active_at = 0, False, table.now
    if resumed:
        clocks.open_auction(table)
    if was_covered and seat in table.waiting_for:
        clocks.call(table, [seat])


def apply(table: Table, seat: Seat, action: Any, actor: Actor) -> None:
    game, waited, auction = table.game, table.awaited_people, table.game.auction(table.state)
    table.state, events = game.apply(table.state, seat, action)
    line, step = spell_line(seat, action), Step(seat, action, events, table.state)
    table.news.append(Played(version=table.version, line=line, step=step))
    table.unsaved.append((line, actor))
    table.played += 1
    table.holding = False
    if not game.waiting_for(table.state):
        table.end(Ending.PLAYED)
    elif auction is not None and auction == game.auction(table.state):
        _haggled(table, seat, action, waited)
    else:
        _next_decision(table, seat, waited, new_stage=auction != game.auction(table.state))


def _haggled(table: Table, seat: Seat, action: Any, waited: list[Seat]) -> None:
    """The decision stays the same, so that one player's offer makes nobody's button stale."""
    clocks.count_haggle(table)
    if not table.game.closes_deal(action):
        table.haggled_at, table.haggled_by = table.now, seat
    for other in set(table.seats) - set(table.waiting_for):
        table.players[other].late = False
    if seat in table.awaited_people:
        clocks.restart(table)
    clocks.call(table, [other for other in table.awaited_people if other not in waited])


def _next_decision(table: Table, seat: Seat, waited: list[Seat], new_stage: bool) -> None:
    table.decision = table.version
    if table.game.mid_turn(table.state):
        return
    for player in table.players:
        player.late = False
    clocks.open_auction(table)
    table.haggled_at, table.haggled_by = table.now, None
    if seat in table.awaited_people:
        clocks.restart(table)
    clocks.call(table, [s for s in table.awaited_people if new_stage or s not in waited])
