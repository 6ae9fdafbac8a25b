"""The picture that stands beside the bot's name."""

from io import BytesIO

from PIL import Image

from renderers.emoji import SIZE, emoji_files

SEA = "#17627a"
MARGIN = 32  # Discord cuts the picture to a circle.


def icon_png() -> bytes:
    icon = Image.new("RGBA", (SIZE + 2 * MARGIN, SIZE + 2 * MARGIN), SEA)
    with Image.open(emoji_files()["boat"]) as boat:
        icon.alpha_composite(boat.convert("RGBA"), (MARGIN, MARGIN - 6))
    icon.save(file := BytesIO(), "PNG")
    return file.getvalue()
