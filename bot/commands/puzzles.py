"""`/puzzle`."""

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
from portside.tables.refusals import Stale
from portside.tables.settings import ServerSettings
from storage.coach_rows import Solver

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
        posed = await _posed(context, game, number or _today(context))
        await context.reply.show(puzzles.question(posed, posed.attempt))


@routes.control("another")
async def another(context: Context, game: str) -> None:
    await puzzle(
        context, game, await context.services.solvers.take_next_extra(context.person.id, game)
    )


@routes.control("solve")
async def solve(
    context: Context, game: str, number: int, path: str, slot: int, meaning: str
) -> None:
    posed = await _posed(context, game, number)
    solvers = context.services.solvers
    if (attempt := await continued(context, posed.attempt.following(path), meaning)) is None:
        return
    if not attempt.is_over:
        await context.reply.show(puzzles.question(posed, attempt))
        return
    right = tuple(str(step.action) for step in attempt.steps) in posed.puzzle.answers
    # Yesterday's puzzle counts too, since a UTC day ends in the middle of somebody's evening.
    if number >= _today(context) - 1:
        await solvers.record_answer(context.person.id, game, number, right)
    solver = await solvers.of(context.person.id, game)
    await context.reply.show(
        puzzles.answer(posed, right, solver, _today(context))
        if right
        else puzzles.wrong(posed, attempt)
    )


@routes.control("answer")
async def give_up(context: Context, game: str, number: int) -> None:
    posed = await _posed(context, game, number)
    solver = await context.services.solvers.give_up(context.person.id, game, number)
    await context.reply.show(puzzles.answer(posed, False, solver, _today(context)))


@routes.control("share")
async def share(context: Context, game: str, number: int) -> None:
    """Where the result cannot be posted, it is given privately, to be copied."""
    services = context.services
    person = context.person
    solver = await services.solvers.of(person.id, game)
    if not solver.day == solver.solved_day == number:
        raise Stale
    if solver.shared_day == number:
        await context.reply.note(context.say("puzzle-shared-already"))
    elif await _try_to_post(context, solver):
        await services.solvers.mark_shared(person.id, game, number)
    else:
        shared_result = puzzles.shared_result(person.name, solver, context.say)
        await context.reply.private(Message([context.say("puzzle-copy"), *shared_result.lines]))


def _today(context: Context) -> int:
    return context.services.wall_clock.today()


async def _posed(context: Context, game: str, number: int) -> Posed:
    services = context.services
    if game not in services.coach.coaches or number > _today(context):
        raise Stale
    found = await services.coach.puzzle(game, number)
    presenter = services.presenters[game]
    say = context.say
    say = (say.without_emoji if context.as_text else say).naming((), presenter.piece)
    return Posed(presenter, number, found, say, context.as_text)


async def _try_to_post(context: Context, solver: Solver) -> bool:
    if not context.server:
        return False
    server = await context.services.settings.of(ServerSettings, context.server)
    say = context.services.words(server.language, context.server_locale)
    payload = Payload(puzzles.shared_result(context.person.name, solver, say), say)
    try:
        await context.app.sender.post(context.channel, payload, ("puzzle", *solver[:3]))
    except UNDELIVERED:
        return False
    return True
