"""The last board of a game: who won, and what can be done next."""

from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView, name_of
from bot.messages.tournaments import outcome
from bot.messages.tournaments.view import TournamentView
from bot.messages.voiding import moderator
from portside.games.seats import Seat
from portside.registry import COACHES
from portside.tables import ratings, results, who_played
from portside.tables.table import Ending

MAX_LEAVERS = 5


def closing(table_view: TableView, ending: Ending) -> Message:
    table = table_view.table
    say = table_view.say
    presenter = table_view.presenter
    places = results.places(table)
    lines = [headline(table_view, ending)]
    if table.voided:
        lines.insert(0, say("void-closing", moderator=moderator(table.voided, say)))
    as_on_the_board = places == table.match.game.places(table.match.state)
    if ending == Ending.PLAYED and as_on_the_board:
        lines += presenter.status(table_view.view, say)
    for seat in sorted(table.seats, key=places.__getitem__):
        result = _result(table_view, seat)
        lines.append(say("closing-place", place=places[seat], seat=seat, result=result))
    lineup = who_played.lineup(table)
    if leavers := [each for each in results.leavers(table) if each not in lineup][:MAX_LEAVERS]:
        lines.append(say("closing-leavers", names=[say.quote(name_of(p, say)) for p in leavers]))
    if not table.voided and (changes := _rating_changes(table_view)):
        lines.append(say("rating-changes", changes=changes))
        lines += _unrated(table_view)
    if table.assisted:
        lines.append(say("closing-assisted"))
    buttons = [
        Button(say("button-rematch"), code("rematch", table.id), "primary"),
        Button(say("button-history"), code("history", table.id, -1)),
    ]
    # The tournament pairs the next game, so there is no rematch.
    if tournament := table.setup.tournament:
        label = say("button-tournament-standings")
        buttons[0] = Button(label, code("tournament-page", tournament, -1), "primary")
        if ending in (Ending.AGREED, Ending.MODERATOR):
            lines.append(say("tournament-draw"))
        if any(player.away for player in table.players):
            lines.append(say("tournament-away"))
        if table_view.tournament:
            lines += outcome.lines(TournamentView(table_view.tournament, say), table)
    if table.played and table.setup.game in COACHES:
        buttons.insert(1, Button(say("button-review"), code("review", table.id)))
        if ending == Ending.RESIGNED and table.people and not tournament:
            buttons.append(Button(say("button-play-out"), code("play-out", table.id)))
    words, picture = table_view.board()
    return Message([*lines, *words], buttons, picture)


def headline(table_view: TableView, ending: Ending) -> str:
    table = table_view.table
    resigned = [past.seat for past in table.past_holders[-1:]]
    return table_view.say(
        f"closing-{ending.value}", winners=results.winners(table), resigned=resigned
    )


def _result(table_view: TableView, seat: Seat) -> str:
    """How the seat stood, and why it is placed lower than that, if it is."""
    table = table_view.table
    say = table_view.say
    result = table_view.presenter.result(table_view.view, seat, say)
    if seat in results.resigned(table):
        reason = "played-on" if who_played.has_moved(table, seat) else "resigned"
        return say(f"closing-demoted.{reason}", result=result)
    demotion = results.demotion(who_played.placed(table, seat))
    return say(f"closing-demoted.{demotion}", result=result) if demotion else result


def _rating_changes(table_view: TableView) -> list[str]:
    say = table_view.say
    changes = []
    for player, *_ in sorted(results.placings(table_view.table), key=lambda each: each.place):
        if player.person and player.rating:
            (before, after) = player.rating
            name = say.quote(player.person.name)
            change = say.latin(f"({after - before:+})")
            changes.append(say("rating-change", name=name, rating=after, change=change))
    return changes


def _unrated(table_view: TableView) -> list[str]:
    """Says why someone who began a rated game and finished it has no change of rating."""
    say = table_view.say
    starters = [each.player for each in ratings.starters(table_view.table) if each.counts]
    names = [say.quote(each.person.name) for each in starters if each.person and not each.rating]
    return [say("rating-unchanged", names=names)] if names else []
