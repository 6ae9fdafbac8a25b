"""Playing in plain words: replies to the bot and mentions of it, and whatever is sent to its DM.

Discord gives a bot the text of those messages alone. None of it is stored or logged.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.commands import phrase_actions
from bot.commands.phrase_actions import Replied
from bot.commands.submit_move import act, confirmation, seated_view
from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.delivery.progress import TaskKey
from bot.framework.context import App, Context, Question, open_panel
from bot.framework.rate_limit import TooFast
from bot.framework.routes import Routes
from bot.games.lashtan.auctions import parse_phrase
from bot.messages.message import MAX_CODE, Message, code
from bot.messages.table_view import TableView
from bot.messages.which_table import which_table
from portside.games.game import AnyAction, AnyView
from portside.games.refusals import Refusal
from portside.tables import play, seating
from portside.tables.refusals import AlreadySo, NoTable, TableUnreadable
from portside.tables.settings import PersonSettings
from portside.tables.table import Table
from portside.workers.tasks import Retry

routes = Routes()

DONE = "✅"
LATE_SECONDS = 10  # Words that an outage has held up may have been sent again, or no longer fit.
NOTE_SECONDS = 60  # A channel has no private answers to chat, so a note there is soon cleared away.


class NotHaggling(Refusal):
    pass


async def hear(app: App, me: int, message: discord.Message) -> None:
    if message.author.bot or not message.content:
        return
    if message.guild and all(user.id != me for user in message.mentions):
        return
    text = re.sub(rf"<@!?{me}>[,:،]?", " ", message.content).strip()
    if message.guild and parse_phrase.read(text) is None:
        return
    with suppress(TooFast, TableUnreadable, *UNDELIVERED):
        app.rate_limit.spend(message.author.id)
        await (_in_channel if message.guild else _in_dm)(app, message, text)


@routes.control("said")
async def said_for_table(context: Context, table_id: int, decision: int, *parts: str) -> None:
    """What was said in a DM, once the person has picked the game that it is for."""
    table_view = await seated_view(context, table_id)
    now = table_view.table.clock.at(context.services.clock.now()).now
    intent = partial(_intent, table_view, ":".join(parts), None, now)
    await act(context, table_view.table, intent, decision)


async def _in_channel(app: App, message: discord.Message, text: str) -> None:
    """Only a player's words, and only in an auction, are for the bot."""
    with suppress(NoTable):
        table = await app.services.tables.in_channel(message.channel.id)
        if table.in_auction and not table.ending and table.find(message.author.id) is not None:
            await _play(app, message, await app.services.public_view(table, False), text)


async def _in_dm(app: App, message: discord.Message, text: str) -> None:
    services, person = app.services, message.author.id
    tables = [table for table in await services.tables.of_person(person) if table.started]
    named = {part for known in _codes(message) for part in known.split(":")[1:2]}
    if len(named) == 1:  # It is a reply to a message about one table.
        tables = [table for table in tables if str(table.id) in named]
    views = [await services.private_view(table, table.seat_of(person)) for table in tables]
    if len(views) == 1:
        await _play(app, message, views[0], text)
    elif views:
        question = which_table([(view, _said_code(view.table, text)) for view in views])
        await app.sender.post(message.channel.id, Payload(question, views[0].say), message.id)
    else:
        say = services.words((await services.settings.of(PersonSettings, person)).language)
        note = Message([say("chat-no-game")])
        await app.sender.post(message.channel.id, Payload(note, say), message.id)


async def _play(app: App, message: discord.Message, reader: TableView, text: str) -> None:
    services, person, replied = app.services, message.author.id, _replied(message)

    if app.freshness.age(message.created_at) > LATE_SECONDS:
        await _answer(app, message, reader, Message([reader.say("chat-too-late")]))
        return

    def change(table: Table) -> None:
        seated = services.table_view(table, table.seat_of(person), reader.say, as_text=False)
        play.by_person(table, person, partial(_intent, seated, text, replied, table.clock.now))

    try:
        with suppress(AlreadySo):
            await services.tables.change(reader.table.id, lambda t: seating.come_back(t, person))
        table = await services.tables.change(reader.table.id, change)
    except Question as question:
        await _answer(app, message, reader, question.message)
    except Refusal as refusal:
        await _answer(app, message, reader, Message([reader.say.refusal(refusal)]))
    else:
        app.rate_limit.moved(person)
        if table.channel != message.channel.id:
            seen = await services.private_view(table, table.seat_of(person))
            await _answer(
                app,
                message,
                seen,
                Message([seen.where, *confirmation(seen, with_hand=True).lines]),
            )
        elif not table.in_auction:  # A game in a DM: the words must not push its board away.
            await app.publisher.publish(table.id, to_bottom=table.board_version < table.version)
        await message.add_reaction(DONE)


def _intent(
    table_view: TableView, text: str, replied: Replied | None, now: float, view: AnyView
) -> Sequence[AnyAction]:
    if not table_view.table.in_auction:
        return table_view.presenter.typed(view, text)
    if (phrase := parse_phrase.read(text)) is None:
        raise NotHaggling
    return [
        AnyAction(action) for action in phrase_actions.actions(phrase, table_view, replied, now)
    ]


async def _answer(app: App, message: discord.Message, reader: TableView, note: Message) -> None:
    if message.guild:
        first, *rest = note.lines
        note = note._replace(lines=[f"{reader.mention(message.author.id)} {first}", *rest])
    sent = await app.sender.post(message.channel.id, Payload(note, reader.say), message.id)
    app.freshness.set_clock(sent.created_at)  # The host's own may be wrong.
    if message.guild or note.controls:
        stamp = (await app.services.tables.get(reader.table.id)).stamp if note.controls else None
        key, until = (
            TaskKey(reader.table.id, "chat", sent.id),
            app.services.clock.now() + NOTE_SECONDS,
        )
        app.publisher.tasks.start_later(key, partial(_clear_away, app, key, sent, until, stamp), 1)


async def _clear_away(
    app: App, key: TaskKey, note: discord.Message, until: float, stamp: tuple[int, int] | None
) -> None:
    """A note with buttons goes as soon as the game has moved on."""
    with suppress(NoTable, TableUnreadable):
        current = stamp in (None, (await app.services.tables.get(key.table)).stamp)
        if current and app.services.clock.now() < until:
            raise Retry(1)
    with suppress(*UNDELIVERED):
        await note.delete()


def _replied(message: discord.Message) -> Replied | None:
    if message.reference is None:
        return None
    target = message.reference.resolved
    edited = target.edited_at if isinstance(target, discord.Message) else None
    ago = (message.created_at - edited).total_seconds() if edited else None
    return Replied(_codes(message), ago)


def _codes(message: discord.Message) -> list[str]:
    """Of the buttons on the message that this one replies to."""
    target = message.reference and message.reference.resolved
    rows = target.components if isinstance(target, discord.Message) else []
    parts = [part for row in rows if isinstance(row, discord.ActionRow) for part in row.children]
    return [part.custom_id for part in parts if part.custom_id]


def _said_code(table: Table, text: str) -> str:
    whole = code("said", table.id, table.decision, text)
    return whole if len(whole) <= MAX_CODE else open_panel(table)
