"""The few SVG strokes from which icons and pictures are made."""

OUTLINE = "#2b2014"
# What every stroke takes for granted of the element around it.
PEN = (
    f"fill='none' stroke='{OUTLINE}' stroke-width='1.2' stroke-linejoin='round' "
    "stroke-linecap='round'"
)


def solid(path: str, fill: str) -> str:
    """An outlined shape."""
    return f"<path d='{path}' fill='{fill}'/>"


def patch(path: str, fill: str) -> str:
    """A shape with no outline."""
    return f"<path d='{path}' fill='{fill}' stroke='none'/>"


def stroke(path: str, colour: str = OUTLINE, width: float = 1.3) -> str:
    """A line."""
    return f"<path d='{path}' stroke='{colour}' stroke-width='{width}'/>"


def outlined_stroke(path: str, colour: str, width: float) -> str:
    """A line with an outline, such as a handle."""
    return stroke(path, OUTLINE, width + 2) + stroke(path, colour, width)


def circle(x: float, y: float, radius: float) -> str:
    """A circle, as part of a path."""
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0z"


def placed(drawing: str, x: float, y: float, scale: float) -> str:
    """A drawing, moved and scaled."""
    return f"<g transform='translate({x} {y}) scale({scale})'>{drawing}</g>"
