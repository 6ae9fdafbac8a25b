"""A turn that is tried out in private, in a lesson, a puzzle or a review. No table is touched."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing
from bot.messages.message import Blank, Button, Control, Drawing, Form, Message, bound, code
from bot.messages.presenter import AnyPresenter
from bot.messages.table_view import board_of
from portside.coach.review import Turn
from portside.games.game import AnyAction, AnyState, AnyView, SeenEvent
from portside.games.record import Step, seen_events, steps
from portside.games.seats import SEATS, Seat

TYPED = "typed"
SPOKEN = "spoken"


class Attempt(NamedTuple):
    presenter: AnyPresenter
    start: AnyState
    seat: Seat
    steps: tuple[Step, ...] = ()
    chosen: str = ""  # The player has come this far in choosing the next action.
    blind: bool = False  # The player is to work out what each move does, so no control says it.
    guesses: Sequence[AnyAction] | None = None  # Their words were unclear, and may mean these.

    @property
    def state(self) -> AnyState:
        return self.steps[-1].state if self.steps else self.start

    @property
    def view(self) -> AnyView:
        return self.presenter.game.view(self.state, self.seat)

    @property
    def turn(self) -> Turn:
        return Turn(1, self.start, self.steps)

    @property
    def is_over(self) -> bool:
        return bool(self.steps) and not self.presenter.game.mid_turn(self.state)

    @property
    def events(self) -> list[SeenEvent]:
        return seen_events(self.presenter.game, self.steps, self.seat)

    @property
    def spelling(self) -> tuple[str, ...]:
        return tuple(str(step.action) for step in self.steps)

    @property
    def path(self) -> str:
        """The actions so far, spelled briefly enough for a control's code."""
        game = self.presenter.game
        places = [
            game.legal_actions(view).index(action) for view, action in self.turn.choices(game)
        ]
        return ".".join(map(str, places))

    def following(self, path: str) -> Self:
        attempt = self
        for place in filter(None, path.split(".")):
            attempt = attempt.after([self.presenter.game.legal_actions(attempt.view)[int(place)]])
        return attempt

    def after(self, actions: Sequence[AnyAction]) -> Self:
        """The attempt after as many of these actions as fit in the turn."""
        attempt = self
        for action in actions:
            if not attempt.is_over:
                state, events = self.presenter.game.apply(attempt.state, self.seat, action)
                step = Step(self.seat, action, events, state)
                attempt = attempt._replace(steps=(*attempt.steps, step))
        return attempt

    def spelled(self, actions: Sequence[str]) -> Self:
        return self.after([self.presenter.game.read(action) for action in actions])

    def then(self, lines: Sequence[str]) -> list["Attempt"]:
        """The turns that follow this attempt, from the lines of a record."""
        turns: list[Attempt] = []
        state = self.state
        for step in steps(self.presenter.game, state, len(SEATS), lines):
            if not turns or turns[-1].is_over:
                turns.append(Attempt(self.presenter, state, step.seat))
            turns[-1] = turns[-1].after([step.action])
            state = step.state
        return turns

    def choosing(self, say: Words) -> Choosing:
        choosing = self.presenter.choosing_blind if self.blind else self.presenter.choosing
        return choosing(self.view, self.events, self.chosen, say.naming(()))

    def label(self, say: Words) -> str:
        choices = self.turn.choices(self.presenter.game)
        return " · ".join(self.presenter.label(*choice, say.naming(())) for choice in choices)


def asking(
    attempt: Attempt,
    lines: Sequence[str],
    prefix: Sequence[object],
    buttons: Sequence[Button],
    say: Words,
    as_text: bool,
) -> Message:
    """The position with the game's own controls, whose codes begin with `prefix`.

    The last of the lines is the question. It stays last, so that a phone shows it.
    """
    presenter = attempt.presenter
    view = attempt.view
    bare = say.naming(())
    choosing = attempt.choosing(say)
    moves = list(choosing.controls)
    in_auction = presenter.game.auction(attempt.state) is not None
    # A puzzle's whole turn can be typed at its start, and later the button would not fit.
    if not (in_auction or (attempt.blind and attempt.steps)):
        moves.append(Button(say("button-type-it"), TYPED))
    secret = presenter.hand(view, say)
    held = [] if as_text or attempt.blind else presenter.roster(view, say)
    so_far = [say("practice-so-far", moves=attempt.label(say))] if attempt.steps else []
    status = presenter.status(view, bare) if in_auction else []
    position = [*status, *(f"> {line}" for line in held), *(secret.lines if secret else ())]
    lines = [*lines[:-1], *position, *so_far, lines[-1], *choosing.lines]
    controls = [*bound(moves, *prefix, attempt.path), *buttons]
    return showing(attempt, lines, controls, say, as_text, choosing.drawing)


def showing(
    attempt: Attempt,
    lines: Sequence[str],
    controls: Sequence[Control],
    say: Words,
    as_text: bool,
    drawing: Drawing | None = None,
) -> Message:
    """The position after the attempt, with its moves marked."""
    words, picture = board_of(
        attempt.presenter, attempt.view, attempt.events, say, as_text, drawing
    )
    return Message([*lines, *words], controls, picture)


def showing_last_move(
    attempt: Attempt, lines: Sequence[str], controls: Sequence[Control], say: Words, as_text: bool
) -> Message:
    """The same, but the move is still seen if what it set off has cleared the board."""
    view, action = attempt.turn.choices(attempt.presenter.game)[-1]
    if planned := attempt.presenter.planned_drawing(view, action):
        before = attempt._replace(steps=attempt.steps[:-1])
        return showing(before, lines, controls, say, as_text, planned)
    return showing(attempt, lines, controls, say, as_text)


def speaking_form(say: Words) -> Form:
    blank = Blank(say("practice-your-words"), SPOKEN, say("practice-your-words.example"))
    return Form(say("button-say-it"), [blank])


def typing_form(attempt: Attempt, say: Words) -> Form:
    example = say(f"{attempt.presenter.game.name}-practice-example")
    return Form(say("button-type-it"), [Blank(say("practice-your-move"), TYPED, example)])


def button(say: Words, name: str, *parts: object, main: bool = False) -> Button:
    return Button(say(f"button-{name}"), code(*parts), "primary" if main else "secondary")
