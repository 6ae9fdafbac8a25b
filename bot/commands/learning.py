"""`/rules` and the lessons."""

from collections.abc import Iterable
from contextlib import suppress
from inspect import Parameter
from typing import Literal

from bot.commands.routes import Routes, Slash
from bot.commands.visit import Visit
from bot.delivery.controls import submitted
from bot.messages import tutorial
from bot.messages.message import Button, Message, code
from portside.games.refusals import Refusal

routes = Routes()


def rules_command(games: Iterable[str]) -> Slash:
    names = Literal[tuple(games)]  # type: ignore[valid-type]
    option = Parameter("game", Parameter.KEYWORD_ONLY, default=None, annotation=names)
    return Slash("rules", rules, [option], in_dms=True)


@routes.control("rules")
async def rules(visit: Visit, game: str | None = None, page: int = 0) -> None:
    """With no game named, the one being played here, or else a choice."""
    say, shelf = visit.say, visit.house.shelf
    if game is None:
        with suppress(Refusal):
            table = await visit.table()
            game = None if table.ending else table.game_name
    if game is None:
        buttons = [
            Button(say(f"choice-{name}"), code("rules", name, 0), "primary") for name in shelf
        ]
        await visit.reply.show(Message([say("rules-which")], buttons))
    else:
        await visit.reply.show(tutorial.rules_page(shelf[game], page, say, visit.as_text))


@routes.control("lesson")
async def lesson(visit: Visit, game: str, number: int) -> None:
    presenter = visit.house.shelf[game]
    await visit.reply.show(tutorial.exercise(presenter, number, visit.say, visit.as_text))


@routes.control("try")
async def attempt(visit: Visit, game: str, number: int, slot: int, meaning: str) -> None:
    presenter, (choice, fields) = visit.house.shelf[game], submitted(visit.interaction)
    view = presenter.game.view(presenter.lesson()[number].state, tutorial.LEARNER)
    meaning = choice or str(meaning)
    if not fields and (form := presenter.form(view, meaning, visit.say.plain)):
        await visit.reply.ask(form, code("try", game, number, slot, meaning))
    else:
        actions = presenter.tapped(view, meaning, fields)
        await visit.reply.show(
            tutorial.outcome(presenter, number, actions, visit.say, visit.as_text)
        )
