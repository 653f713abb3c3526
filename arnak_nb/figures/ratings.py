"""A tournament's ratings, for a projector: large type, and thirty names on one screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from arnak_nb.art.palette import LIGHT
from arnak_nb.figures.base import Spec, layout, plain
from arnak_nb.text.catalogue import say

# As much as a notebook shows on a laptop.
WIDTH = 900

_ONE_COLUMN = 440
_TYPE = 20
_ROW = 41
_ROWS_IN_ONE_COLUMN = 12
_GAP = 0.06
# In letters of average width: what a column has room for, and what a phone has.
_ROOM, _ROOM_ON_A_PHONE = 31, 18


class Rated(NamedTuple):
    place: int
    label: str
    rating: float
    low: float
    high: float


def ratings_spec(bots: Sequence[Rated], *, narrow: bool = False) -> Spec:
    """Each name stands over its interval, so that both have a column's whole width.

    A `narrow` chart is for a phone: it is one column, however long.
    """
    count = 1 if narrow or len(bots) <= _ROWS_IN_ONE_COLUMN else 2
    rows = math.ceil(len(bots) / count)
    low, high = min(one.low for one in bots), max(one.high for one in bots)
    pad = (high - low) * 0.03
    data, annotations, axes = [], [], {}
    for column in range(count):
        shown, suffix = bots[column * rows :][:rows], str(column + 1) if column else ""
        left, right = column * (1 + _GAP) / count, ((column + 1) * (1 + _GAP)) / count - _GAP
        axes[f"xaxis{suffix}"] = {
            "domain": [left, right],
            "range": [low - pad, high + pad],
            "tickformat": "d",
            "tickangle": 0,
            "nticks": 6,
            "tickfont": {"size": _TYPE - 4},
            "zeroline": False,
            "anchor": "y",
        }
        data.append(_intervals(shown) | {"xaxis": f"x{suffix}"})
        for row, one in enumerate(shown):
            name = f"{one.place}. {plain(_shortened(one.label))}"
            annotations += [
                _text(name, left, "left", row),
                _text(f"<b>{one.rating:.0f}</b>", right, "right", row),
            ]
    title = say("tournaments.chart")
    is_wide = count > 1 or any(_width(one.label) > _ROOM_ON_A_PHONE for one in bots)
    return {
        "data": data,
        "layout": layout(
            **axes,
            **({"width": _ONE_COLUMN if narrow else WIDTH} if narrow or is_wide else {}),
            height=rows * _ROW + 76,
            title={"text": title, "x": 0, "xref": "paper", "font": {"size": _TYPE - 3}},
            margin={"l": 16, "r": 16, "t": 40, "b": 36},
            showlegend=False,
            # A line between the rows says which name an interval belongs to.
            yaxis={"range": [rows, 0], "dtick": 1, "showticklabels": False, "zeroline": False},
            annotations=annotations,
            meta={"label": f"{title}. {'; '.join(map(_spoken, bots))}"},
        ),
    }


def rating_text(rating: float, low: float, high: float) -> str:
    """As in "1620 (1540 to 1700)". Like a year, a rating has no separator."""
    return say(
        "estimates.with_interval", mean=f"{rating:.0f}", low=f"{low:.0f}", high=f"{high:.0f}"
    )


def _intervals(bots: Sequence[Rated]) -> Spec:
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [one.rating for one in bots],
        "y": [row + 0.78 for row in range(len(bots))],
        "error_x": {
            "array": [round(one.high - one.rating, 1) for one in bots],
            "arrayminus": [round(one.rating - one.low, 1) for one in bots],
            "thickness": 4,
            "width": 0,
        },
        "marker": {"color": LIGHT.accent, "size": 11},
        "hovertext": [plain(_spoken(one)) for one in bots],
        "hoverinfo": "text",
        "cliponaxis": False,
    }


def _text(text: str, x: float, side: str, row: int) -> Spec:
    """Its ground hides the grid behind it."""
    place = {"xref": "paper", "x": x, "xanchor": side, "y": row + 0.35, "yanchor": "middle"}
    look = {"font": {"size": _TYPE}, "bgcolor": LIGHT.paper, "borderpad": 0, "borderwidth": 0}
    return {"text": text, "showarrow": False, **place, **look}


def _spoken(bot: Rated) -> str:
    return f"{bot.label}: {rating_text(bot.rating, bot.low, bot.high)}"


def _width(text: str) -> float:
    """Roughly, in letters of average width."""
    return sum(
        1.7 if letter in "MWmw@%" or letter >= "\u2e80" else 1.25 if letter.isupper() else 1
        for letter in text
    )


def _shortened(label: str) -> str:
    """Cut in the middle, since the end of a label may be what tells it from another."""
    kept = len(label)
    shown = label
    while _width(shown) > _ROOM:
        kept -= 1
        shown = f"{label[: kept - kept // 3]}…{label[-(kept // 3) :]}"
    return shown
