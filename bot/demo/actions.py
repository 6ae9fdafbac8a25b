"""What a player can do on the page, done in simcord."""

import re
from typing import Annotated, Any, Literal

import discord
from pydantic import BaseModel, Field
from simcord import ChannelHandle, InteractionResult, MemberActor

from bot.demo.chat import Chat
from bot.demo.commands import Mistake, find, fold

MAX_TEXT = 2000


class Person(BaseModel):
    name: str


class Request(BaseModel):
    """Ids travel as strings, since JavaScript would round them as numbers."""

    number: int
    kind: Literal["look", "suggest", "send", "click", "select", "submit", "person", "skip"]
    player: str
    channel: int | None = None
    text: str = ""  # This is what was typed, or a command's name.
    message: int | None = None  # This message is acted on, or replied to.
    control: str = ""
    values: list[str | Person] = []
    fields: dict[str, str | list[str | Person]] = {}
    seconds: Annotated[int, Field(ge=60, le=7 * 86_400)] = 60


async def act(
    chat: Chat, request: Request, form: InteractionResult | None
) -> InteractionResult | None:
    """`form` is the answer that last opened a form on this page."""
    async with chat.turn():
        player, channel = place(chat, request)
        actor = player if channel.guild else player.user
        match request.kind:
            case "send":
                return await _send(chat, player, channel, request)
            case "click":
                return await actor.click(_message(chat, request), custom_id=request.control)
            case "select":
                values = _chosen(chat, request.values)
                message = _message(chat, request)
                return await actor.select(message, values, custom_id=request.control)
            case "submit" if form:
                fields = {name: _chosen(chat, value) for name, value in request.fields.items()}
                return await actor.submit_modal(form, fields)
            case "person":
                [target] = _chosen(chat, request.values)
                return await player.context_menu(channel, request.text, target)
            case "skip":
                await chat.clock.skip(request.seconds)
                return None
        raise Mistake("demo-gone")


def place(chat: Chat, request: Request) -> tuple[MemberActor, ChannelHandle]:
    player = chat.players.get(request.player)
    channel = player and chat.channels(player).get(request.channel or chat.channel.id)
    if not player or not channel:
        raise Mistake("demo-gone")
    return player, channel


def _message(chat: Chat, request: Request) -> discord.Message:
    if message := discord.utils.get(chat.history(*place(chat, request)), id=request.message):
        return message
    raise Mistake("demo-gone")


def _chosen(chat: Chat, values: str | list[str | Person]) -> Any:
    if isinstance(values, str):
        return values
    return [chat.players.get(v.name) if isinstance(v, Person) else v for v in values]


async def _send(
    chat: Chat, player: MemberActor, channel: ChannelHandle, request: Request
) -> InteractionResult | None:
    line = request.text.strip()
    if len(line) > MAX_TEXT:
        raise Mistake("demo-too-long", limit=str(MAX_TEXT))
    if line.startswith("/"):
        return await _command(chat, player, channel, line)
    mentions = {fold(name): f"<@{person}>" for person, name in chat.names.items()}
    line = re.sub(r"(?<!\S)@\w+", lambda name: mentions.get(fold(name[0]), name[0]), line)
    quoted = _message(chat, request) if request.message else None
    if channel.guild:
        await player.send(channel, line, reply_to=quoted)
    else:
        await player.send_dm(line, reference=quoted and {"message_id": quoted.id})
    return None


async def _command(
    chat: Chat, player: MemberActor, channel: ChannelHandle, line: str
) -> InteractionResult:
    """A line that is no command is never posted as chat, since it may name secret cards."""
    if not (found := find(chat.commands_for(player, channel), line)):
        raise Mistake("demo-no-command")
    command, rest = found
    options = command.read(rest, chat.players)
    chat.running = command.path
    try:
        result = await (
            player.slash(channel, command.path, **options)
            if channel.guild
            else player.user.slash(command.path, **options)
        )
    finally:
        chat.running = ""
    for answer in filter(None, [result.response, *result.followups]):
        chat.answers[answer.id] = command.path
    return result
