"""Finding the handler of a line like "POST /channels/123/messages"."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tests.loopback.errors import Refused, Violation
from tests.loopback.rate_limits import OTHER, Limit


class Route(NamedTuple):
    pattern: re.Pattern
    handler: Callable
    limit: Limit | None


class Router(list):
    def route(self, pattern, limit=OTHER):
        """`#` stands for an id. The limit is counted apart for each value of the first group."""

        def add(handler):
            self.append(Route(re.compile(pattern.replace("#", r"(\d+)")), handler, limit))
            return handler

        return add

    def find(self, line):
        for route in self:
            if match := route.pattern.fullmatch(line):
                return route, match.groups()
        raise Violation("unknown route", 404, 0, "The loopback does not serve this")


def find_channel(discord, channel_id):
    if int(channel_id) not in discord.channels:
        raise Refused(404, 10003, "Unknown Channel")
    return discord.channels[int(channel_id)]


def find_message(discord, channel, message_id):
    message = discord.store.find(channel, int(message_id))
    message.check_present()
    if message.viewer:
        raise Violation("foreign message", 404, 10008, "Unknown Message")
    return message
