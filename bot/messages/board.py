"""The live board in the channel, and a seat's private panel, which is the same from its view."""

from collections.abc import Sequence
from typing import Any

from bot.i18n.text import last_that_fit, size
from bot.messages import news
from bot.messages.lobby import lobby_message
from bot.messages.message import MAX_TEXT, Button, Control, Message, bound, code
from bot.messages.scene import Scene
from portside.tables import clocks, results, seating
from portside.tables.table import Ending


def board(scene: Scene, since: int) -> Message:
    """With the news after version `since`, or as much of it as there is room for."""
    if not scene.table.started:
        return lobby_message(scene)
    bare = _bare(scene)
    latest = last_that_fit(news.with_board(scene, since), MAX_TEXT - size([*bare.lines, ""]))
    return bare._replace(lines=[*latest, "", *bare.lines] if latest else bare.lines)


def shrunk(scene: Scene, since: int, until: int) -> Message:
    """What is left of a board once there is a newer one: its line of history."""
    lines = news.with_board(scene, since, until) if until > since else []
    return Message(last_that_fit(lines, MAX_TEXT) or [scene.title])


def hand(scene: Scene) -> Message | None:
    """The direct message that holds a seat's secrets."""
    table, say = scene.table, scene.say
    secret = scene.presenter.hand(scene.view, say)
    if secret is None:
        return None
    link = f"https://discord.com/channels/{table.server}/{table.channel}"
    heading = say("hand-heading", title=scene.title, link=link, seat=scene.seat)
    if table.ending:
        return Message([heading, say("hand-over")])
    play = Button(say("button-play-here"), code("panel", table.id), "primary")
    return Message([heading, *secret.lines], [play], None if scene.as_text else secret.attachment)


def _bare(scene: Scene) -> Message:
    table, say, presenter = scene.table, scene.say, scene.presenter
    words, picture = scene.board()
    if table.ending:
        buttons = [
            Button(say("button-rematch"), code("rematch", table.id), "primary"),
            Button(say("button-history"), code("history", table.id, -1)),
        ]
        return Message([*_closing(scene), *words], buttons, picture)
    secret, roster = presenter.hand(scene.view, say), say("board-players", seats=table.seats)
    lines = [*_awaited(scene), *presenter.status(scene.view, say.naming(())), roster]
    if scene.seat is not None:
        lines += [
            say("board-you", letter=say.letter(scene.seat)),
            *(secret.lines if secret else ()),
        ]
    lines += words
    if size(lines) > MAX_TEXT:
        lines.remove(roster)
    moves = presenter.controls(_chooser(scene), say.naming(()).plain)
    controls = [*bound(moves, "act", table.id, table.decision), *_table_buttons(scene)]
    return Message(lines, controls, picture)


def _chooser(scene: Scene) -> Any:
    """The view to draw controls for. One person among computers haggles from the board itself."""
    table = scene.table
    if scene.seat is None and table.in_auction and len(table.people) == 1:
        view = table.view(*table.people)
        if scene.presenter.hand(view, scene.say) is None:
            return view
    return scene.view


def _awaited(scene: Scene) -> list[str]:
    table, say = scene.table, scene.say
    if not table.present:
        return [say("board-paused", when=scene.when(clocks.closes_at(table)))]
    lines = []
    if people := table.awaited_people:
        mentions = [
            f"{say.latin(f'<@{table.people[seat].id}>')} ({say.letter(seat)})" for seat in people
        ]
        text = say("board-awaited" if table.in_auction else "board-turn", people=mentions)
        if table.deadline is not None:
            text = say("board-deadline", awaited=text, when=scene.when(table.deadline))
        lines.append(text)
    if table.holding:
        lines.append(say("board-holding", when=scene.when(clocks.grace_ends(table))))
    elif not people:
        lines.append(say("board-thinking", seats=table.awaited_computers))
    return lines


def _table_buttons(scene: Scene) -> Sequence[Control]:
    table, say, buttons = scene.table, scene.say, []
    if scene.seat is not None:
        buttons.append(Button(say("button-refresh"), code("panel", table.id)))
    elif label := scene.presenter.panel_label(_chooser(scene), say):
        buttons.append(Button(label, code("panel", table.id), "primary"))
    if any(player.away for player in table.players):
        buttons.append(Button(say("button-back"), code("back", table.id), "success"))
    if seating.claimant(table) is not None:
        buttons.append(Button(say("button-claim"), code("claim", table.id), "success"))
    return [
        *buttons,
        Button(say("button-hint"), code("hint", table.id, *table.stamp)),
        Button(say("button-undo"), code("undo", table.id, *table.stamp)),
        Button(say("button-more"), code("more", table.id)),
    ]


def _closing(scene: Scene) -> list[str]:
    table, say, places = scene.table, scene.say, results.places(scene.table)
    winners = [seat for seat in table.seats if places[seat] == 1]
    lines = [say(f"closing-{(table.ending or Ending.PLAYED).value}", winners=winners)]
    if table.ending == Ending.PLAYED:
        lines += scene.presenter.status(scene.view, say)
    for seat in sorted(table.seats, key=places.__getitem__):
        result = scene.presenter.result(scene.view, seat, say)
        lines.append(say("closing-place", place=places[seat], seat=seat, result=result))
    leavers = [say.quote(former.person.name) for former in table.formers if former.resigned]
    return [*lines, say("closing-leavers", names=leavers[:5])] if leavers else lines
