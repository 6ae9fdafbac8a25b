"""The questions asked before something that cannot be undone. Each names its game first."""

from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables import ending
from portside.tables.players import Person
from portside.tables.table import Ending


def which_game(table_view: TableView) -> str:
    title = table_view.title
    seats = table_view.table.seats
    return table_view.say("confirm-game", title=title, seats=seats, link=table_view.link)


def resign(table_view: TableView, seat: Seat) -> Message:
    table = table_view.table
    say = table_view.say
    if seat == ending.claimant(table):
        # Someone may come back meanwhile, and then a promised win must not turn into last place.
        lines = [say("confirm-leave-winning")]
        return _ask(table_view, lines, "button-claim", code("claim-now", table.id))
    rivals = ending.remaining(table, seat)
    outcome = ending.on_resigning(table, seat)
    if outcome is None:
        lines = [say("confirm-resign.goes-on")]
    elif outcome == Ending.RESIGNED and len(rivals) == 1:
        lines = [say("confirm-resign.rival-wins", rival=rivals[0])]
    else:
        lines = [say("confirm-resign.ends")]
    if table.setup.tournament:
        lines.append(say("confirm-resign.tournament"))
    return _ask(table_view, lines, "button-resign", code("leave-now", table.id))


def end(table_view: TableView) -> Message:
    table = table_view.table
    say = table_view.say
    won = table_view.seat is None and ending.claimant(table) is not None
    lines = [say("confirm-end-won" if won else "confirm-end")]
    if table.setup.tournament and not won:
        lines.append(say("tournament-draw"))
    return _ask(table_view, lines, "button-end-game", code("end-now", table.id))


def replace(table_view: TableView, seat: Seat, newcomer: Person | None) -> Message:
    """The button counts the changes of seat so far, so that it never unseats a later holder."""
    table = table_view.table
    say = table_view.say
    key = (
        "own" if seat == table_view.seat else "away" if table_view.seat is not None else "moderator"
    )
    name = f"**{say.quote(newcomer.name)}**" if newcomer else say("a-computer")
    lines = [say(f"confirm-replace.{key}", seat=seat, newcomer=name)]
    changes = len(table.past_holders)
    then = code("replace-now", table.id, changes, int(seat), newcomer.id if newcomer else 0)
    return _ask(table_view, lines, "button-give-seat", then)


def _ask(table_view: TableView, lines: list[str], label: str, then: str) -> Message:
    say = table_view.say
    buttons = [Button(say(label), then, "danger"), Button(say("button-play-on"), "cancel")]
    return Message([which_game(table_view), *lines], buttons)
