"""Moves by typing and by tapping, and help with them."""

from contextlib import suppress
from typing import Any

from bot.commands.acting import act, seated_scene, tell
from bot.commands.routes import Routes
from bot.commands.visit import Visit
from bot.delivery.controls import submitted
from bot.i18n.parsing import tokens
from bot.messages.message import Button, Choice, Message, bound, code
from portside.games.refusals import Refusal
from portside.tables.refusals import Stale

routes = Routes()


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
    (choice, fields), presenter = submitted(visit.interaction), scene.presenter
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
    await tell(visit, await visit.door.take_back(table.id, visit.person.id, stamp))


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
