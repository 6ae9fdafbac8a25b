"""Telling what has happened: with the board, and as lines in the chat."""

from itertools import groupby
from typing import Any

from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Button, Control, Message, bound, code
from bot.messages.presenter import Line, Place
from bot.messages.scene import Scene
from portside.tables import seating
from portside.tables.happenings import Happening, Notice, Played

LINES_IN_A_MESSAGE = 10


def told(scene: Scene, since: int, until: int | None = None) -> list[Line]:
    """The news after one version of the table, up to another."""
    items = [item for item in scene.table.news if since < item.version <= (until or item.version)]
    if not items:
        return []
    if (span := (items[0].version, items[-1].version)) not in scene.told:
        scene.told[span] = _lines(scene, items)
    return scene.told[span]


def _lines(scene: Scene, items: list[Played | Notice]) -> list[Line]:
    table, lines = scene.table, []
    for _, run in groupby(items, key=type):
        events: list[Any] = []
        for item in run:
            if isinstance(item, Played):
                events += table.events(item.step, scene.seat)
            else:
                lines += _notice(scene, item)
        lines += scene.presenter.tell(events, scene.say)
    return lines


def with_board(scene: Scene, since: int, until: int | None = None) -> list[str]:
    return [line.text for line in told(scene, since, until) if line.place == Place.BOARD]


def in_chat(scene: Scene, since: int) -> list[Message]:
    lines = [line for line in told(scene, since) if line.place == Place.CHAT]
    messages = []
    while lines:
        texts = pages([line.text for line in lines[:LINES_IN_A_MESSAGE]], MAX_TEXT)[0]
        answers = [line.answer for line in lines[: len(texts)] if line.answer is not None]
        messages.append(Message(texts, _buttons(scene, answers)))
        del lines[: len(texts)]
    return messages


def _buttons(scene: Scene, answers: list[Any]) -> list[Control]:
    """For the answers that some person at the table can still give."""
    table, moves = scene.table, []
    views = [table.view(seat) for seat in table.people if not table.ending]
    for answer in answers:
        for view in views:
            if answer in table.game.legal_actions(view):
                label = scene.presenter.label(view, answer, scene.say.naming(()).plain)
                moves.append(Button(label, str(answer), "success"))
                break
    motions = {answer: None for answer in answers if isinstance(answer, Button)}
    return [*bound(moves, "act", table.id, table.decision), *motions]


def _notice(scene: Scene, notice: Notice) -> list[Line]:
    table, say, seat, swap = scene.table, scene.say, notice.seat, scene.table.swap
    key = f"notice-{notice.what.value}"
    match notice.what:
        case Happening.HINTED | Happening.UNDID_OFFER:
            return [Line(say(key, seat=seat), Place.CHAT)]
        case Happening.LEFT:
            names = [former.person.name for former in table.formers if former.seat == seat]
            name = say.quote(names[-1]) if names else say("forgotten")
            return [Line(say(key, name=name, letter=say.letter(seat)))]
        case Happening.END_ASKED:
            agree = Button(say("button-agree-to-end"), code("agree-end", table.id), "danger")
            text = say(key, seat=seat, others=seating.end_holdouts(table))
            return [] if table.ending else [Line(text, Place.CHAT, agree)]
        case Happening.SWAP_ASKED:
            if swap is None or swap.asked != notice.version:
                return []
            newcomer = f"<@{swap.newcomer.id}>" if swap.newcomer else say("a-computer")
            text = say(key, seat=seat, newcomer=newcomer, needs=swap_needs(scene))
            agree = Button(say("button-agree"), code("agree-swap", table.id, swap.asked), "success")
            return [Line(text, Place.CHAT, agree)]
    return [Line(say(key, seat=seat, letter=say.letter(seat), title=scene.title))]


def swap_needs(scene: Scene) -> list[object]:
    """Who has yet to agree to the proposed change of seat."""
    if (swap := scene.table.swap) is None:
        return []
    newcomer = [f"<@{swap.newcomer.id}>"] if swap.newcomer and not swap.willing else []
    return [*seating.swap_holdouts(scene.table, swap), *newcomer]
