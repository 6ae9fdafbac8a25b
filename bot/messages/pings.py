"""Whom a new board pings: those who must act, and those to whom something has been done."""

from portside.tables import clocks
from portside.tables.table import Table


def pinged(table: Table, after: int) -> list[int]:
    """Because of the changes after this version."""
    # Someone whose turn has come and gone since then no longer needs to hear of it.
    moved_on = {
        seat
        for seat, player in enumerate(table.players)
        if player.turn and player.turn.version == player.pinged_version
    } - set(table.awaited_people)
    gone = [past for past in table.past_holders if past.version > after]
    to_tell = [] if clocks.is_playing_alone(table) and not gone else table.people
    seats = [seat for seat in to_tell if table.players[seat].pinged_version > after]
    people = [table.people[seat].id for seat in seats if seat not in moved_on]
    # Someone who offered their seat loses it later, when the newcomer agrees.
    replaced = [past.player.person for past in gone if past.replaced or past.seat in table.people]
    return people + [person.id for person in replaced if person]
