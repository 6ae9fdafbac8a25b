"""What is said about time away: who is on holiday, and the warning before a seat is at risk."""

from bot.messages.message import Message
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.players import MISSES_UNTIL_AWAY
from portside.tables.table import Table


def holidays(table_view: TableView) -> list[str]:
    table = table_view.table
    ends = ((seat, clocks.holiday_ends(table, seat)) for seat in table.people)
    return [table_view.say("holiday-seen", seat=s, when=table_view.when(t)) for s, t in ends if t]


def is_at_risk(table: Table, seat: Seat) -> bool:
    """Whether they have been reminded of a turn that will make them away if they miss it."""
    player = table.players[seat]
    reminded = player.turn is not None and player.turn.reminded
    last_chance = reminded and player.misses == MISSES_UNTIL_AWAY - 1
    return last_chance and seat in table.awaited_people and not clocks.holiday_ends(table, seat)


def warning(table_view: TableView, seat: Seat) -> Message:
    table = table_view.table
    say = table_view.say
    when = table_view.when(clocks.deadline(table, seat) or 0)
    lines = [table_view.where, say("away-warning", when=when)]
    return Message([*lines, say("away-warning.holiday")] if clocks.takes_holidays(table) else lines)
