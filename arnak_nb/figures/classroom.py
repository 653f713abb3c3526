"""Charts for a projector: large type, and every figure written out, since nobody can hover."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from arnak_nb.art.palette import LIGHT
from arnak_nb.figures.base import CLEAR, SERIES, SYMBOLS, Spec, layout, plain
from arnak_nb.text.catalogue import say
from arnak_nb.text.words import percent

_TYPE = 20
_MOST_LABELLED_BARS = 8


class Line(NamedTuple):
    """One seat's points, turn by turn from turn `first`. `look` is its colour's place in SERIES."""

    name: str
    look: int
    points: Sequence[int]
    first: int = 0


def tally_spec(
    tally: Counter[tuple[int, bool]], exact: Mapping[int, Fraction], reveal: bool, title: str
) -> Spec:
    """The share of deals with each value, by whether the event happened.

    With `reveal`, the exact distribution is outlined over the bars.
    """
    values, dealt = list(exact), tally.total() or 1
    shares = {value: (tally[value, True] + tally[value, False]) / dealt for value in values}
    looks = {True: ("hit", LIGHT.accent, ""), False: ("miss", LIGHT.line, "/")}
    data: list[Spec] = [
        {
            "type": "bar",
            "name": say(f"guess.chart.{key}"),
            "x": values,
            "y": [100 * tally[value, happened] / dealt for value in values],
            "width": 0.62,
            "marker": {"color": colour, "pattern": {"shape": hatch, "fillmode": "overlay"}},
        }
        for happened, (key, colour, hatch) in looks.items()
    ]
    tops = [100 * max(shares[value], float(exact[value]) * reveal) for value in values]
    if reveal:
        data.append(_outline(exact))
    if len(values) <= _MOST_LABELLED_BARS:
        labels = [
            f"<b>{percent(exact[value], 1)}</b>" if reveal else percent(shares[value], 1)
            for value in values
        ]
        label = {"type": "scatter", "mode": "text", "textposition": "top center"}
        data.append(label | {"x": values, "y": tops, "text": labels, "showlegend": False})
    before, _, after = percent(0).partition("0")
    spoken = "; ".join(f"{value}: {percent(share, 1)}" for value, share in shares.items())
    return {
        "data": data,
        "layout": _large(
            barmode="stack",
            legend={"traceorder": "normal", "font": {"size": 17}},
            margin={"t": 36},
            xaxis={"title": {"text": plain(title)}, "tickvals": values, "tickangle": 0},
            yaxis={"range": [0, 1.15 * max(tops)], "tickprefix": before, "ticksuffix": after},
            meta={"label": f"{title}. {spoken}"},
        ),
    }


def race_spec(lines: Sequence[Line], idea: Sequence[Line], rounds: Sequence[int]) -> Spec:
    """The points so far, and dotted, those after an idea. `rounds` has each turn's round."""
    turns = [list(run) for _, run in groupby(range(len(rounds)), rounds.__getitem__)]
    points = [score for line in (*lines, *idea) for score in line.points]
    length = max([len(rounds), *(line.first + len(line.points) for line in idea)])
    spoken = "; ".join(f"{line.name}: {line.points[-1]}" for line in lines)
    return {
        "data": [_trace(line, "solid") for line in lines] + [_trace(line, "dot") for line in idea],
        "layout": _large(
            showlegend=False,
            xaxis={
                "range": [-0.03 * length, 1.03 * length],
                "tickvals": [run[0] for run in turns],
                "ticktext": [rounds[run[0]] for run in turns],
                "title": {"text": say("demos.replay.axis"), "standoff": 2, "font": {"size": 17}},
                "zeroline": False,
            },
            yaxis={"range": [min(0, *points) - 1, 1.1 * max(20, *points)], "nticks": 5},
            meta={"label": say("demos.replay.chart", scores=spoken)},
        ),
    }


def _large(**options: object) -> Spec:
    return layout(font={"size": _TYPE}, hovermode=False, **options)


def _outline(exact: Mapping[int, Fraction]) -> Spec:
    corners = ((-0.4, 0), (-0.4, 100), (0.4, 100), (0.4, 0))
    points = [
        (value + across, up * float(exact[value])) for value in exact for across, up in corners
    ]
    xs, ys = map(list, zip(*points, strict=True))
    line = {"color": LIGHT.ink, "width": 3}
    name = say("guess.chart.exact")
    return {"type": "scatter", "mode": "lines", "name": name, "x": xs, "y": ys, "line": line}


def _trace(line: Line, dash: str) -> Spec:
    colour = SERIES[line.look]
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "x": list(range(line.first, line.first + len(line.points))),
        "y": list(line.points),
        "line": {"color": colour, "width": 4, "dash": dash},
        "marker": {
            "symbol": SYMBOLS[line.look],
            "size": [0] * (len(line.points) - 1) + [14],
            "color": colour if dash == "solid" else CLEAR,
            "opacity": 1,
            "line": {"color": colour, "width": [0] * (len(line.points) - 1) + [2]},
        },
    }
