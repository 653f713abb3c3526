"""The picture on each card, painted from `pictures.toml`."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from arnak_nb.art import brushes
from arnak_nb.art.drawings import DRAWINGS
from arnak_nb.engine.components import CARDS

_FILE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_CIRCLE = re.compile(r"O([\d.]+) ([\d.]+) ([\d.]+)")
_BRUSHES: dict[str, Callable[[str, str], str]] = {
    "fill": brushes.solid,
    "dab": brushes.patch,
    "rod": lambda path, paint: brushes.outlined_stroke(path, paint, 2),
    "line": brushes.stroke,
}


@cache
def picture(card: str) -> str:
    """SVG elements on the icons' 24 × 24 grid."""
    if card not in _FILE["pictures"]:
        return DRAWINGS.get(CARDS[card].kind, DRAWINGS["card"])
    return brushes.placed("".join(map(_painted, _FILE["pictures"][card])), 0, 0, 0.75)


def _painted(stroke: str) -> str:
    brush, paint, path = stroke.split(" ", 2)
    path = _CIRCLE.sub(lambda circle: brushes.circle(*map(float, circle.groups())), path)
    return _BRUSHES[brush](path, _FILE["paints"][paint])
