"""Moves by typing and by tapping, and help with them."""

from contextlib import suppress
from typing import Any

from bot.commands.routes import Routes, submitted
from bot.commands.visit import Visit
from bot.messages import board, news
from bot.messages.message import Button, Choice, Message, bound, code
from bot.messages.scene import Scene
from bot.presenter import Place
from bot.words.typed import tokens
from games.refusals import Refusal
from tables import play, seating
from tables.refusals import Stale
from tables.table import Table

routes = Routes()


async def act(visit: Visit, table: Table, intent: play.Intent, decision: int | None = None) -> None:
    """Every person's action goes this way: rules, commit, tell."""
    await welcome_back(visit, table)
    async with visit.door.changing(table.id) as table:
        play.by_person(table, visit.person.id, intent, decision)
        if not visit.as_text:  # the first picture is drawn while the disk is busy
            seat = table.find(visit.person.id) if visit.reply.on_private else None
            visit.house.easel.begin(visit.house.scene(table, seat, visit.say, False).picture())
    visit.bot.flood.moved(visit.person.id)
    await _answer(visit, table)


async def welcome_back(visit: Visit, table: Table) -> None:
    """Any try at playing takes a seat back from the computer, even one that is then refused."""
    seat = table.find(visit.person.id)
    if seat is not None and table.players[seat].away and not table.ending:
        async with visit.door.changing(table.id) as table:
            seating.come_back(table, visit.person.id)
        await visit.reply.stall()
        await visit.bot.publisher.publish(table.id)
        await visit.reply.note(visit.say("welcome-back"))


async def seated_scene(visit: Visit, table_id: int | None = None) -> Scene:
    table = await visit.table(table_id)
    table.check_playing()
    table.seat_of(visit.person.id)
    return visit.scene(table)


async def suggest(visit: Visit, text: str) -> list[Choice]:
    scene = await seated_scene(visit)
    return scene.presenter.suggestions(scene.view, text, scene.say.naming(()).plain)


@routes.command("move", in_dms=True, move=suggest)
async def move(visit: Visit, move: str) -> None:
    scene = await seated_scene(visit)
    presenter, say = scene.presenter, scene.say.naming(()).plain

    def intent(view: Any) -> Any:
        try:
            return presenter.typed(view, move)
        except Refusal:
            # Discord sends a suggestion's label, not its value, once the text has been touched.
            for action in presenter.game.legal_actions(view):
                with suppress(Refusal):
                    if tokens(presenter.label(view, action, say)) == tokens(move):
                        return [action]
            raise

    await act(visit, scene.table, intent)


@routes.control("act")
async def tap(visit: Visit, table_id: int, decision: int, slot: int, meaning: str) -> None:
    scene = await seated_scene(visit, table_id)
    (choice, fields), presenter = submitted(visit), scene.presenter
    meaning = choice or str(meaning)
    current = decision == scene.table.decision
    if current and not fields and (form := presenter.form(scene.view, meaning, scene.say.plain)):
        await visit.reply.ask(form, code("act", table_id, decision, slot, meaning))
    else:
        await act(visit, scene.table, lambda v: presenter.tapped(v, meaning, fields), decision)


@routes.command("undo", in_dms=True)
@routes.control("undo")
async def undo(visit: Visit, table_id: int | None = None, /, *stamp: int) -> None:
    table = await visit.table(table_id)
    await _answer(visit, await visit.door.take_back(table.id, visit.person.id, stamp))


@routes.command("hint", in_dms=True)
@routes.control("hint")
async def hint(visit: Visit, table_id: int | None = None, /, *stamp: int) -> None:
    table = await visit.table(table_id)
    if stamp not in ((), table.stamp) and not table.in_auction:
        raise Stale
    table, action = await visit.house.stand_ins.hint(table, visit.person.id)
    scene = visit.scene(table)
    label = scene.presenter.label(scene.view, action, scene.say.naming(()).plain)
    reason = scene.presenter.reason(scene.view, action, scene.say)
    button = Button(scene.say("button-play-hint"), str(action), "success")
    controls = bound([button], "act", table.id, table.decision)
    await visit.reply.private(Message([scene.say("hint", move=label), reason], controls))
    await visit.announce(table)


async def _answer(visit: Visit, table: Table) -> None:
    """The mover's own view where they need one, and then the channel's."""
    reply, scene, just_now = visit.reply, visit.scene(table), table.version - 1
    typed, mid_turn = reply.clicked is None, table.game.mid_turn(table.state)
    if reply.on_private or visit.chosen.text_board or not visit.server:
        in_dm = not typed and any(h.message == reply.clicked for h in table.display.hands.values())
        resting = board.hand(scene) if in_dm and not mid_turn else None
        await reply.show(resting or board.board(scene, table.display.posted))
        await visit.announce(table)
    elif typed and table.in_auction:
        told = news.told(scene, just_now)
        if table.call < table.version and all(line.place != Place.CHAT for line in told):
            await reply.private(Message([line.text for line in told]))  # the board may be far up
        await visit.announce(table)
    else:
        await visit.announce(table, to_bottom=typed)
        steps = [item.step for item in table.actions if item.version > just_now]
        if any(table.events(step, scene.seat) != table.events(step, None) for step in steps):
            secret = scene.presenter.hand(scene.view, scene.say)
            lines = [*news.with_board(scene, just_now), *(secret.lines if secret else ())]
            await reply.private(Message(lines))  # the cards that they drew
