"""Rasterise renderers/artwork into renderers/art: `python -m tools.art`.

Needs npm, for the icons and the font, and the `art` extra.
"""

import json
import re
import subprocess
import tarfile
from collections import Counter
from io import BytesIO
from math import dist
from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py
from PIL import Image

from renderers import colours
from renderers.artwork import cards, common, emoji, harbour, ships, tunnel
from renderers.artwork.svg import Drawing, at, element, group
from renderers.canvas import WIDTH
from renderers.cartagena import layout as cartagena
from renderers.emoji import FOLDER, SIZE
from renderers.lashtan import layout as lashtan
from renderers.sprites import ART, CLEAR

ICONS = ("@iconify-json/game-icons@1.2.4", "icons.json")
FONT = ("@expo-google-fonts/lilita-one@0.4.1", "400Regular/LilitaOne_400Regular.ttf")
SPRITE_ROOM = (WIDTH, 256)
# Edges are smoothed from 2×2 samples. Finer shades look no better, and make a PNG a fifth larger.
SAMPLES = 2
COLOURS = 72  # in the palette; fewer than it could hold, for the same reason
FAINTEST = 120  # an edge that covers less of a pixel than this, out of 255, is left out

Colour = tuple[int, ...]


class Press:
    """Turns SVG into pixels, with nothing from this computer's own fonts."""

    def __init__(self, folder: Path) -> None:
        self.icons = json.loads(fetch(*ICONS, folder).read_bytes())["icons"]
        self.font = fetch(*FONT, folder)

    def render(self, svg: str, width: int, height: int, samples: int = SAMPLES) -> Image.Image:
        used = sorted(set(re.findall(r"#icon-([\w-]+)", svg)))
        icons = element("defs", *(group(self.icons[i]["body"], id=f"icon-{i}") for i in used))
        art = group(svg, font_family="Lilita One", stroke_linejoin="round", stroke_linecap="round")
        page = element(
            "svg", icons, art, xmlns="http://www.w3.org/2000/svg", width=width, height=height
        )
        png = resvg_py.svg_to_bytes(
            page,
            zoom=samples,
            shape_rendering="crisp_edges",
            text_rendering="optimize_speed",
            font_files=[str(self.font)],
            skip_system_fonts=True,
        )
        return Image.open(BytesIO(png)).convert("RGBA").reduce(samples)

    def sprite(self, drawing: Drawing) -> tuple[Image.Image, int, int]:
        """Wholly opaque or wholly clear in each pixel, trimmed, and its offset from the anchor."""
        x, y = SPRITE_ROOM[0] // 2, SPRITE_ROOM[1] // 2
        art = self.render(at(x, y, drawing.svg), *SPRITE_ROOM)
        image = Image.alpha_composite(Image.new("RGBA", art.size, drawing.ground), art)
        image.putalpha(art.getchannel("A").point(lambda alpha: 255 * (alpha >= FAINTEST)))
        box = image.getbbox()
        if box is None:
            raise ValueError(f"Nothing is drawn by {drawing.svg}")
        return image.crop(box), box[0] - x, box[1] - y


def fetch(package: str, member: str, folder: Path) -> Path:
    name = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True)
    with tarfile.open(folder / name.strip()) as archive:
        archive.extract(f"package/{member}", folder, filter="data")
    return folder / "package" / member


def pack(sprites: dict[str, tuple[Image.Image, int, int]]) -> tuple[Image.Image, str]:
    """The sprites on shelves, tallest first, and the JSON that finds them."""
    sheet, entries = Image.new("RGBA", (WIDTH, 4096)), []
    x = y = bottom = 0
    for name, (image, left, top) in sorted(sprites.items(), key=lambda item: -item[1][0].height):
        if x + image.width > WIDTH:
            x, y = 0, bottom
        sheet.paste(image, (x, y))
        entries.append(f"{json.dumps(name)}: {[x, y, *image.size, left, top]}")
        x, bottom = x + image.width, max(bottom, y + image.height)
    return sheet.crop((0, 0, WIDTH, bottom)), "{\n" + ",\n".join(sorted(entries)) + "\n}\n"


def pixels(image: Image.Image) -> list[Colour]:
    return list(zip(*[iter(image.tobytes())] * 4, strict=True))


def choose_palette(seen: Counter[Colour]) -> list[Colour]:
    """The flat colours, and then, one at a time, the blend that is missed most."""
    flat = re.findall(r"#(\w{6})", Path(colours.__file__).read_text())
    palette: list[Colour] = [tuple(bytes.fromhex(colour)) for colour in flat]
    error = {colour: min(dist(colour, chosen) for chosen in palette) for colour in seen}
    while len(palette) < COLOURS:
        palette.append(max(error, key=lambda colour: error[colour] ** 2 * seen[colour] ** 0.5))
        error = {colour: min(old, dist(colour, palette[-1])) for colour, old in error.items()}
    return palette


def save(sheets: dict[str, Image.Image]) -> None:
    seen = Counter(pixel[:3] for sheet in sheets.values() for pixel in pixels(sheet) if pixel[3])
    palette = choose_palette(seen)
    nearest = {c: min(range(COLOURS), key=lambda i: dist(c, palette[i])) for c in seen}
    for name, sheet in sheets.items():
        indices = bytes(nearest[pixel[:3]] if pixel[3] else CLEAR for pixel in pixels(sheet))
        image = Image.frombytes("P", sheet.size, indices)
        spare = [palette[0]] * (CLEAR + 1 - COLOURS)
        image.putpalette([level for colour in palette + spare for level in colour])
        image.save(ART / f"{name}.png", optimize=True, transparency=CLEAR)


def save_emoji(press: Press) -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, svg in emoji.drawings():
        art = at(SIZE / 2, SIZE / 2, svg, scale=SIZE / emoji.SIDE)
        image = press.render(art, SIZE, SIZE, samples=4).quantize(COLOURS)
        image.save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        press = Press(Path(folder))
        save_emoji(press)
        drawings = [*common.drawings(), *cards.drawings(), *ships.drawings()]
        sprites, index = pack({name: press.sprite(drawing) for name, drawing in drawings})
        save(
            {
                "sprites": sprites,
                "tunnel": press.render(tunnel.scene(), WIDTH, cartagena.HEIGHT),
                "harbour": press.render(harbour.scene(), WIDTH, lashtan.HEIGHT),
            }
        )
    (ART / "sprites.json").write_text(index)


if __name__ == "__main__":
    main()
