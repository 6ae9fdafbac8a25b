"""Each person's holidays, and how much of the year's allowance they have used."""

from math import floor
from typing import NamedTuple, Self

from portside.games.refusals import Refusal
from portside.tables.clocks import DAY
from portside.tables.settings import SettingsGroup

MAX_DAYS = 14
DAYS_A_YEAR = 28
YEAR = 365 * DAY


class HolidayTooLong(Refusal):
    days: int


class NotOnHoliday(Refusal):
    pass


class Span(NamedTuple):
    """By the bot's uptime, so that no day is charged on which nobody could have played."""

    began: float
    ends: float


class Holidays(SettingsGroup, frozen=True):
    scope = "holiday"
    taken: tuple[Span, ...] = ()  # those of the last year, the oldest first

    def current(self, now: float) -> Span | None:
        return self.taken[-1] if self.taken and now < self.taken[-1].ends else None

    def days_left(self, now: float) -> int:
        """In the year up to now. A holiday under way counts in full."""
        used = sum(span.ends - span.began for span in self.taken if span.ends > now - YEAR)
        return max(floor(DAYS_A_YEAR - used / DAY + 1e-6), 0)

    def ended(self, now: float) -> Self:
        """The days that were not used are given back."""
        taken = tuple(Span(span.began, min(span.ends, now)) for span in self.taken)
        return self.model_copy(update={"taken": taken})

    def taking(self, days: int, now: float) -> Self:
        """Asking again during a holiday changes its end, within the same limit."""
        current = self.current(now)
        began = current.began if current else now
        at_once = floor(MAX_DAYS - (now - began) / DAY + 1e-6)
        if days > (most := min(at_once, self.ended(now).days_left(now))):
            raise HolidayTooLong(most)
        earlier = (span for span in self.taken if span != current and span.ends > now - YEAR)
        return self.model_copy(update={"taken": (*earlier, Span(began, now + days * DAY))})
