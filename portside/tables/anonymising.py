"""Taking one person's name and id out of a table. `erasing` does so wherever they have been."""

from dataclasses import replace

from portside.tables import seating
from portside.tables.players import id_remainder
from portside.tables.table import Table


def leave_if_seated(table: Table, person: int) -> None:
    if table.find(person) is not None and not table.ending:
        seating.leave(table, person)


def forget(table: Table, person: int) -> None:
    """A forgotten person's places stay, unnamed, so the others keep their game and its result."""
    while (seat := table.find(person)) is not None:  # Everyone who was redacted has one id.
        if table.ending:
            table.update_player(seat, person=None)
        else:
            seating.leave(table, person)
    table.guests = tuple(guest for guest in table.guests if guest.person.id != person)
    table.pings = tuple(ping for ping in table.pings if ping.person.id != person)
    theirs = table.past_seats(person)
    kept = None if table.ending else id_remainder(person)
    table.past_holders = tuple(
        replace(past, player=replace(past.player, person=None), id_remainder=kept)
        if past in theirs
        else past
        for past in table.past_holders
    )
    if (proposal := table.seat_proposal) and proposal.newcomer and proposal.newcomer.id == person:
        seating.decline(table, person, proposal.id)
    _forget_moderator(table, person)


def _forget_moderator(table: Table, person: int) -> None:
    table.past_holders = tuple(
        replace(past, moderator=None) if past.moderator and past.moderator.id == person else past
        for past in table.past_holders
    )
    if (proposal := table.seat_proposal) and proposal.moderator and proposal.moderator.id == person:
        table.seat_proposal = replace(proposal, moderator=None)
    if table.voided and table.voided.by and table.voided.by.id == person:
        table.voided = replace(table.voided, by=None)
