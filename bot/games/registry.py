"""Each game in `portside.registry` has a folder here, whose `presenter` module names PRESENTER."""

from importlib import import_module

from bot.messages.presenter import AnyPresenter
from portside.registry import KITS

PRESENTERS: dict[str, AnyPresenter] = {
    name: import_module(f"bot.games.{name}.presenter").PRESENTER for name in KITS
}
