"""`/puzzle`."""

import asyncio
from collections.abc import Iterable
from inspect import Parameter
from typing import Literal

from bot.commands.trial_moves import continued
from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.framework.context import Context
from bot.framework.routes import Routes, Slash
from bot.messages import puzzles
from bot.messages.message import Message
from bot.messages.puzzles import Posed
from portside.coach.puzzles import Solver, Status
from portside.tables.refusals import Stale
from portside.tables.settings import ServerSettings

SILENT_SECONDS = 0.3  # If a puzzle takes longer to make, its solver is told that it is coming.

routes = Routes()


def puzzle_command(games: Iterable[str]) -> Slash:
    names = Literal[tuple(games)]  # type: ignore[valid-type]
    option = Parameter("game", Parameter.KEYWORD_ONLY, default=None, annotation=names)
    return Slash("puzzle", puzzle, [option], in_dms=True)


@routes.control("puzzle")
async def puzzle(context: Context, game: str | None = None, number: int | None = None) -> None:
    services = context.services
    if game is None:
        solvers = [await services.solvers.of(context.person.id, g) for g in services.coach.coaches]
        await context.reply.show(puzzles.which(solvers, _today(context), context.say))
    else:
        await _open(context, game, number or _today(context))


@routes.control("another")
async def another(context: Context, game: str) -> None:
    number = await context.services.solvers.take_next_extra(context.person.id, game)
    await _open(context, game, number)


@routes.control("solve")
async def solve(
    context: Context, game: str, number: int, path: str, slot: int, meaning: str
) -> None:
    posed = await _posed(context, game, number)
    solvers = context.services.solvers
    person = context.person.id
    if (await solvers.of(person, game)).progress(number).status != Status.OPEN:
        await _open(context, game, number)
        return
    if (attempt := await continued(context, posed.attempt.following(path), meaning)) is None:
        return
    if attempt.steps and not path:
        await solvers.count_try(person, game, number)
    if not attempt.is_over:
        await context.reply.show(puzzles.question(posed, attempt))
    elif attempt.spelling in posed.puzzle.answers:
        await solvers.mark_solved(person, game, number, _today(context))
        await _open(context, game, number)
    else:
        await context.reply.show(puzzles.wrong(posed, attempt))


@routes.control("answer")
async def give_up(context: Context, game: str, number: int) -> None:
    _check_exists(context, game, number)
    await context.services.solvers.give_up(context.person.id, game, number)
    await _open(context, game, number)


@routes.control("share")
async def share(context: Context, game: str, number: int) -> None:
    """Where the result cannot be posted, it is given privately, to be copied."""
    services = context.services
    person = context.person
    solver = await services.solvers.of(person.id, game)
    progress = solver.progress(number)
    if number < 0 or progress.status != Status.SOLVED:
        raise Stale
    if progress.shared:
        await context.reply.note(context.say("puzzle-shared-already"))
    elif await _try_to_post(context, solver, number):
        await services.solvers.mark_shared(person.id, game, number)
    else:
        shared_result = puzzles.shared_result(person.name, solver, number, context.say)
        await context.reply.private(Message([context.say("puzzle-copy"), *shared_result.lines]))


async def _open(context: Context, game: str, number: int) -> None:
    """Show the puzzle as it stands for this person, wherever they left it."""
    posing = asyncio.create_task(_posed(context, game, number))
    await asyncio.wait([posing], timeout=SILENT_SECONDS)
    if not posing.done():
        await context.reply.show(Message([context.say("puzzle-coming")]))
    posed = await posing
    solver = await context.services.solvers.of(context.person.id, game)
    page = puzzles.as_it_stands(posed, solver, _today(context))
    if not await context.reply.revise(page):
        await context.reply.show(page)


def _today(context: Context) -> int:
    return context.services.wall_clock.today()


def _check_exists(context: Context, game: str, number: int) -> None:
    if game not in context.services.coach.coaches or number > _today(context):
        raise Stale


async def _posed(context: Context, game: str, number: int) -> Posed:
    _check_exists(context, game, number)
    found = await context.services.coach.puzzle(game, number)
    presenter = context.services.presenters[game]
    say = context.say
    say = (say.without_emoji if context.as_text else say).naming((), presenter.piece)
    return Posed(presenter, number, found, say, context.as_text)


async def _try_to_post(context: Context, solver: Solver, day: int) -> bool:
    if not context.server:
        return False
    person = context.person
    server = await context.services.settings.of(ServerSettings, context.server)
    say = context.services.words(server.language, context.server_locale)
    payload = Payload(puzzles.shared_result(person.name, solver, day, say), say)
    nonce = ("puzzle", person.id, solver.game, day)
    try:
        await context.app.sender.post(context.channel, payload, nonce)
    except UNDELIVERED:
        return False
    return True
