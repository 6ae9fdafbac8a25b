"""The rate limits that are too long to sleep through.

discord.py mishandles these in three ways. It refuses every call to a route whose window ends more
than `max_ratelimit_timeout` from now, even with calls left. Once such a window is used up, it
forgets that, and calls again. And it goes on calling during a long global limit. So it is not shown
the long windows, and they are kept here.
"""

import re
import time
from collections.abc import Mapping

import discord

LONGEST_SLEEP = 30  # discord.py sleeps through a shorter limit, and takes no lower figure.
EVERY_ROUTE = "*"
REMAINING = "X-RateLimit-Remaining"

# Discord counts a route's calls apart for each channel, server or token, but not for each message.
_UNCOUNTED = re.compile(r"(?<=/messages/)[^/]+|(?<=/members/)\d+|(?<=/reactions/)[^/]+")


def route_of(method: str, path: str) -> str:
    return f"{method} {_UNCOUNTED.sub('', path)}"


def long_window(headers: Mapping[str, str]) -> float:
    """The seconds left of the route's window if they are too many to sleep, and otherwise 0."""
    seconds = float(headers.get("X-RateLimit-Reset-After", 0))
    return seconds if seconds > LONGEST_SLEEP else 0


class Waits:
    """The times until which routes must not be called, since each 429 counts towards a ban."""

    def __init__(self) -> None:
        self._until: dict[str, float] = {}

    def begin(self, route: str, seconds: float) -> None:
        now = time.monotonic()
        self._until = {each: until for each, until in self._until.items() if until > now}
        self._until[route] = now + seconds

    def check(self, *routes: str) -> None:
        left = max(self._until.get(route, 0) for route in routes) - time.monotonic()
        if left > 0:
            raise discord.RateLimited(left)
