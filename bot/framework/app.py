"""The parts of the bot that the framework and its handlers work with."""

from typing import NamedTuple

from bot.delivery.access import Access
from bot.delivery.chat_reply import ChatNotes
from bot.delivery.panels import Panels
from bot.delivery.sender import Sender
from bot.framework.freshness import Freshness
from bot.framework.rate_limit import RateLimit
from bot.services import Services


class App(NamedTuple):
    """The publisher is not among them: a handler makes a change, and the commit does the rest."""

    services: Services
    sender: Sender
    access: Access
    panels: Panels
    chat_notes: ChatNotes
    rate_limit: RateLimit
    freshness: Freshness
