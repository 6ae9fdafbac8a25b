"""Reading a move that is tried out in a lesson, a puzzle or a review."""

from typing import Any

from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.messages.choosing import chosen_by
from bot.messages.trial_turn import TYPED, Attempt, typing_form


async def continued(context: Context, attempt: Attempt, meaning: str) -> Attempt | None:
    """The attempt after what was tapped or typed, or None if that has only opened a form."""
    presenter = attempt.presenter
    say = context.say.plain
    choice, fields = submitted(context.interaction)
    view = attempt.view
    pressed = choice or meaning
    if (chosen := chosen_by(pressed)) is not None:
        return attempt._replace(chosen=chosen)
    if pressed == TYPED and fields:
        actions = presenter.typed(view, fields[TYPED])
        return attempt.after(presenter.game.line(attempt.state, attempt.seat, actions))
    form = typing_form(attempt, say) if pressed == TYPED else presenter.form(view, pressed, say)
    if form and not fields:
        data: Any = context.interaction.data
        await context.reply.ask(form, data["custom_id"].removesuffix(meaning) + pressed)
        return None
    return attempt.after(presenter.tapped(view, pressed, fields))
