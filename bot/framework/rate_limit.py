"""Limits on one person's rate of commands and clicks, and on everyone's together."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.delivery.reply import Answer, Reply
from portside.games.refusals import Refusal

BURST = 60
A_SECOND = 2
MOVE_EARNS = 3  # The other players set the pace of a game, so playing it is never too fast.
UNANSWERED = 100  # Any more would only queue, miss their deadlines and fill the memory.
THREADS = 10  # Discord's limit on new threads is shared by everyone in the channel.
THREAD_SECONDS = 600


class TooManyOwnThreads(Refusal):
    pass


class TooFast(Refusal):
    pass


class TooBusy(Refusal):
    pass


class RateLimit:
    def __init__(self) -> None:
        # Each person's allowance is whole again at this time.
        self._clear_at: dict[int, float] = {}
        # These people have lately opened a thread, at these times.
        self._threads: list[tuple[int, float]] = []
        self._serving: set[Reply] = set()

    @contextmanager
    def admitting(self, person: int, reply: Reply) -> Iterator[None]:
        if sum(other.answer == Answer.NONE for other in self._serving) >= UNANSWERED:
            raise TooBusy
        self.spend(person)
        self._serving.add(reply)
        try:
            yield
        finally:
            self._serving.remove(reply)

    def spend(self, person: int) -> None:
        now = time.monotonic()
        clear_at = max(self._clear_at.get(person, now), now) + 1 / A_SECOND
        if clear_at - now > BURST / A_SECOND:
            raise TooFast
        self._clear_at[person] = clear_at

    def spend_thread(self, person: int) -> None:
        now = time.monotonic()
        self._threads = [(who, at) for who, at in self._threads if now - at < THREAD_SECONDS]
        if sum(who == person for who, _ in self._threads) >= THREADS:
            raise TooManyOwnThreads
        self._threads.append((person, now))

    def moved(self, person: int) -> None:
        if person in self._clear_at:
            self._clear_at[person] -= MOVE_EARNS / A_SECOND

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._clear_at = {person: at for person, at in self._clear_at.items() if at > now}
