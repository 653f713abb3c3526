"""The pictures behind the board's figures, as SVG elements in the palette's colours."""

import math

from arnak_nb.art.palette import LIGHT
from arnak_nb.figures.measures import Box

_SHAPES = {
    "palm": "q1-6 0-10-4 0-6 4 0-5 4-6-3-1-6 1 3-5 8-2 4-4 9 1-4-2-6 0 4 1 4 6-2-4-6-4 2 5 1 10z",
    "peak": "m-11 0l7-14 4 7 3-4 8 11z",
}


def island(box: Box, jungle: float, highland: float, unit: float) -> str:
    """A shore in the sea, with jungle above one height and mountains above another."""
    coast = _coast(box.inset(5 * unit, 3 * unit), unit)
    return (
        f"<clipPath id='land'><path d='{coast}'/></clipPath><g stroke='none'>"
        f"<rect width='{box.width}' height='{box.height}' rx='8' fill='{LIGHT.sea}'/>"
        f"<path d='{coast}' fill='{LIGHT.shore_fill}' stroke='{LIGHT.shore_fill}' "
        f"stroke-width='{7 * unit:.1f}'/><g clip-path='url(#land)'>"
        f"<path d='{_canopy(box, jungle, unit)}' fill='{LIGHT.jungle_fill}'/>"
        f"<path d='{_ridge(box, highland, unit)}' fill='{LIGHT.highland_fill}'/>"
        + _wallpaper("peak", box._replace(height=highland), unit)
        + _wallpaper("palm", box._replace(top=highland, height=jungle - highland), unit)
        + "</g></g>"
    )


def ascent(box: Box, temple: float, unit: float) -> str:
    """Jungle that climbs to the temple's stone, which is above this height."""
    return (
        f"<clipPath id='land'><rect width='{box.width}' height='{box.height}' rx='8'/></clipPath>"
        "<g stroke='none' clip-path='url(#land)'>"
        f"<rect width='{box.width}' height='{box.height}' fill='{LIGHT.jungle_fill}'/>"
        f"<path d='{_ridge(box, (temple + box.height) / 2, unit)}' fill='{LIGHT.highland_fill}'/>"
        f"<rect width='{box.width}' height='{temple:.1f}' fill='{LIGHT.shore_fill}'/></g>"
    )


def _wallpaper(name: str, box: Box, unit: float) -> str:
    """A box filled with faint copies of a shape, in staggered rows."""
    copies = "".join(f"<path d='M{at}{_SHAPES[name]}'/>" for at in ("11 19", "34 43"))
    return (
        f"<pattern id='{name}' width='46' height='48' patternUnits='userSpaceOnUse' "
        f"patternTransform='scale({unit:.2f})' fill='{LIGHT.good}'>{copies}</pattern>"
        f"<rect y='{box.top:.0f}' width='{box.width}' height='{box.height:.0f}' "
        f"fill='url(#{name})' opacity='.16'/>"
    )


def _coast(box: Box, unit: float) -> str:
    """A squarish oval with bays."""
    points = []
    for step in range(120):
        angle = math.tau * step / 120
        cos, sin = math.cos(angle), math.sin(angle)
        reach = (abs(cos) ** 9 + abs(sin) ** 9) ** (-1 / 9)
        bay = 2 * unit * (2 + math.sin(13 * angle) + math.sin(23 * angle + 1))
        x = box.x + (box.width / 2 - bay) * reach * cos
        points.append(f"{x:.0f} {box.y + (box.height / 2 - bay / 2) * reach * sin:.0f}")
    return "M" + " ".join(points) + "z"


def _canopy(box: Box, height: float, unit: float) -> str:
    crown = round(18 * unit)
    crowns = f"q{crown / 2} {crown / 2} {crown} 0" * math.ceil(box.width / crown)
    return f"M0 0V{height - crown / 6:.0f}{crowns}V0z"


def _ridge(box: Box, height: float, unit: float) -> str:
    slope, rise = round(13 * unit), round(7 * unit)
    peaks = f"l{slope} {rise} {slope} {-rise}" * math.ceil(box.width / slope / 2)
    return f"M0 0V{height - rise / 2:.0f}{peaks}V0z"
