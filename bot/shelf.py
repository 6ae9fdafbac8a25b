"""The games on offer."""

from bot.cartagena.presenter import CartagenaPresenter
from bot.lashtan.presenter import LashtanPresenter
from bot.presenter import AnyPresenter

SHELF: tuple[AnyPresenter, ...] = (CartagenaPresenter(), LashtanPresenter())
