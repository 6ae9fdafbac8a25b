"""Actions reach the rules here, whether from a person, a computer or a clock."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from portside.games.game import AnyAction, AnyView
from portside.games.refusals import NotYourTurn, Refusal
from portside.games.seats import Seat
from portside.tables import clocks, ending, seating
from portside.tables.news import Actor, Played
from portside.tables.refusals import AlreadySo, Stale, WholeLine
from portside.tables.table import Auction, Ending, Table, new_id

# What a person means is read against their view under the table's lock, so it is never out of date.
Intent = Callable[[AnyView], Sequence[AnyAction]]


def by_person(table: Table, person: int, intent: Intent, decision: int | None = None) -> None:
    """All of the actions or none. A control names the decision that it was drawn for."""
    table.check_playing()
    seat, before = table.seat_of(person), table.match
    if decision not in (None, table.decision):
        raise Stale
    if not table.in_auction:
        check_awaited(table, seat)
    seating.mark_present(table, seat)
    table.update_player(seat, misses=0)
    ending.withdraw(table, seat)
    actions = intent(before.view(seat))
    try:
        for action in before.game.line(before.state, seat, actions):
            apply(table, seat, action, Actor.PERSON)
    except Refusal as why:
        raise WholeLine(why) if len(actions) > 1 else why from None
    if table.match.state == before.state:
        raise AlreadySo


def check_awaited(table: Table, seat: Seat) -> None:
    if seat not in table.waiting_for:
        raise NotYourTurn(table.waiting_for)


def apply(table: Table, seat: Seat, action: AnyAction, actor: Actor) -> None:
    before, awaited = table.match, table.awaited_people
    table.started_match = match = before.after(seat, action)
    table.add_news(Played(version=table.version, number=match.played, actor=actor))
    if before.auction is None and not match.mid_turn:
        _count_turn(table, seat, actor)
    if table.auction:
        table.auction = replace(table.auction, holding=False)
    if not match.waiting_for:
        table.end(Ending.PLAYED, by=seat if actor == Actor.PERSON else None)
    elif table.auction and match.auction is not None and match.auction == before.auction:
        _continue_auction(table, table.auction, seat, action, awaited)
    else:
        _next_decision(table, awaited, new_stage=match.auction != before.auction)


def _count_turn(table: Table, seat: Seat, actor: Actor) -> None:
    player = table.players[seat]
    if actor == Actor.PERSON:
        table.update_player(seat, own_turns=player.own_turns + 1)
    elif actor == Actor.CLOCK:
        table.update_player(seat, missed_turns=player.missed_turns + 1)


def _continue_auction(
    table: Table, auction: Auction, seat: Seat, action: AnyAction, awaited: list[Seat]
) -> None:
    """The decision stays the same, so that one player's offer makes nobody's button stale."""
    now, auction = table.clock.now, replace(auction, actions=auction.actions + 1)
    if auction.actions == clocks.MAX_AUCTION_ACTIONS:
        auction = replace(auction, ends=now)
    if not table.match.game.closes_deal(action):
        auction = replace(auction, spoken_at=now, spoken_by=seat)
    table.auction = auction
    _clear_late(table, [other for other in table.seats if other not in table.waiting_for])
    clocks.start_turn(table, [other for other in table.awaited_people if other not in awaited])


def _next_decision(table: Table, awaited: list[Seat], new_stage: bool) -> None:
    table.decision = new_id()
    if table.match.mid_turn:
        return
    _clear_late(table, table.seats)
    clocks.open_auction(table)
    for seat in table.awaited_people:
        called = seat not in awaited and not clocks.is_playing_alone(table)
        clocks.start_turn(table, [seat], ping=new_stage or called)


def _clear_late(table: Table, seats: Sequence[Seat]) -> None:
    for seat in seats:
        if table.players[seat].late:
            table.update_player(seat, late=False)
