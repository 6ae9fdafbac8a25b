"""Reading a move that is tried out in a lesson, a puzzle or a review."""

from typing import Any

from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.i18n.catalogue import Words
from bot.messages.auction_presenter import Conversation, Heard, Moment, Name, Reading
from bot.messages.choosing import chosen_by
from bot.messages.message import Form
from bot.messages.trial_turn import SPOKEN, TYPED, Attempt, speaking_form, typing_form
from portside.games.seats import SEATS

LONG_AGO = 3600  # The terms have stood for this many seconds, so the speaker has seen them.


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
    if pressed == SPOKEN and fields:
        return _heard(attempt, fields[SPOKEN])
    form = _form(attempt, pressed, say)
    if form and not fields:
        data: Any = context.interaction.data
        await context.reply.ask(form, data["custom_id"].removesuffix(meaning) + pressed)
        return None
    return attempt.after(presenter.tapped(view, pressed, fields))


def _form(attempt: Attempt, pressed: str, say: Words) -> Form | None:
    if pressed == TYPED:
        return typing_form(attempt, say)
    if pressed == SPOKEN:
        return speaking_form(say)
    return attempt.presenter.form(attempt.view, pressed, say)


def _heard(attempt: Attempt, text: str) -> Attempt:
    """The words are read as they would be in a table's chat."""
    presenter = attempt.presenter
    assert presenter.auctions, "only an auction is spoken in"
    seats = SEATS[: len(presenter.scores(attempt.view))]
    names = tuple(Name(seat.name) for seat in seats)
    conversation = Conversation(attempt.seat, names, [Moment(attempt.view, (), LONG_AGO)])
    reading = presenter.auctions.read(conversation, Heard(text)) or Reading()
    if reading.actions:
        return attempt.after(reading.actions)
    return attempt._replace(guesses=reading.guesses)
