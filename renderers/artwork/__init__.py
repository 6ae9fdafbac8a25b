"""The art as SVG. The bot never imports it: tools/art.py rasterises it into renderers/art."""
