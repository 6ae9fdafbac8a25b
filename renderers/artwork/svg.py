"""Helpers that write SVG. Keyword arguments become attributes, with hyphens for underscores."""

from renderers.colours import INK


def element(name: str, *children: str, **attributes: object) -> str:
    pairs = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {pairs}>{''.join(children)}</{name}>"


def group(*children: str, **attributes: object) -> str:
    return element("g", *children, **attributes)


def at(x: float, y: float, *children: str, turn: float = 0, scale: float = 1) -> str:
    return group(*children, transform=f"translate({x} {y}) rotate({turn}) scale({scale})")


def outlined(*children: str, width: float = 3, colour: str = INK) -> str:
    return group(*children, stroke=colour, stroke_width=width)


def shape(outline: str, fill: str, **attributes: object) -> str:
    return element("path", d=outline, fill=fill, **attributes)


def line(route: str, colour: str, width: float, **attributes: object) -> str:
    return shape(route, "none", stroke=colour, stroke_width=width, **attributes)


def disc(radius: float, fill: str, x: float = 0, y: float = 0, **attributes: object) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def slab(width: float, height: float, radius: float, fill: str, **attributes: object) -> str:
    """A rounded rectangle, centred."""
    box = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
    return element("rect", rx=radius, fill=fill, **box, **attributes)


def icon(name: str, size: float, colour: str = INK, **attributes: object) -> str:
    """An icon from game-icons.net, centred."""
    placing = f"scale({size / 512}) translate(-256 -256)"
    return element("use", href=f"#icon-{name}", color=colour, transform=placing, **attributes)


def text(words: object, size: float, fill: str, **attributes: object) -> str:
    """Capitals and digits, centred."""
    placing = {"y": round(size * 0.35), "font_size": size, "text_anchor": "middle"}
    return element("text", str(words), fill=fill, **placing, **attributes)


def pattern(name: str, width: int, height: int, *children: str) -> str:
    """A pattern is used as the fill `url(#name)`. What repeats exactly costs a PNG little."""
    size = {"width": width, "height": height}
    return element("pattern", *children, id=name, patternUnits="userSpaceOnUse", **size)
