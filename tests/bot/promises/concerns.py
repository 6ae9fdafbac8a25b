"""Whom one change of a table concerns, and why, read from the table before it and after it."""

from typing import NamedTuple


class Concern(NamedTuple):
    person: int
    reason: str
    optional: bool = False  # A ping is allowed, but not owed.


def concerns(change):
    before = change.before
    table = change.after
    if table.ending:
        if not (before and before.ending):
            yield from _each(_seated(table), "the game or lobby has ended")
            yield from _each(_guests(before, "invited"), "the lobby has ended", optional=True)
            yield from _each(_seated(before) - _seated(table), "lost their seat")
        elif table.voided and not before.voided:
            yield from _each(_seated(table), "the game is voided")
            past = [each.player.person for each in table.past_holders]
            yield from _each([person.id for person in past if person], "the game is voided")
    elif not table.started:
        yield from _in_lobby(before, table)
    elif not (before and before.started):
        yield from _each(_seated(table), "the game has started")
        yield from _each(_seated(before) - _seated(table), "lost their seat")
    else:
        if table.channel != before.channel:
            yield from _each(_seated(table), "the game has moved")
        yield from _turns(before, table)
        yield from _seats(before, table)
        yield from _end_proposal(before, table)
        yield from _seat_proposal(before, table)


def _in_lobby(before, table):
    yield from _each(_guests(table, "invited") - _guests(before, "invited"), "invited")
    if before is None:
        return
    opener = [next(iter(table.people.values())).id]
    removed = _guests(table, "removed") - _guests(before, "removed")
    yield from _each(removed & _seated(before), "removed from a lobby")
    yield from _each(removed - _seated(before), "no longer invited", optional=True)
    joined = _seated(table) - _seated(before)
    declined = _guests(table, "declined") - _guests(before, "declined")
    if joined:
        again = joined <= _guests(before, "joined")
        yield from _each(opener, "someone has joined", optional=again)
    if before.roll_call:
        yield from _each(_seated(before) - _seated(table), "lost their seat")
    elif table.roll_call:
        unseen = [s for s in table.seats if table.players[s].seen_at < table.roll_call.since]
        yield from _each(_ids(table, unseen), "asked whether they are still there")
    if declined:
        yield from _each(opener, "an invitation is declined", optional=len(before.people) > 1)
    if declined or joined & _guests(before, "invited"):
        yield from _each(_seated(before), "they may have sent the invitation", optional=True)


def _turns(before, table):
    for seat, person in table.people.items():
        old = before.players[seat]
        new = table.players[seat]
        same_holder = before.find(person.id) == seat
        if seat in table.awaited_people:
            new_stage = table.match.auction != before.match.auction
            if seat not in before.awaited_people or not same_holder or new_stage:
                yield Concern(person.id, "awaited")
            elif _turn_name(new) != _turn_name(old):
                yield Concern(person.id, "awaited", optional=True)
            elif new.turn and new.turn.reminded and not old.turn.reminded:
                yield Concern(person.id, "a reminder")
        if same_holder and new.away and not old.away:
            yield Concern(person.id, "became away")
        elif same_holder and new.late and not old.late and not old.away:
            yield Concern(person.id, "timed out")


def _turn_name(player):
    return player.turn and (player.turn.began, player.turn.played)


def _seats(before, table):
    yield from _each(_seated(before) - _seated(table), "lost their seat")
    yield from _each(_seated(table) - _seated(before), "given a seat", optional=True)
    yield from _each(_claimants(table) - _claimants(before), "may take the win")


def _claimants(table):
    """The last person present may take the win, once every other player has stayed away or gone."""
    gone = any(player.away for player in table.players) or (
        any(past.left and past.seat not in table.present for past in table.past_holders)
        and not any(player.level for player in table.first_players)
    )
    return _ids(table, table.present) if len(table.present) == 1 and gone else set()


def _end_proposal(before, table):
    old = before.end_proposal
    new = table.end_proposal
    if new and not (old and old.id == new.id):
        yield from _each(_ids(table, set(table.present) - new.agreed), "asked to end the game")
    elif new:
        yield from _each(_ids(table, set(table.present) - new.agreed), "asked", optional=True)
    if old and not (new and new.id == old.id):
        yield from _each(_ids(table, old.agreed), "their proposal is answered or has lapsed")


def _seat_proposal(before, table):
    old = before.seat_proposal
    new = table.seat_proposal
    if new and not (old and old.id == new.id):
        settled = new.by_moderator or new.seat in new.agreed
        asked = set() if settled else _ids(table, set(table.present) - new.agreed)
        if new.newcomer and not new.newcomer_agreed:
            asked.add(new.newcomer.id)
        yield from _each(asked, "asked about a seat")
        yield from _each(_ids(table, [new.seat]), "their seat is in question", optional=True)
    if old and not (new and new.id == old.id):
        reason = "their proposal is answered or has lapsed"
        yield from _each(_ids(before, old.agreed), reason, optional=len(old.agreed) > 1)
        others = [person.id for person in (old.newcomer, old.moderator) if person]
        yield from _each(others, reason, optional=True)


def _each(people, reason, optional=False):
    return [Concern(person, reason, optional) for person in people]


def _seated(table):
    return {person.id for person in table.people.values()} if table else set()


def _ids(table, seats):
    return {person.id for seat, person in table.people.items() if seat in seats}


def _guests(table, status):
    return {guest.person.id for guest in table.guests if guest.status == status} if table else set()
