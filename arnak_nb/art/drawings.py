"""The icons, as SVG on a 24 × 24 grid.

They are pieces on a table, so they keep their colours in both themes: a bright fill shows on
a dark ground, and a dark outline on a light one.
"""

from arnak_nb.art.brushes import OUTLINE, circle, outlined_stroke, patch, placed, solid, stroke

_WHITE = "#fffaf0"
_GOLD = "#f7c531"


def _badge(fill: str, silhouette: str) -> str:
    square = "M5 1h14q4 0 4 4v14q0 4-4 4H5q-4 0-4-4V5q0-4 4-4z"
    return solid(square, fill) + patch(silhouette, _WHITE)


def _card(fill: str) -> str:
    return solid("M6 1.5h12q2 0 2 2v17q0 2-2 2H6q-2 0-2-2v-17q0-2 2-2z", fill)


def _figure(fill: str, shape: str) -> str:
    """An archaeologist. A seat's has its shape for a body, which shows at any size."""
    body = placed(solid(shape, fill), 2.6, 6.2, 0.78)
    hat = "M5 5l3-.8Q8.5.8 12 .8t4 3.4L19 5z"
    return body + solid(circle(12, 6, 3.6), "#f6d7b0") + solid(hat, fill)


def _bust(fill: str) -> str:
    shoulders = "M2.5 22.5q0-9.5 9.5-9.5t9.5 9.5z"
    collar = stroke("M9 14l3 4.5 3-4.5")
    return solid(shoulders, fill) + collar + solid(circle(12, 7.5, 5.5), fill)


def _book(fill: str) -> str:
    cover = solid("M5 1.5h16v21H5q-2 0-2-2v-17q0-2 2-2z", fill)
    return cover + solid("M5 19h16v3.5H5q-2 0-2-1.75T5 19z", _WHITE) + stroke("M6.5 2v17")


_HANDLE = outlined_stroke("M15 15l6.5 6.5", "#c98d4b", 2.4)
_PLANE = (
    "M12 2.5q1.6 0 1.6 3v3.5l7.9 4v2.3l-7.9-2v4l2.6 2v1.7L12 20l-4.2 1v-1.7l2.6-2v-4"
    "l-7.9 2V13l7.9-4V5.5q0-3 1.6-3z"
)
_GUARDIAN = (
    solid("M2 1.5l6 4h8l6-4-1 10.5q0 6-5 10.5H8Q3 18 3 12z", "#e0603c")
    + patch("M5.5 9l5.3 2.5-1 2H6.5zM18.5 9l-5.3 2.5 1 2h3.3z", "#fff3a8")
    + patch("M7 15.7h10L15 21H9z", OUTLINE)
    + patch("M8 15.7h3l-1.4 3.6zM13 15.7h3l-1.6 3.6z", _WHITE)
)
_RISE = "M18.5 1l5 6.5h-3v5h-4v-5h-3z"

_RESOURCES = {
    "coin": solid(circle(12, 12, 10.5), _GOLD)
    + stroke(circle(12, 12, 7), "#a8740a")
    + patch("M12 7.5l3 4.5-3 4.5L9 12z", "#a8740a"),
    "compass": solid(circle(12, 12, 10.5), "#1fa8a0")
    + patch(circle(12, 12, 7), "#d9f7f2")
    + patch("M18 6l-3.8 8.2-4.4-4.4z", "#c9302c")
    + patch("M6 18l3.8-8.2 4.4 4.4z", "#123f3d"),
    "tablet": solid("M4 22.5V7q0-5.5 6-5.5h5.5l1 3L20 6v16.5z", "#dfc496")
    + stroke("M8 8h5M8 12.5h2.5m3 0H16M8 17h8", "#6b4c26", 1.7),
    "arrowhead": patch("M12 1q7 8 8.5 18L15 17v5.5H9V17l-5.5 2Q5 9 12 1z", "#79b4ff")
    + patch("M12 1q7 8 8.5 18L15 17v5.5h-3z", "#3577dd")
    + stroke("M12 1q7 8 8.5 18L15 17v5.5H9V17l-5.5 2Q5 9 12 1z"),
    "jewel": patch("M6.5 3h11L23 9.5 12 22.5 1 9.5z", "#e22c4c")
    + patch("M6.5 3h11L23 9.5H1z", "#ff7d8f")
    + stroke("M12 3 8 9.5l4 12 4-12z", "#ffd3d9", 0.9)
    + stroke("M6.5 3h11L23 9.5 12 22.5 1 9.5z"),
}

