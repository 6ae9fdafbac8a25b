"""Rasterise the artwork folders into renderers/art: `python -m tools.art`.

Needs npm, for the icons and the font, and the `art` extra.
"""

import json
import re
import subprocess
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py
from PIL import Image

from renderers import colours
from renderers.artwork import common, emoji, endings
from renderers.artwork.svg import at, element, group
from renderers.canvas import HEIGHT, WIDTH
from renderers.cartagena.artwork import emoji as cartagena_emoji
from renderers.cartagena.artwork import ending as cartagena_ending
from renderers.cartagena.artwork import sprites as cartagena_sprites
from renderers.cartagena.artwork import tunnel
from renderers.emoji import FOLDER, SIZE
from renderers.lashtan.artwork import emoji as lashtan_emoji
from renderers.lashtan.artwork import ending as lashtan_ending
from renderers.lashtan.artwork import harbour
from renderers.lashtan.artwork import sprites as lashtan_sprites
from renderers.lashtan.layout import BERTHS
from renderers.sprites import ART, CLEAR

ICONS = ("@iconify-json/game-icons@1.2.4", "icons.json")
FONT = ("@expo-google-fonts/lilita-one@0.4.1", "400Regular/LilitaOne_400Regular.ttf")
SPRITE_ROOM = (WIDTH, 280)
EMOJI_COLOURS = 64


class Rasteriser:
    """The rasteriser turns SVG into pixels, and uses none of this computer's own fonts."""

    def __init__(self, folder: Path) -> None:
        self.icons = json.loads(fetch(*ICONS, folder).read_bytes())["icons"]
        self.font = fetch(*FONT, folder)

    def render(self, svg: str, width: int, height: int, samples: int = 1) -> Image.Image:
        """Boards have hard edges, which cost fewer bytes and are smoothed as they are shrunk."""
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

    def sprite(self, svg: str) -> tuple[Image.Image, int, int]:
        """The sprite trimmed to its pixels, with its offset from the anchor."""
        x, y = SPRITE_ROOM[0] // 2, SPRITE_ROOM[1] // 2
        image = self.render(at(x, y, svg), *SPRITE_ROOM)
        box = image.getbbox()
        if box is None:
            raise ValueError(f"Nothing is drawn by {svg}")
        return image.crop(box), box[0] - x, box[1] - y


def fetch(package: str, member: str, folder: Path) -> Path:
    name = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True)
    with tarfile.open(folder / name.strip()) as archive:
        archive.extract(f"package/{member}", folder, filter="data")
    return folder / "package" / member


def pack(sprites: dict[str, tuple[Image.Image, int, int]]) -> tuple[Image.Image, str]:
    """One sheet with the sprites in rows, tallest first, and the JSON that finds them."""
    sheet = Image.new("RGBA", (WIDTH, 4096))
    entries = []
    x = y = bottom = 0
    for name, (image, left, top) in sorted(sprites.items(), key=lambda item: -item[1][0].height):
        if x + image.width > WIDTH:
            x, y = 0, bottom
        sheet.paste(image, (x, y))
        entries.append(f"{json.dumps(name)}: {[x, y, *image.size, left, top]}")
        x = x + image.width
        bottom = max(bottom, y + image.height)
    return sheet.crop((0, 0, WIDTH, bottom)), "{\n" + ",\n".join(sorted(entries)) + "\n}\n"


def save(name: str, sheet: Image.Image) -> None:
    flat = re.findall(r"#(\w{6})", Path(colours.__file__).read_text())
    indices = {bytes.fromhex(f"{colour}ff"): index for index, colour in enumerate(flat)}
    indices[bytes(4)] = CLEAR
    pixels = sheet.tobytes()
    drawn = bytes(indices[pixels[start : start + 4]] for start in range(0, len(pixels), 4))
    image = Image.frombytes("P", sheet.size, drawn)
    image.putpalette(bytes.fromhex("".join(flat + flat[:1] * (CLEAR + 1 - len(flat)))))
    image.save(ART / f"{name}.png", optimize=True, transparency=CLEAR)


def save_emoji(rasteriser: Rasteriser) -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, svg in (*cartagena_emoji.drawings(), *lashtan_emoji.drawings()):
        art = at(SIZE / 2, SIZE / 2, svg, scale=SIZE / emoji.SIDE)
        image = rasteriser.render(art, SIZE, SIZE, samples=4).quantize(EMOJI_COLOURS)
        image.save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        rasteriser = Rasteriser(Path(folder))
        save_emoji(rasteriser)
        sets = (
            common,
            cartagena_sprites,
            lashtan_sprites,
            endings,
            cartagena_ending,
            lashtan_ending,
        )
        drawings = [drawing for module in sets for drawing in module.drawings()]
        sprites, index = pack({name: rasteriser.sprite(drawing) for name, drawing in drawings})
        scenes = {
            "tunnel": tunnel.scene(),
            **{f"harbour-{ships}": harbour.scene(ships) for ships in BERTHS},
            "escape": cartagena_ending.scene(),
            "sunset": lashtan_ending.scene(),
        }
        for name, svg in scenes.items():
            save(name, rasteriser.render(svg, WIDTH, HEIGHT))
    save("sprites", sprites)
    (ART / "sprites.json").write_text(index)


if __name__ == "__main__":
    main()
