"""Moves and changes of seat in words, with the right names. The news and the history share them."""

from collections.abc import Collection, Iterable

from bot.i18n.catalogue import Words
from bot.messages.presenter import Line, Place
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables.match import Match


def moves(
    table_view: TableView, match: Match, numbers: Iterable[int], timed_out: Collection[int]
) -> list[Line]:
    """Actions between which no seat changed hands. What a timeout played is marked as such."""
    lines = []
    for run in _runs(match, numbers, timed_out):
        say = table_view.say_for(run[0])
        events = [event for n in run for event in match.events(match.step(n), table_view.seat)]
        told = list(table_view.presenter.tell(events, say))
        if told and run[0] in timed_out:
            told[0] = _timed_out(told[0], say)
        lines += told
    return lines


def seat_change(table_view: TableView, seat: Seat, version: int, resigned: bool) -> str:
    """The change that this version of the table made to the seat."""
    table = table_view.table
    say = table_view.say_at(version)
    name = say.quote(table_view.say_at(version - 1).names[seat])
    if resigned:
        return say("notice-left", name=name, letter=say.letter(seat))
    newcomer = say("a-computer") if table.holder_at(seat, version).level else seat
    facts = {"name": name, "letter": say.letter(seat), "newcomer": newcomer}
    for past in table.past_holders:
        if past.moderator and past.version == version:
            return say("notice-moderated", moderator=say.quote(past.moderator.name), **facts)
    return say("notice-replaced", **facts)


def _timed_out(line: Line, say: Words) -> Line:
    """The picture does not show that the clock made a move."""
    place = Place.BOARD if line.place == Place.PICTURED else line.place
    return Line(say("timed-out-move", line=line.text), place)


def _runs(match: Match, numbers: Iterable[int], timed_out: Collection[int]) -> list[list[int]]:
    """Each turn that timed out is a run of its own."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and _goes_with_last(match, number, timed_out):
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def _goes_with_last(match: Match, number: int, timed_out: Collection[int]) -> bool:
    if number not in timed_out:
        return number - 1 not in timed_out
    return number - 1 in timed_out and match.game.mid_turn(match.step(number - 1).state)
