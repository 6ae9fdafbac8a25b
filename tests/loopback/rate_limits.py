"""Discord's rate limits. It publishes only the global one: the others are as commonly reported."""

import math
import re
import time
from typing import NamedTuple
from zlib import crc32

from tests.loopback.errors import Refused, Violation

LIMITED = "You are being rate limited."


class Limit(NamedTuple):
    calls: int
    seconds: float


MESSAGES = Limit(5, 5)
WEBHOOKS = Limit(5, 2)
REACTIONS = Limit(1, 0.25)
OTHER = Limit(10, 1)
THREADS = Limit(50, 300)


class Window:
    """It opens at its first call."""

    def __init__(self):
        self.ends = self.used = 0

    def take(self, limit):
        if (now := time.monotonic()) >= self.ends:
            self.ends = now + limit.seconds
            self.used = 0
        self.used += 1
        return self.used <= limit.calls

    @property
    def wait(self):
        return math.ceil(max(self.ends - time.monotonic(), 0) * 1000) / 1000


class RateLimits:
    """Each check adds Discord's headers to `headers`, and raises a 429 if the call is too many."""

    def __init__(self, global_limit, route_scale):
        self.global_limit = global_limit
        self.route_scale = route_scale  # below 1, routes' windows are shorter than Discord's
        self.old_edits = Limit(3, 60)  # in a channel, of messages over an hour old
        self.set_limits = {}  # by a pattern of calls: not scaled, and in place of the route's own
        self.active_threads = 1000  # in a guild
        self._global = Window()
        self._blocked = Window()
        self._windows = {}

    def block(self, seconds):
        """Answer the bot's own calls with global 429s for so long, through no fault of its own."""
        self._blocked.ends = time.monotonic() + seconds

    def age(self, seconds):
        for window in (self._blocked, *self._windows.values()):
            window.ends -= seconds

    def limit_of(self, line, usual):
        for pattern, limit in self.set_limits.items():
            if re.search(pattern, line):
                return limit
        return usual._replace(seconds=usual.seconds * self.route_scale)

    def check_global(self, headers):
        if wait := self._blocked.wait:
            raise Refused(429, 0, LIMITED, **_too_many(headers, wait, "global"))
        if not self._global.take(Limit(self.global_limit, 1)):
            details = _too_many(headers, self._global.wait, "global")
            raise Violation("global limit", 429, 0, LIMITED, **details)

    def check_route(self, bucket, resource, limit, headers):
        window = self._window(bucket, resource)
        admitted = window.take(limit)
        headers |= {
            "X-RateLimit-Bucket": f"{crc32(bucket.encode()):08x}",
            "X-RateLimit-Limit": str(limit.calls),
            "X-RateLimit-Remaining": str(max(limit.calls - window.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + window.wait:.3f}",
            "X-RateLimit-Reset-After": str(window.wait),
        }
        if not admitted:
            raise Refused(429, 0, LIMITED, **_too_many(headers, window.wait, "user"))

    def check_edit(self, message):
        """No header announces this limit."""
        window = self._window("old", message.channel)
        if message.old and not window.take(self.old_edits):
            detail = "Maximum number of edits to messages older than 1 hour reached."
            raise Refused(429, 30046, detail, **_too_many({}, window.wait, "shared"))

    def _window(self, *key):
        if len(self._windows) > 50_000:
            self._windows = {key: each for key, each in self._windows.items() if each.wait}
        return self._windows.setdefault(key, Window())


def _too_many(headers, wait, scope):
    headers |= {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
    if scope == "global":
        headers["X-RateLimit-Global"] = "true"
    return {"retry_after": wait, "global": scope == "global"}
