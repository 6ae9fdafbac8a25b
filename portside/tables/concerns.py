"""Whom a change concerns. This is worked out from the change itself, so no feature can forget."""

from collections.abc import Iterator
from dataclasses import replace

from portside.tables import clocks, ending, guests, lobby, seating, starting, voiding
from portside.tables.news import Notice, NoticeKind
from portside.tables.pings import LastActor, Ping, Reason
from portside.tables.players import Person
from portside.tables.table import Table

WATCHING = clocks.MINUTE  # For so long after acting, a person is taken to be looking.

Concerns = Iterator[tuple[Person, Reason]]

_NOTICES = {
    NoticeKind.REMINDED: Reason.TURN,
    NoticeKind.LATE: Reason.LATE,
    NoticeKind.SILENT: Reason.LATE,
    NoticeKind.AWAY: Reason.LATE,
}
# These come with a message of their own, so they need no new board.
_WITH_OWN_MESSAGE = (Reason.ASKED, Reason.CALLED, Reason.VOIDED)
_PLAIN_TO_SEE = (Reason.TURN, Reason.CALLED, Reason.ANSWERED, Reason.ENDED)


def note(before: Table | None, table: Table, by: int | None) -> None:
    """Record in the draft who is to be pinged, and whether a new board is called for."""
    before = before or replace(table, players=(), guests=(), started_match=None)
    if by is not None:
        table.last_actor = LastActor(seat=table.find(by), at=table.clock.now)
    found = (
        *_awaited(before, table),
        *_answered(before, table),
        *_asked(before, table),
        *_affected(before, table),
    )
    pings = {
        person.id: Ping(person=person, reason=reason, version=table.version)
        for person, reason in found
        if person.id != by and not (reason in _PLAIN_TO_SEE and _is_watching(table, person))
    }
    kept = _involved(table) - pings.keys()
    table.pings = (*(old for old in table.pings if old.person.id in kept), *pings.values())
    on_board = any(ping.reason not in _WITH_OWN_MESSAGE for ping in pings.values())
    if on_board or _changes_the_scene(before, table):
        table.board_version = table.version


def due(table: Table) -> list[Ping]:
    """Someone whose turn has come and gone no longer needs to hear of it."""
    awaited = {table.people[seat].id for seat in table.awaited_people}
    to_act = (Reason.TURN, Reason.CALLED)
    return [ping for ping in table.pings if ping.reason not in to_act or ping.person.id in awaited]


def _awaited(before: Table, table: Table) -> Concerns:
    """Those who must now act. In an auction they are called once, until they have answered."""
    same_phase = _phase_name(before) == _phase_name(table) and not _is_suspension(before, table)
    already = {before.people[seat].id for seat in before.awaited_people} if same_phase else ()
    reason = Reason.CALLED if same_phase and _phase_name(table) else Reason.TURN
    if table.started and not before.started:
        yield from ((person, Reason.STARTED) for person in table.people.values())
    for seat in table.awaited_people:
        if table.people[seat].id not in already:
            yield table.people[seat], reason
    claimant = None if table.ending else ending.claimant(table)
    if claimant is not None and claimant != ending.claimant(before):
        yield table.people[claimant], Reason.MAY_CLAIM


def _answered(before: Table, table: Table) -> Concerns:
    if before.people and table.people and not table.started:
        # Someone who leaves and joins again brings no second ping.
        arrivals = [person for person in table.people.values() if before.find(person.id) is None]
        if any(lobby.status(before, person.id) != "joined" for person in arrivals):
            yield guests.opener(table), Reason.JOINED
        if any(lobby.status(table, g.person.id) == "declined" for g in lobby.invited(before)):
            yield guests.opener(table), Reason.DECLINED
    proposals = (
        (before.end_proposal, table.end_proposal),
        (before.seat_proposal, table.seat_proposal),
    )
    for old, new in proposals:
        if old and not (new and new.id == old.id):
            yield from ((before.people[s], Reason.ANSWERED) for s in old.agreed & {*table.people})


def _asked(before: Table, table: Table) -> Concerns:
    people = [guest.person for guest in lobby.invited(table) if guest.version == table.version]
    if table.roll_call != before.roll_call:
        people += [table.people[seat] for seat in starting.unconfirmed(table)]
    if table.end_proposal and not before.end_proposal:
        people += [table.people[seat] for seat in ending.holdouts(table)]
    old = before.seat_proposal
    new = table.seat_proposal
    if new and not (old and old.id == new.id):
        people += [table.people[seat] for seat in seating.asked(table, new)]
        people += [new.newcomer] if new.newcomer else []
    return ((person, Reason.ASKED) for person in people)


def _affected(before: Table, table: Table) -> Concerns:
    """Those to whom something has been done."""
    notices = (n for n in table.news if isinstance(n, Notice) and n.version == table.version)
    for notice in notices:
        if notice.kind in _NOTICES and notice.seat in table.people:
            yield table.people[notice.seat], _NOTICES[notice.kind]
    for person in before.people.values():
        if table.find(person.id) is None:
            yield person, Reason.SEAT_LOST
    if before.started and table.channel != before.channel:
        yield from ((person, Reason.MOVED) for person in table.people.values())
    if table.ending and not before.ending:
        yield from ((person, Reason.ENDED) for person in table.people.values())
    if table.voided and not before.voided:
        yield from ((person, Reason.VOIDED) for person in voiding.concerned(table))


def _involved(table: Table) -> set[int]:
    """A ping is kept only for someone whom the table names anyway, and so can erase."""
    newcomer = table.seat_proposal.newcomer if table.seat_proposal else None
    people = [*voiding.concerned(table), *(guest.person for guest in table.guests), newcomer]
    return {person.id for person in people if person}


def _is_watching(table: Table, person: Person) -> bool:
    """Whether they have just acted, and only computers and clocks have since."""
    last = table.last_actor
    recent = last is not None and table.clock.now - last.at < WATCHING
    return last is not None and recent and last.seat == table.find(person.id)


def _changes_the_scene(before: Table, table: Table) -> bool:
    """Whether the change deserves a new board, even if it pings nobody."""
    reopened = table.played < before.played and table.awaited_people != before.awaited_people
    return (
        table.started != before.started
        or table.ending != before.ending
        or table.channel != before.channel
        or _phase_name(table) != _phase_name(before)
        or len(table.past_holders) != len(before.past_holders)
        or bool(table.present) > bool(before.present)
        or (reopened and not _phase_name(table))
        or _is_suspension(before, table)
    )


def _phase_name(table: Table) -> str | None:
    return table.match.auction if table.started else None


def _is_suspension(before: Table, table: Table) -> bool:
    """Its board is posted once the table can be reached again."""
    return table.clock.suspended and not before.clock.suspended
