"""The games on offer."""

from bot.games.cartagena.presenter import CartagenaPresenter
from bot.games.lashtan.presenter import LashtanPresenter
from bot.messages.presenter import AnyPresenter

SHELF: tuple[AnyPresenter, ...] = (CartagenaPresenter(), LashtanPresenter())