_TRAVEL = {
    "boot": _badge("#8d5a2b", "M6 4h7.5v7.5l5 2.5q2 1 2 3.5V20h-9l-1-1.2V20H5v-5l1-3z"),
    "car": _badge(
        "#2f7d3b",
        "M2.5 16v-4.5l2.5-1L7 6h8l2.5 4.5 4 1.2V16z" + circle(7, 16.5, 2.8) + circle(17, 16.5, 2.8),
    )
    + patch("M7 10.7l1.3-3h2.2v3zM12 7.7h2l1.6 3H12z", "#2f7d3b")
    + patch(circle(7, 16.5, 1.2) + circle(17, 16.5, 1.2), OUTLINE),
    "boat": _badge("#1a6aa8", "M3 15.5h18l-3.5 5h-11zM11.5 3l7.5 11h-7.5zM10 6.5V14H5z"),
    "plane": _badge("#7a4bb0", _PLANE),
    "pilot": solid(circle(12, 12, 10.5), _GOLD) + placed(patch(_PLANE, OUTLINE), 2.4, 2.4, 0.8),
}

_CARDS = {
    "card": _card(_WHITE),
    "draw": _card("#e3f5d8") + stroke("M12 7.5v9M7.5 12h9", "#1d7232", 3),
    "discard": _card("#ffe9c7") + stroke("M12 6v11m-4.5-4.5L12 17l4.5-4.5", "#8f4a00", 2.6),
    "exile": _card("#ffe0da") + stroke("M8 7.5l8 9m0-9-8 9", "#c0261c", 2.8),
    "fear": _card("#6b4486")
    + patch("M12 4.5q5.5 0 5.5 6 0 3-2.5 4.5v4H9v-4q-2.5-1.5-2.5-4.5 0-6 5.5-6z", _WHITE)
    + patch(circle(9.7, 10.5, 1.6) + circle(14.3, 10.5, 1.6) + "M11 17l1-4 1 4z", OUTLINE),
    "item": _card("#d9964a") + solid("M7 10h10v8H7z", _WHITE) + stroke("M9.5 10V7h5v3M7 13.5h10"),
    "artifact": _card("#4a7bd4")
    + patch("M9 5h6l-1 3q3.5 1.5 3.5 5T14 19h-4q-3.5-2.5-3.5-6T10 8z", _WHITE),
}

