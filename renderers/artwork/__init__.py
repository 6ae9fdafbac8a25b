"""The SVG art that the games share, which tools/art.py rasterises. The bot never imports it."""
