"""A limit on one person's rate of commands and clicks."""

import time

from games.refusals import Refusal

BURST = 60
A_SECOND = 2
MOVE_EARNS = 3  # the other players set the pace of a game, so playing it is never too fast


class TooFast(Refusal):
    pass


class Flood:
    def __init__(self) -> None:
        self._clear_at: dict[int, float] = {}  # when each person's allowance is whole again

    def admit(self, person: int) -> None:
        now = time.monotonic()
        clear_at = max(self._clear_at.get(person, now), now) + 1 / A_SECOND
        if clear_at - now > BURST / A_SECOND:
            raise TooFast
        self._clear_at[person] = clear_at

    def moved(self, person: int) -> None:
        if person in self._clear_at:
            self._clear_at[person] -= MOVE_EARNS / A_SECOND

    def tidy(self) -> None:
        now = time.monotonic()
        self._clear_at = {person: at for person, at in self._clear_at.items() if at > now}
