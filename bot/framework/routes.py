"""How a feature says which handler serves which command or control."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from bot.framework.chat_context import ChatContext
from bot.framework.context import Context
from bot.messages.message import Choice

Handler = Callable[..., Awaitable[None]]
Completer = Callable[[Context, str], Awaitable[Sequence[Choice]]]
Listener = Callable[[ChatContext], Awaitable[None]]
Decorated = TypeVar("Decorated", bound=Handler)


class Slash(NamedTuple):
    path: str
    handler: Handler
    options: Sequence[inspect.Parameter]
    completers: Mapping[str, Completer] = {}
    in_dms: bool = False
    # This words the options that are not described under the command's key.
    wording: Mapping[str, str] = {}


class Routes:
    """A handler's parameters are a command's options, or the parts of a control's code.

    Positional-only ones come from controls alone.
    """

    def __init__(self) -> None:
        self.commands: list[Slash] = []
        self.controls: dict[str, Handler] = {}
        self.person_menus: dict[str, Handler] = {}  # Each menu is kept under the key of its name.
        self.listeners: list[Listener] = []
        self.overhearers: list[Listener] = []

    def command(
        self, path: str, in_dms: bool = False, **completers: Completer
    ) -> Callable[[Decorated], Decorated]:
        def add(handler: Decorated) -> Decorated:
            _, *parameters = inspect.signature(handler).parameters.values()
            options = [p for p in parameters if p.kind == p.POSITIONAL_OR_KEYWORD]
            self.commands.append(Slash(path, handler, options, completers, in_dms))
            return handler

        return add

    def control(self, name: str) -> Callable[[Decorated], Decorated]:
        def add(handler: Decorated) -> Decorated:
            self.controls[name] = handler
            return handler

        return add

    def listener(self, handler: Listener) -> Listener:
        """It is given each new line of chat that is said to the bot."""
        self.listeners.append(handler)
        return handler

    def overhearer(self, handler: Listener) -> Listener:
        """It is given edited lines, and any other talk that the host lets the bot read."""
        self.overhearers.append(handler)
        return handler
