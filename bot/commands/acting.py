"""The way that every person's action goes: rules, commit, tell."""

from bot.commands.visit import Visit
from bot.messages import board, news
from bot.messages.message import Message
from bot.messages.presenter import Place
from bot.messages.scene import Scene
from portside.tables import play, seating
from portside.tables.table import Table


async def seated_scene(visit: Visit, table_id: int | None = None) -> Scene:
    table = await visit.table(table_id)
    table.check_playing()
    table.seat_of(visit.person.id)
    return visit.scene(table)


async def act(visit: Visit, table: Table, intent: play.Intent, decision: int | None = None) -> None:
    await welcome_back(visit, table)
    async with visit.door.changing(table.id) as table:
        play.by_person(table, visit.person.id, intent, decision)
        if not visit.as_text:  # the first picture is drawn while the disk is busy
            seat = table.find(visit.person.id) if visit.reply.on_private else None
            visit.house.easel.begin(visit.house.scene(table, seat, visit.say, False).drawing)
    visit.bot.flood.moved(visit.person.id)
    await tell(visit, table)


async def welcome_back(visit: Visit, table: Table) -> None:
    """Any try at playing takes a seat back from the computer, even one that is then refused."""
    seat = table.find(visit.person.id)
    if seat is not None and table.players[seat].away and not table.ending:
        async with visit.door.changing(table.id) as table:
            seating.come_back(table, visit.person.id)
        await visit.reply.stall()
        await visit.bot.publisher.publish(table.id)
        await visit.reply.note(visit.say("welcome-back"))


async def tell(visit: Visit, table: Table) -> None:
    """The channel is told of a move, and the mover privately what the channel cannot show them."""
    typed = visit.reply.clicked is None
    if visit.reply.on_private or visit.chosen.text_board or not visit.server:
        await _show_own_board(visit, table)
        await visit.announce(table)
    elif typed and table.in_auction:
        await _confirm_unseen(visit, table)
        await visit.announce(table)
    else:
        await visit.announce(table, to_bottom=typed)
        await _whisper_secrets(visit, table)


async def _show_own_board(visit: Visit, table: Table) -> None:
    """A DM that was played from goes back to being a hand once the turn is over."""
    scene, clicked = visit.scene(table), visit.reply.clicked
    in_dm = clicked and any(hand.message == clicked for hand in table.display.hands.values())
    resting = board.hand(scene) if in_dm and not table.game.mid_turn(table.state) else None
    await visit.reply.show(resting or board.board(scene, table.display.posted))


async def _confirm_unseen(visit: Visit, table: Table) -> None:
    """A pass only rewrites the auction's board, which may be far up the chat."""
    told = news.told(visit.scene(table), table.version - 1)
    if table.call < table.version and all(line.place != Place.CHAT for line in told):
        await visit.reply.private(Message([line.text for line in told]))


async def _whisper_secrets(visit: Visit, table: Table) -> None:
    """Such as the cards that they drew."""
    seat = table.find(visit.person.id)
    steps = [item.step for item in table.actions if item.version == table.version]
    if any(table.events(step, seat) != table.events(step, None) for step in steps):
        scene = visit.scene(table)
        secret = scene.presenter.hand(scene.view, scene.say)
        lines = [*news.with_board(scene, table.version - 1), *(secret.lines if secret else ())]
        await visit.reply.private(Message(lines))
