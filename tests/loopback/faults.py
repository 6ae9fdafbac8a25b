"""Discord's bad days. Patterns are searched in lines like "POST /channels/123/messages"."""

import random
import re
from dataclasses import dataclass

RESET = "reset"
RESET_AFTER = "reset after"
DELAY = "delay"
BANNED = "banned"  # by Cloudflare, whose 429 is plain text with no Via
KINDS = (429, 500, 503, RESET, RESET_AFTER, DELAY)
IN_PLAY = r"/(channels|interactions|webhooks)\b"  # all but logging in and syncing commands


@dataclass
class Fault:
    pattern: str
    kind: int | str  # an HTTP status, or one of the names above
    times: float = 1
    seconds: float = 0.2  # a delay's length, or a 429's retry_after
    code: int = 0
    hits: int = 0


class Faults:
    def __init__(self):
        self.clear()

    def add(self, pattern, kind, **details):
        """Spoil the next `times` calls that match. RESET_AFTER lets the call take effect first."""
        self._planned.append(Fault(pattern, kind, **details))
        return self._planned[-1]

    def at_random(self, rate, seed, kinds=KINDS, pattern=IN_PLAY, seconds=0.2):
        self._rate = rate
        self._dice = random.Random(seed)
        self._chances = [Fault(pattern, kind, seconds=seconds) for kind in kinds]

    def clear(self):
        self._planned = []
        self._rate = 0

    def next_for(self, line):
        """The fault that this call meets, if any."""
        candidates = [fault for fault in self._planned if fault.hits < fault.times]
        if self._rate and self._dice.random() < self._rate:
            candidates.append(self._dice.choice(self._chances))
        for fault in candidates:
            if re.search(fault.pattern, line):
                fault.hits += 1
                return fault
        return None
