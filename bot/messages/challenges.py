"""Choosing what to challenge someone to, and the challenge's one line."""

from collections.abc import Sequence
from typing import get_args

from bot.i18n.catalogue import Words
from bot.messages.message import Button, Choice, Control, Message, Select, code
from bot.messages.table_view import TableView
from portside.games.game import AnyGame
from portside.tables import guests, lobby
from portside.tables.players import Person
from portside.tables.setup import Pace


def choose_challenge(say: Words, games: Sequence[AnyGame], rival: Person, pace: Pace) -> Message:
    """One tap sends it at the pace that is shown."""
    paces = [Choice(say(f"choice-{each}"), each) for each in Pace]
    controls: list[Control] = [
        Select(say("challenge-pace"), code("challenge-pace", rival.id, rival.name), paces)
    ]
    for row, game in enumerate(games):
        for variant in _variants(game):
            options = game.options.model_validate({"variant": variant} if variant else {})
            title = say.plain(f"{game.name}-title", **options.model_dump())
            meaning = code("challenge", game.name, variant, pace, rival.id, rival.name)
            controls.append(Button(title, meaning, "primary", row=row))
    text = say("challenge-which", name=say.quote(rival.name), pace=say(f"turn-time.{pace}"))
    return Message([text], controls)


def challenge_line(table_view: TableView) -> Message:
    table = table_view.table
    say = table_view.say
    text = say(
        "challenge",
        people=[table_view.mention(guest.person.id) for guest in lobby.invited(table)],
        name=say.quote(guests.opener(table).name),
        title=table_view.title,
        pace=say(f"turn-time.{table.setup.pace}"),
    )
    return Message([text], accept_or_decline(table_view))


def accept_or_decline(table_view: TableView) -> list[Button]:
    say = table_view.say
    return [
        Button(say("button-accept"), code("join", table_view.table.id), "success"),
        Button(say("button-not-now"), code("decline-invitation", table_view.table.id)),
    ]


def _variants(game: AnyGame) -> list[str]:
    """A game without variants has one, which has no name."""
    field = game.options.model_fields.get("variant")
    return list(get_args(field.annotation)) if field else [""]
