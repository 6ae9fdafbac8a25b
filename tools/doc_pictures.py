"""The pictures in the docs, from real games on the real renderer: `make pictures`."""

from pathlib import Path

from PIL import Image

from bot.games.registry import PRESENTERS
from portside.games.record import steps
from portside.opponents.opponent import Level
from portside.registry import KITS
from renderers.png import encode

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
CARTAGENA, LASHTAN = PRESENTERS.values()


def played(presenter, players, until, recent):
    """A game among computers, at the first position that `until` likes."""
    game, events = presenter.game, []
    state = game.set_up(game.options(), players, "portside")
    while not until(state):
        seat = game.waiting_for(state)[0]
        action = KITS[game.name].opponent(game.view(state, seat), Level.NORMAL, 0, 0)
        state, happened = game.apply(state, seat, action)
        events += happened
    return presenter.draw(game.view(state, None), events[-recent:])


def example(presenter, key):
    page = next(page for page in presenter.rules() if page.key == key)
    *_, last = steps(presenter.game, page.state, 2, page.actions)
    return presenter.draw(presenter.game.view(last.state, None), last.events)


def side_by_side(*pictures, height=560, gap=20):
    scaled = [
        p.convert("RGB").resize((p.width * height // p.height, height), Image.LANCZOS)
        for p in pictures
    ]
    sheet, left = Image.new("RGB", (sum(p.width + gap for p in scaled) - gap, height), "white"), 0
    for picture in scaled:
        sheet.paste(picture, (left, 0))
        left += picture.width + gap
    return sheet.quantize()


def main():
    FOLDER.mkdir(exist_ok=True)
    race = played(CARTAGENA, 4, lambda s: not s.moves_made and s.pirates[0][-1] == 37, recent=20)
    harbour = played(LASHTAN, 3, lambda s: s.leases and len(s.castle) > 4, recent=2)
    side_by_side(race, harbour).save(FOLDER / "games.png", optimize=True)
    for presenter, key in ((CARTAGENA, "forward"), (LASHTAN, "sowing")):
        name = presenter.game.name
        (FOLDER / f"{name}.png").write_bytes(encode(example(presenter, f"{name}-rules-{key}")))


if __name__ == "__main__":
    main()
