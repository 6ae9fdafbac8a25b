"""A reviewed game as one reader sees it, which every page is made from."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import Button, Control, Message
from bot.messages.table_view import TableView, board_of
from bot.messages.trial_turn import Attempt, button
from portside.coach.review import Review, Turn, grade
from portside.games.record import seen_events
from portside.games.seats import Seat
from portside.tables import who_played
from portside.tables.players import Player


class Reviewed(NamedTuple):
    table_view: TableView
    turns: list[Turn]
    review: Review
    seat: Seat
    players: list[Player]  # In each seat, this player's turns are judged.
    timed_out: Collection[int]  # A computer made these actions for someone who was late.
    reader: int

    @property
    def say(self) -> Words:
        return self.table_view.naming(self.players)

    def played_by_others(self) -> set[int]:
        """The turns for which a seat's player gets neither credit nor blame."""
        return {number for number, turn in enumerate(self.turns) if not self._is_own(turn)}

    def worst(self) -> list[int]:
        return self.review.worst(self.seat, self.played_by_others())

    def costly(self) -> list[int]:
        return self.review.costly(self.seat, self.played_by_others())

    def button(self, name: str, page: str, *more: object, main: bool = False) -> Button:
        table_id = self.table_view.table.id
        return button(self.say, name, page, table_id, int(self.seat), *more, main=main)

    def home(self) -> Button:
        return self.button("overview", "review")

    def before(self, number: int) -> Attempt:
        turn = self.turns[number]
        return Attempt(self.table_view.presenter, turn.before, turn.seat)

    def played(self, number: int) -> Attempt:
        return self.before(number)._replace(steps=self.turns[number].steps)

    def heading(self, number: int) -> str:
        turn = self.turns[number]
        say = self.table_view.say_for(turn.last)
        line = say("review-turn", seat=turn.seat, number=number + 1, turns=len(self.turns))
        return say("timed-out-move", line=line) if turn.last in self.timed_out else line

    def graded(self, number: int) -> str:
        return self.say(f"review-grade.{grade(self.review.verdicts[number].loss)}")

    def addressing(self, seat: Seat) -> list[str]:
        """The pages say "you", so a reader who did not play this seat is asked to imagine it."""
        person = self.players[seat].person
        is_reader = person is not None and person.id == self.reader
        return [] if is_reader else [self.say("review-as-another", seat=seat)]

    def showing(
        self, line: Sequence[Attempt], lines: Sequence[str], controls: Sequence[Control]
    ) -> Message:
        """The board after a turn and any reply to it, as the turn's player sees it."""
        presenter = self.table_view.presenter
        seat = line[0].seat
        steps = [step for attempt in line for step in attempt.steps]
        view = presenter.game.view(steps[-1].state, seat)
        events = seen_events(presenter.game, steps, seat)
        drawing = None
        if presenter.charted(events):  # A round is over, which may have cleared the move away.
            drawing = presenter.planned_drawing(*line[-1].turn.choices(presenter.game)[-1])
        as_text = self.table_view.as_text
        words, picture = board_of(presenter, view, events, self.say, as_text, drawing)
        return Message([*lines, *words], controls, picture)

    def _is_own(self, turn: Turn) -> bool:
        mover = who_played.at_action(self.table_view.table, turn.last)[turn.seat]
        return mover.person == self.players[turn.seat].person and turn.last not in self.timed_out
