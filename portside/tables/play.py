"""Actions reach the rules here, whether from a person, a computer or a clock."""

from collections.abc import Callable, Sequence

from portside.games.auction_log import Remark
from portside.games.game import AnyAction, AnyView
from portside.games.refusals import NotYourTurn, Refusal
from portside.games.seats import Seat
from portside.tables import clocks, seating
from portside.tables.news import Actor, Played
from portside.tables.phases.current import phase_of
from portside.tables.refusals import AlreadySo, Stale, WholeLine
from portside.tables.table import Ending, Table, new_id

# What a person means is read against their view under the table's lock, so it is never out of date.
Intent = Callable[[AnyView], Sequence[AnyAction]]


def by_person(table: Table, person: int, intent: Intent, decision: int | None = None) -> None:
    """Apply all of the actions or none. A control names the decision that it was drawn for."""
    table.check_playing()
    seat = table.seat_of(person)
    before = table.match
    if decision not in (None, table.decision):
        raise Stale
    if not phase_of(table).any_order:
        check_awaited(table, seat)
    seating.mark_present(table, seat)
    table.update_player(seat, misses=0)
    seating.play_on(table, seat)
    clocks.set_holiday(table, person, until=None)
    actions = intent(before.view(seat))
    try:
        for action in before.game.line(before.state, seat, actions):
            if phase_of(table).is_news(table, seat, action):
                apply(table, seat, action, Actor.PERSON)
    except Refusal as why:
        raise WholeLine(why) if len(actions) > 1 else why from None
    if table.played == before.played:
        raise AlreadySo


def check_awaited(table: Table, seat: Seat) -> None:
    if seat not in table.waiting_for:
        raise NotYourTurn(table.waiting_for)


def apply(
    table: Table, seat: Seat, action: AnyAction, actor: Actor, remark: Remark | None = None
) -> None:
    before = table.match
    phase = phase_of(table)
    table.started_match = match = before.after(seat, action)
    table.add_news(
        Played(
            version=table.version,
            number=match.played,
            actor=actor,
            at=table.clock.now,
            remark=remark,
        )
    )
    table.computers_wait_for = ()
    phase.count(table, seat, actor)
    if not match.waiting_for:
        table.end(Ending.PLAYED)
    elif match.auction != before.auction:
        begin_phase(table)
    else:
        if not phase.any_order:  # In an auction, one player's offer makes nobody's button stale.
            table.decision = new_id()
        clocks.start_turn(table, phase.next_awaited(table))


def begin_phase(table: Table) -> None:
    table.decision = new_id()
    for seat in table.seats:
        table.update_player(seat, late=False)
    phase_of(table).begin(table)
    clocks.start_turn(table, table.awaited_people)
