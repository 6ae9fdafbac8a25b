"""One game in progress: its rules, its secret state, and its latest actions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from portside.games.auction_log import Owed, Said
from portside.games.game import AnyAction, AnyGame, AnyState, AnyView, SeenEvent
from portside.games.record import Step, seen_events, spell_line, steps
from portside.games.seats import Seat

RECENT = 60  # This many actions cover two rounds at the fullest table.


@dataclass(frozen=True, kw_only=True, eq=False)
class Match:
    """Only the latest actions and an open auction's are kept, so a long game loads fast."""

    game: AnyGame
    seed: str = field(repr=False)
    base: AnyState = field(repr=False)  # This is the state before the recent actions.
    recent: tuple[Step, ...] = field(default=(), repr=False)
    played: int = 0  # This counts all the actions in the record.

    @property
    def state(self) -> AnyState:
        return self.recent[-1].state if self.recent else self.base

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        """The seats that are to act. In an auction, they are those who owe an answer."""
        if self.auction is None:
            return self.game.waiting_for(self.state)
        return tuple(sorted({seat for owed in self.questions.values() for seat in owed}))

    @cached_property
    def questions(self) -> Mapping[str, Owed]:
        return self.game.questions(self.state, self.talk)

    @cached_property
    def talk(self) -> tuple[Said, ...]:
        """The actions of the auction that is open."""
        if (auction := self.game.auction(self.state)) is None:
            return ()
        befores = zip((self.base, *(step.state for step in self.recent)), self.recent, strict=False)
        steps = (step for before, step in befores if self.game.auction(before) == auction)
        return tuple(Said(step.seat, step.action) for step in steps)

    @property
    def mid_turn(self) -> bool:
        return self.game.mid_turn(self.state)

    @property
    def auction(self) -> str | None:
        """A name for the auction that is open."""
        auction = self.game.auction(self.state)
        return None if auction is None else repr(auction)

    def view(self, seat: Seat | None) -> AnyView:
        return self.game.view(self.state, seat)

    def step(self, number: int) -> Step:
        """A recent action, by its number in the record."""
        return self.recent[number - self.played - 1]

    def line(self, number: int) -> str:
        step = self.step(number)
        return spell_line(step.seat, step.action)

    def events(self, step: Step, seat: Seat | None) -> list[SeenEvent]:
        """What one seat, or the public, saw of an action."""
        return seen_events(self.game, [step], seat)

    def after(self, seat: Seat, action: AnyAction) -> Self:
        state, events = self.game.apply(self.state, seat, action)
        base = self.base
        recent = (*self.recent, Step(seat, action, events, state))
        auction = self.game.auction(state)
        while len(recent) > RECENT and (auction is None or self.game.auction(base) != auction):
            base = recent[0].state
            recent = recent[1:]
        return replace(self, base=base, recent=recent, played=self.played + 1)

    def remembers(self, played: int) -> bool:
        return 0 <= self.played - played <= len(self.recent)

    def rewound(self, played: int) -> Self:
        """The match as it stood after this many actions, which it must remember."""
        kept = len(self.recent) - (self.played - played)
        return replace(self, recent=self.recent[:kept], played=played)

    def replaying(self, lines: Iterable[str], players: int) -> Self:
        """The match with these lines as its recent actions, however many they are."""
        return replace(self, recent=tuple(steps(self.game, self.base, players, lines)))
