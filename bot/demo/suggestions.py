"""What the command box offers as one types. Each offer carries the line that picking it leaves."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from simcord import ChannelHandle, MemberActor

from bot.demo.chat import Chat
from bot.demo.commands import Command, Mistake, Option, Payload, find, fold


async def suggest(chat: Chat, player: MemberActor, channel: ChannelHandle, line: str) -> Payload:
    if not line.lstrip().startswith("/"):
        return {"offers": _people(chat, line)}
    commands = chat.commands_for(player, channel)
    if not (found := find(commands, line)):
        return {"offers": _commands(commands, line), "incomplete": True}
    command, rest = found
    try:
        typed = command.split(rest)
    except Mistake:
        return {"offers": []}
    unused = [option for option in command.options.values() if option.name not in typed]
    if not typed and unused and unused[0].required:
        typed = {unused.pop(0).name: ""}
    chips = [_offer(o.name, _line(command, typed | {o.name: ""}), o.about) for o in unused]
    if not typed:
        return {"title": f"/{command.path}", "about": command.about, "offers": chips}
    option = command.options[next(reversed(typed))]
    values = await _values(chat, player, channel, command, option, typed)
    following = {o.name: "" for o in unused[:1] if o.required}
    offers = [
        _offer(label, _line(command, typed | {option.name: text} | following))
        for label, text in values.items()
    ]
    offers = offers or _options_begun(command, line, typed)
    return {"title": option.name, "about": option.about, "offers": offers, "chips": chips}


def _offer(label: str, line: str, about: str = "") -> Payload:
    return {"label": label, "line": line, "about": about}


def _line(command: Command, typed: Mapping[str, str]) -> str:
    """The typed line. It ends in a space, unless its last option is still to be filled."""
    line = " ".join([f"/{command.path}", *(f"{name}:{text}" for name, text in typed.items())])
    return line if line.endswith(":") else f"{line} "


def _people(chat: Chat, line: str) -> list[Payload]:
    if not (begun := re.search(r"(?<!\S)@\w*$", line)):
        return []
    names = [name for name in chat.names.values() if fold(name).startswith(fold(begun[0]))]
    return [_offer(f"@{name}", f"{line[: begun.start()]}@{name} ") for name in names]


def _commands(commands: list[Command], line: str) -> list[Payload]:
    begun = " ".join(fold(line.strip()[1:]).split())
    found = [command for command in commands if begun in command.path]
    offers = []
    for command in sorted(found, key=lambda command: not command.path.startswith(begun)):
        first = [option.name for option in command.options.values() if option.required][:1]
        line = _line(command, dict.fromkeys(first, ""))
        offers.append(_offer(f"/{command.path}", line, command.about))
    return offers


def _options_begun(command: Command, line: str, typed: Mapping[str, str]) -> list[Payload]:
    """The options whose names begin with the line's last word."""
    before, _, word = line.rpartition(" ")
    return [
        _offer(name, f"{before} {name}:", option.about)
        for name, option in command.options.items()
        if word and name.startswith(word.lower()) and typed.get(name, word) == word
    ]


async def _values(
    chat: Chat,
    player: MemberActor,
    channel: ChannelHandle,
    command: Command,
    option: Option,
    typed: Mapping[str, str],
) -> dict[str, str]:
    """The text that each of an option's values puts in the box, by its label."""
    text = typed[option.name]
    if not option.autocomplete:
        spelled = {
            name: str(option.choices.get(name, name)) for name in option.offered(chat.players)
        }
        if text in spelled.values():
            return {}
        return {name: v for name, v in spelled.items() if fold(text) in fold(f"{name} {v}")}
    filled: dict[str, Any] = {}
    for name in typed.keys() - {option.name}:
        with suppress(Mistake):
            filled[name] = command.options[name].read(typed[name], chat.players)
    async with chat.turn():
        choices = await (
            player.autocomplete(channel, command.path, option.name, text, **filled)
            if channel.guild
            else player.user.autocomplete(command.path, option.name, text, **filled)
        )
    return {choice["name"]: str(choice["value"]) for choice in choices}
