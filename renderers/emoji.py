"""The pieces as emoji, for the bot to upload. This module does without Pillow."""

from pathlib import Path

FOLDER = Path(__file__).parent / "art" / "emoji"
SIZE = 128


def emoji_files() -> dict[str, Path]:
    """Each PNG by its emoji's name, such as `card_key`, `good_red`, `pirate_a` or `ship_d`."""
    return {file.stem: file for file in sorted(FOLDER.glob("*.png"))}
