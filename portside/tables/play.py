"""Actions reach the rules here, whether from a person, a computer or a clock."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from portside.games.game import AnyAction, AnyView
from portside.games.refusals import NotYourTurn, Refusal
from portside.games.seats import Seat
from portside.tables import auctions, clocks, seating
from portside.tables.match import Match
from portside.tables.news import Actor, Played
from portside.tables.refusals import AlreadySo, Stale, WholeLine
from portside.tables.table import Ending, Table, new_id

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
    seating.play_on(table, seat)
    actions = intent(before.view(seat))
    try:
        for action in before.game.line(before.state, seat, actions):
            if not (table.in_auction and _says_nothing(table.match, seat, action)):
                apply(table, seat, action, Actor.PERSON)
    except Refusal as why:
        raise WholeLine(why) if len(actions) > 1 else why from None
    if table.played == before.played:
        raise AlreadySo
    if table.auction and table.in_auction:
        table.auction = replace(table.auction, speaker=seat, typed=decision is None)
        if seat not in table.waiting_for:
            table.update_player(seat, late=False)
        auctions.announce(table)


def _says_nothing(match: Match, seat: Seat, action: AnyAction) -> bool:
    """Repeating one's terms is an answer only where one is owed."""
    owed = match.questions.get(match.game.subject(action), {})
    return seat not in owed and match.after(seat, action).state == match.state


def check_awaited(table: Table, seat: Seat) -> None:
    if seat not in table.waiting_for:
        raise NotYourTurn(table.waiting_for)


def apply(
    table: Table, seat: Seat, action: AnyAction, actor: Actor, price: int | None = None
) -> None:
    before, awaited = table.match, table.awaited_people
    table.started_match = match = before.after(seat, action)
    number, now = match.played, table.clock.now
    table.add_news(Played(version=table.version, number=number, actor=actor, at=now, price=price))
    if before.auction is None and not match.mid_turn:
        _count_turn(table, seat, actor)
    if table.auction:
        table.auction = replace(table.auction, held_for=())
    if not match.waiting_for:
        table.end(Ending.PLAYED, by=seat if actor == Actor.PERSON else None)
    elif table.auction and match.auction is not None and match.auction == before.auction:
        auctions.await_answers(table, table.auction)
    else:
        _next_decision(table, awaited, new_stage=match.auction != before.auction)


def _count_turn(table: Table, seat: Seat, actor: Actor) -> None:
    player = table.players[seat]
    if actor == Actor.PERSON:
        table.update_player(seat, own_turns=player.own_turns + 1)
    elif actor == Actor.CLOCK:
        table.update_player(seat, missed_turns=player.missed_turns + 1)


def _next_decision(table: Table, awaited: list[Seat], new_stage: bool) -> None:
    """Someone who is late in an auction stays so until it ends, unless they speak up."""
    table.decision = new_id()
    if table.match.mid_turn:
        return
    for seat in table.seats:
        table.update_player(seat, late=False)
    clocks.open_auction(table)
    if new_stage and len(table.people) == 1:
        table.ping()  # No other board may be called for, and this one is above the auction's talk.
    for seat in table.awaited_people:
        called = seat not in awaited and not clocks.is_playing_alone(table)
        clocks.start_turn(table, [seat], ping=new_stage or called)
