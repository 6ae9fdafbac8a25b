"""The way in: the welcome, the help, and what their buttons bring."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import SMALL_PRINT, Button, Message, code


class Topic(NamedTuple):
    """Something that a person may want to do, and the commands for it."""

    name: str
    anywhere: Sequence[str] = ()
    in_servers: Sequence[str] = ()


TOPICS = (
    Topic("learn", ["rules", "hint", "puzzle", "review"]),
    Topic("move", ["move", "hand", "board", "undo"]),
    Topic("find", ["table list"]),
    Topic("pause", ["holiday"]),
    Topic("stop", ["resign"]),
    Topic("compete", in_servers=["leaderboard", "tournament create"]),
    Topic("settings", ["settings me", "forget-me"]),
)


def welcome(games: Iterable[str], command_ids: Mapping[str, int], say: Words) -> Message:
    names = [say(f"choice-{game}") for game in games]
    more = say("welcome-more", help=_command("help", command_ids, say))
    return Message([say("welcome", games=names), more], _ways_in(say))


def overview(
    games: Iterable[str], command_ids: Mapping[str, int], in_server: bool, say: Words
) -> Message:
    lines = []
    for topic in (Topic("play", [f"play {game}" for game in games]), *TOPICS):
        paths = [*topic.anywhere, *(topic.in_servers if in_server else ())]
        if commands := " ".join(_command(path, command_ids, say) for path in paths):
            lines.append(say(f"help-topic.{topic.name}", commands=commands))
    lines.append(SMALL_PRINT + say(f"help-typing.{'server' if in_server else 'dm'}"))
    return Message(lines, _ways_in(say))


def pointer(say: Words) -> Message:
    """A channel has no private answers, so the help itself waits behind a button."""
    return Message([say("help-pointer")], [Button(say("button-help"), "help", "primary")])


def which_game(games: Iterable[str], in_server: bool, say: Words) -> Message:
    lines = []
    buttons = []
    for row, game in enumerate(games):
        name = say(f"choice-{game}")
        lines.append(say(f"{game}-in-short", game=name))
        label = say("button-with-computer", game=name)
        buttons.append(Button(label, code("play-now", game, "computer"), "success", row=row))
        if in_server:
            label = say("button-with-friends", game=name)
            buttons.append(Button(label, code("play-now", game, "friends"), "primary", row=row))
    return Message(lines, buttons)


def which_rules(games: Iterable[str], say: Words) -> Message:
    buttons = [Button(say(f"choice-{game}"), code("rules", game, 0), "primary") for game in games]
    return Message([say("rules-which")], buttons)


def which_language(languages: Iterable[Words], say: Words) -> Message:
    """Each language is named in itself, so that its speakers can find it."""
    buttons = [Button(each("language"), code("speak", each.language.code)) for each in languages]
    return Message([say("language-which")], buttons)


def _ways_in(say: Words) -> list[Button]:
    return [
        Button(say("button-play"), "games-to-play", "success"),
        Button(say("button-learn-games"), "rules-of-games", "primary"),
        Button(say("button-language"), "languages", emoji="🌐"),
    ]


def _command(path: str, command_ids: Mapping[str, int], say: Words) -> str:
    """A command can be tapped once Discord has given it an id."""
    known = command_ids.get(path.split()[0])
    return say.latin(f"</{path}:{known}>" if known else f"`/{path}`")
