"""Lashtan Castle's art as SVG, which tools/art.py rasterises. The bot never imports it."""
