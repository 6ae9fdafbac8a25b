"""`/rules` and the lessons."""

from collections.abc import Iterable
from contextlib import suppress
from inspect import Parameter
from typing import Literal

from bot.commands.trial_moves import continued
from bot.framework.context import Context, SeveralGames
from bot.framework.routes import Routes, Slash
from bot.messages import tutorial, way_in
from portside.games.refusals import Refusal

routes = Routes()


def rules_command(games: Iterable[str]) -> Slash:
    names = Literal[tuple(games)]  # type: ignore[valid-type]
    option = Parameter("game", Parameter.KEYWORD_ONLY, default=None, annotation=names)
    return Slash("rules", rules, [option], in_dms=True)


@routes.control("rules")
async def rules(context: Context, game: str | None = None, page: int = 0) -> None:
    """With no game named, this shows the one being played here, or else asks which."""
    say = context.say
    presenters = context.services.presenters
    if game is None:
        with suppress(Refusal, SeveralGames):
            table = await context.table()
            game = None if table.ending else table.setup.game
    if game is None:
        await context.reply.show(way_in.which_rules(presenters, say))
    else:
        await context.reply.show(tutorial.rules_page(presenters[game], page, say, context.as_text))


@routes.control("lesson")
async def lesson(context: Context, game: str, number: int) -> None:
    opening = tutorial.opening(context.services.presenters[game], number)
    await context.reply.show(tutorial.exercise(opening, number, context.say, context.as_text))


@routes.control("try")
async def try_move(context: Context, game: str, number: int, slot: int, meaning: str) -> None:
    opening = tutorial.opening(context.services.presenters[game], number)
    if (attempt := await continued(context, opening, meaning)) is not None:
        page = tutorial.outcome if attempt.steps else tutorial.exercise
        await context.reply.show(page(attempt, number, context.say, context.as_text))
