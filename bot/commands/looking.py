"""Looking things up at a table: the board, one's hand, the history and its exports."""

import asyncio
from functools import partial

from bot.commands.acting import seated_scene, welcome_back
from bot.commands.routes import Routes
from bot.commands.visit import Visit
from bot.messages import exports
from bot.messages.board import board
from bot.messages.history import history
from bot.messages.message import Attachment, Button, Message, code
from bot.messages.scene import Scene
from portside.games.record import Record
from portside.games.refusals import Refusal
from portside.tables.refusals import NotStarted

routes = Routes()

STUDIO_SECONDS = 120


class StillRunning(Refusal):
    """A record holds the seed, and so every secret."""


class CannotAttach(Refusal):
    pass


@routes.command("board")
async def show_board(visit: Visit) -> None:
    """Players bring the live board down to the bottom of the chat. Others get a private look."""
    table = await visit.table()
    wanted = not table.started or table.find(visit.person.id) is not None
    if wanted and not table.ending and not visit.chosen.text_board:
        await visit.announce(table, to_bottom=True)
    else:
        await visit.reply.private(board(visit.scene(table), table.display.since))


@routes.command("hand", in_dms=True)
@routes.control("panel")
async def panel(visit: Visit, table_id: int | None = None, /) -> None:
    scene = await seated_scene(visit, table_id)
    if scene.table.players[scene.seat or 0].away:
        await welcome_back(visit, scene.table)
        scene = await seated_scene(visit, scene.table.id)
    await visit.reply.show(board(scene, scene.table.display.since))


@routes.control("text")
async def text_board(visit: Visit, table_id: int) -> None:
    scene = visit.scene(await visit.table(table_id))
    scene.as_text = True
    await visit.reply.show(board(scene, scene.table.display.since))


@routes.control("more")
async def more(visit: Visit, table_id: int) -> None:
    table, say = await visit.table(table_id), visit.say
    buttons = [
        Button(say("button-rules"), code("rules", table.game_name, 0)),
        Button(say("button-history"), code("history", table.id, -1)),
        Button(say("button-text"), code("text", table.id)),
        Button(say("button-leave-game"), code("leave", table.id), "danger"),
        Button(say("button-end-game"), code("end", table.id), "danger"),
    ]
    await visit.reply.private(Message([say("more")], buttons))


@routes.command("history")
@routes.control("history")
async def show_history(visit: Visit, table_id: int | None = None, page: int = -1, /) -> None:
    table = await visit.table(table_id)
    if not table.started:
        raise NotStarted
    actions = await visit.door.history(table)
    await visit.reply.show(await asyncio.to_thread(history, visit.scene(table), actions, page))


@routes.control("record")
async def send_record(visit: Visit, table_id: int) -> None:
    scene, record = await _finished(visit, table_id)
    await _send(visit, scene, "record", "json", record.model_dump_json(exclude_none=True).encode())


@routes.control("replay")
async def send_replay(visit: Visit, table_id: int) -> None:
    scene, record = await _finished(visit, table_id)
    await visit.reply.note(visit.say("replay-coming"))
    work = partial(exports.animation, scene.presenter, record)
    await _send(visit, scene, "replay", "gif", await visit.house.studio.run(work, STUDIO_SECONDS))


@routes.control("chart")
async def send_chart(visit: Visit, table_id: int) -> None:
    scene, record = await _finished(visit, table_id)
    chart = await asyncio.to_thread(exports.chart, scene.presenter, record)
    await _send(visit, scene, f"{record.game}-chart", "png", chart)


async def _finished(visit: Visit, table_id: int) -> tuple[Scene, Record]:
    table = await visit.table(table_id)
    if not table.ending:
        raise StillRunning
    if not visit.can_attach:
        raise CannotAttach
    scene = visit.scene(table)
    return scene, table.record(list(scene.say.names), await visit.door.history(table))


async def _send(visit: Visit, scene: Scene, key: str, suffix: str, data: bytes) -> None:
    table, caption = scene.table, f"{key}-caption"
    file = Attachment(f"{table.game_name}-{table.id}.{suffix}", scene.say.plain(caption), data)
    await visit.reply.private(
        Message([scene.say(caption), scene.say.listing(table.seats)], (), file)
    )
