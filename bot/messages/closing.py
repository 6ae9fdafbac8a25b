"""The last board of a game: who won, and what can be done next."""

from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView, name_of
from portside.registry import COACHES
from portside.tables import results
from portside.tables.table import Ending

MAX_LEAVERS = 5


def closing(table_view: TableView, ending: Ending) -> Message:
    table, say, presenter = table_view.table, table_view.say, table_view.presenter
    places = results.places(table)
    lines = [say(f"closing-{ending.value}", winners=[s for s in table.seats if places[s] == 1])]
    if ending == Ending.PLAYED:
        lines += presenter.status(table_view.view, say)
    for seat in sorted(table.seats, key=places.__getitem__):
        result, player = presenter.result(table_view.view, seat, say), table.players[seat]
        if reason := results.demotion(player):
            result = say(f"closing-demoted.{reason}", result=result)
        lines.append(say("closing-place", place=places[seat], seat=seat, result=result))
    if leavers := results.leavers(table)[:MAX_LEAVERS]:
        lines.append(say("closing-leavers", names=[say.quote(name_of(p, say)) for p in leavers]))
    if changes := _rating_changes(table_view):
        lines.append(say("rating-changes", changes=changes))
    if table.assisted:
        lines.append(say("closing-assisted"))
    buttons = [
        Button(say("button-rematch"), code("rematch", table.id), "primary"),
        Button(say("button-history"), code("history", table.id, -1)),
    ]
    if tournament := table.setup.tournament:  # It pairs the next game, so there is no rematch.
        label = say("button-tournament-standings")
        buttons[0] = Button(label, code("tournament-page", tournament, -1), "primary")
        if ending in (Ending.AGREED, Ending.MODERATOR):
            lines.append(say("tournament-draw"))
        if any(player.away for player in table.players):
            lines.append(say("tournament-away"))
    if table.played and table.setup.game in COACHES:
        buttons.insert(1, Button(say("button-review"), code("review", table.id)))
    words, picture = table_view.board()
    return Message([*lines, *words], buttons, picture)


def _rating_changes(table_view: TableView) -> list[str]:
    say, changes = table_view.say, []
    for player, *_ in sorted(results.placings(table_view.table), key=lambda each: each.place):
        if player.person and player.rating:
            (before, after), name = player.rating, say.quote(player.person.name)
            change = say.latin(f"({after - before:+})")
            changes.append(say("rating-change", name=name, rating=after, change=change))
    return changes
