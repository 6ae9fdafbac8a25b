from PIL import Image

from portside.games.cartagena.cards import SYMBOLS
from portside.games.lashtan.goods import Colour
from renderers.emoji import emoji_files


def test_every_piece_has_an_emoji():
    assert set(emoji_files()) == {
        *(f"card_{symbol}" for symbol in (*SYMBOLS, "back")),
        *(f"good_{colour.name.lower()}" for colour in Colour),
        *(f"pirate_{letter}" for letter in "abcde"),
        *(f"ship_{letter}" for letter in "abcd"),
        *("boat", "castle", "chest"),
    }


def test_emoji_are_small_squares_on_a_clear_ground():
    for file in emoji_files().values():
        with Image.open(file) as image:
            assert (image.format, image.size) == ("PNG", (128, 128))
            assert image.convert("RGBA").getpixel((0, 0))[3] == 0
        assert file.stat().st_size < 4000
