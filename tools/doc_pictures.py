"""Draw the manual's pictures from the rules' examples: `make pictures`."""

from pathlib import Path

from bot.games.registry import PRESENTERS
from portside.games.record import steps
from renderers.png import encode

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
CARTAGENA, LASHTAN = PRESENTERS.values()


def example(presenter, key):
    page = next(page for page in presenter.rules() if page.key == key)
    *_, last = steps(presenter.game, page.state, 2, page.actions)
    return presenter.draw(presenter.game.view(last.state, None), last.events)


def main():
    FOLDER.mkdir(exist_ok=True)
    for presenter, key in ((CARTAGENA, "forward"), (LASHTAN, "sowing")):
        name = presenter.game.name
        (FOLDER / f"{name}.png").write_bytes(encode(example(presenter, f"{name}-rules-{key}")))


if __name__ == "__main__":
    main()