_PIECES = {
    "idol": solid("M5 22.5v-4l2.5-2L5 13V5L3.5 1.5 8 3l4-2 4 2 4.5-1.5L19 5v8l-2.5 3.5 "
                   "2.5 2v4z", "#eaa93a")
    + stroke("M8 8h2.2m3.6 0H16M10 12.7h4", OUTLINE, 1.9)
    + stroke("M7.5 16.5h9"),
    "guardian": _GUARDIAN,
    "overcome": _GUARDIAN + outlined_stroke("M12.5 17.5l3.5 4 6-9", "#7ee08a", 2.4),
    "archaeologist": _figure("#d8c7a3", "M8 3h8l7 8-3 2-2-2 1 11h-5l-2-4-2 4H5l1-11-2 2-3-2z"),
    "glass": _HANDLE + solid(circle(9.5, 9.5, 8.3), "#c98d4b")
    + solid(circle(9.5, 9.5, 5.8), "#dff4ff"),
    "notebook": _book("#c98d4b") + stroke("M10 7h7.5M10 11h7.5", _WHITE, 1.6),
    "assistant": _bust("#ccd3dc"),
    "assistant-gold": _bust(_GOLD),
    "promote": placed(_bust(_GOLD), 0, 4, 0.82) + solid(_RISE, "#6fd67e"),
    "tent": solid("M12 3 23 21H1z", "#f0d9a0") + solid("M12 10l4 11H8z", "#7a4a1e")
    + stroke("M10.5 1 12 3l1.5-2"),
    "temple": solid("M1 22.5V18h2.5v-4.5H6V9h2.5V2.5h7V9H18v4.5h2.5V18H23v4.5z",
                     "#d9b86a")
    + stroke("M3.5 18h17M6 13.5h12M8.5 9h7", OUTLINE, 0.8)
    + solid("M10 22.5 10.7 9h2.6l.7 13.5z", "#fbeec4") + patch("M11 5h2v4h-2z", OUTLINE),
    "staff": outlined_stroke("M12 13v9", "#c98d4b", 2)
    + solid("M13 1a6.8 6.8 0 1 0 6 9A5.5 5.5 0 0 1 13 1z", "#dfe6ff"),
}  # fmt: skip

_SIGNS = {
    "upgrade": solid(circle(12, 12, 10.5), "#3577dd")
    + stroke("M7.5 11.5 12 7l4.5 4.5M7.5 17l4.5-4.5 4.5 4.5", _WHITE, 2.3),
    "refresh": solid(circle(12, 12, 10.5), "#2f8a48")
    + stroke("M17.5 13.5A5.7 5.7 0 1 1 15 7.2", _WHITE, 2.3)
    + patch("M18.5 4.5v6.5H12z", _WHITE),
    "free": solid("M15 1 4 13.5h6.5L8.5 23 20 9.5h-6.8z", "#ffd93b"),
    "points": solid(
        "M12 1.5l3.2 6.8 7.3 1-5.3 5.2 1.3 7.5-6.5-3.6L5.5 22l1.3-7.5L1.5 9.3l7.3-1z",
        "#c9a2f2",
    ),
    "blocked": solid(circle(12, 12, 10), "#a79f90") + stroke("M8 8l8 8m0-8-8 8", OUTLINE, 2.4),
    "first": outlined_stroke("M5.5 2.5V22", "#c98d4b", 1.4)
    + solid("M7 2.5h15l-4 5 4 5H7z", "#e0603c"),
}

# Colours that colour-blind readers tell apart, and a shape each for those who don't.
SEAT_MARKS = {
    "0": ("#4aa8f0", circle(12, 12, 10)),
    "1": ("#f59a23", "M3 3h18v18H3z"),
    "2": ("#2fc496", "M12 1.5 23.5 21H.5z"),
    "3": ("#ee8fd0", "M12 .5 23.5 12 12 23.5 .5 12z"),
    "rival": ("#aab0b8", "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z"),
}


def _seat_pieces(seat: str, colour: str, shape: str) -> dict[str, str]:
    lens = solid(shape, colour) + placed(solid(shape, _WHITE), 7, 7.3, 0.42)
    return {
        f"player-{seat}": solid(shape, colour),
        f"archaeologist-{seat}": _figure(colour, shape),
        f"glass-{seat}": outlined_stroke("M12 12l9.5 9.5", colour, 2.4) + placed(lens, 0, 0, 0.82),
        f"notebook-{seat}": _book(colour) + placed(solid(shape, _WHITE), 8, 4.5, 0.48),
    }


DRAWINGS = _RESOURCES | _TRAVEL | _CARDS | _PIECES | _SIGNS
for _seat, _mark in SEAT_MARKS.items():
    DRAWINGS |= _seat_pieces(_seat, *_mark)
