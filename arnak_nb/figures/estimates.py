"""Charts of an experiment's means, each with its interval.

They read tables in which a measure such as `score` stands beside `score_low` and `score_high`.
"""

import math
import statistics
from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import TYPE_CHECKING, Any, NamedTuple

from arnak_nb.art.palette import LIGHT
from arnak_nb.figures.base import SERIES, SYMBOLS, Spec, figure, layout, plain
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import entry, error, say
from arnak_nb.text.words import number, percent

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

MOST_ROWS = 500

_DIFFERENCES = ("margin", "gap", "gain", "margin_gain")
_SHARES = ("win_rate", "bought")
_LONGEST_LINE = 44
_LINE_HEIGHT = 16
_DOT_HEIGHT = 12


class _Dot(NamedTuple):
    """`place` is its row in a chart of rows, and its round in a chart of rounds."""

    place: int
    label: str
    mean: float
    low: float
    high: float


def intervals(table: "pd.DataFrame", of: str | None = None, *, theme: str = "light") -> "Figure":
    """A dot for each row of a table from `Results.summary`, `compare` or `appraise`.

    `of` is the measure to show, by default the table's first. The bars are its 95% intervals.
    """
    import pandas as pd

    columns = table.columns if isinstance(table, pd.DataFrame) else ()
    measures = [str(one) for one in columns if {f"{one}_low", f"{one}_high"} <= set(columns)]
    if not measures:
        raise error("estimates.not_a_table")
    return figure(intervals_spec(table, Field(of, "of").id(measures, measures[0])), theme)


def measure_name(measure: str) -> str:
    return str(entry("estimates.measure").get(measure, measure))


def estimate_text(measure: str, mean: float, low: float, high: float) -> str:
    """As in "61.5% (54.6% to 68.0%)". One with no interval, or no doubt, stands alone."""
    write = percent if measure in _SHARES else number
    if math.isnan(low) or low == high:
        return write(mean, 1)
    return say(
        "estimates.with_interval", mean=write(mean, 1), low=write(low, 1), high=write(high, 1)
    )


def intervals_spec(table: "pd.DataFrame", measure: str, even: float | None = None) -> Spec:
    """A row for each of the table's, but its rounds share one. `even` is a fair win rate."""
    if not 0 < len(table) <= MOST_ROWS:
        raise error("estimates.how_many_rows", most=MOST_ROWS)
    by_round = _is_by_round(table)
    places: dict[object, int] = {}
    series: dict[str, list[_Dot]] = {}
    rows = zip(table.index, _labels(table), _values(table, measure), strict=True)
    for at, (key, label, values) in enumerate(rows):
        place = places.setdefault(key[:-1] if by_round else at, len(places))
        group = say("estimates.round", round=key[-1]) if by_round else ""
        series.setdefault(group, []).append(_Dot(place, label, *values))
    line = 0 if measure in _DIFFERENCES else even if measure == "win_rate" else None
    # After a round, `idols` and `guardians` are counts; at the end, they are points.
    titles = entry("estimates.by_round") if by_round else {}
    title = titles.get(measure, measure_name(measure))
    return _rows_spec(dict(sorted(series.items())), measure, title, line)


def standing_spec(table: "pd.DataFrame", measure: str) -> Spec:
    """The table's rows from the best down, with its first in a colour and a shape of its own."""
    order = table[measure].rank(ascending=False, method="first", na_option="bottom")
    rows = zip(order, _labels(table), _values(table, measure), strict=True)
    first, *others = (_Dot(int(rank) - 1, label, *values) for rank, label, values in rows)
    spec = _rows_spec({"": [first, *others]}, measure, measure_name(measure), 0)
    # The whole title would not fit on a phone.
    spec["layout"]["xaxis"]["title"] = {"text": measure_name(measure), "font": {"size": 13}}
    spec["data"] = [
        _trace("", dots, measure, at, "x") | {"y": [dot.place for dot in dots]}
        for at, dots in enumerate([others, [first]])
    ]
    return spec


def parts_spec(table: "pd.DataFrame", parts: Sequence[str]) -> Spec:
    """A row for each part of the score, with a dot for each of the table's rows."""
    series: dict[str, list[_Dot]] = {}
    for place, part in enumerate(parts):
        for label, values in zip(_labels(table), _values(table, part), strict=True):
            series.setdefault(label, []).append(_Dot(place, measure_name(part), *values))
    return _rows_spec(series, "points", measure_name("points"), 0)


def course_spec(table: "pd.DataFrame", measure: str) -> Spec:
    """A line through the rounds for each bot, from a table indexed by bot and round."""
    series: dict[str, list[_Dot]] = {}
    for (label, round), values in zip(table.index, _values(table, measure), strict=True):
        dot = _Dot(round, say("estimates.round", round=round), *values)
        series.setdefault(label, []).append(dot)
    lines = [
        _trace(label, dots, measure, at, "y")
        | {"mode": "lines+markers", "x": _beside(dots, at, len(series), 0.05)}
        for at, (label, dots) in enumerate(series.items())
    ]
    title = say(f"estimates.by_round.{measure}")
    return {
        "data": lines,
        "layout": layout(
            height=320,
            showlegend=True,
            margin={"t": 36, "l": 60},
            xaxis={"title": {"text": say("estimates.rounds")}, "dtick": 1},
            yaxis={"title": {"text": title}, "rangemode": "tozero"},
            meta={"label": _spoken(title, series, measure)},
        ),
    }


def spread_spec(totals: Mapping[str, Sequence[int]]) -> Spec:
    """A box for the middle half of each label's totals, with whiskers to the least and most."""
    boxes, spoken = [], []
    for at, (label, seen) in enumerate(totals.items()):
        quartiles = statistics.quantiles(seen, method="inclusive") if seen[1:] else [seen[0]] * 3
        marks = dict(zip(("q1", "median", "q3"), quartiles, strict=True))
        marks |= {"lowerfence": min(seen), "upperfence": max(seen)}
        look = {"marker": {"color": SERIES[at]}, "hoverinfo": "x"}
        box = {"type": "box", "orientation": "h", "y": [at]} | look
        boxes.append(box | {mark: [value] for mark, value in marks.items()})
        words = {mark: number(value) for mark, value in marks.items()}
        spoken.append(f"{label}: {say('estimates.spread_of', **words)}")
    title = say("estimates.spread")
    return {
        "data": boxes,
        "layout": layout(
            **_rows(list(totals), 44),
            showlegend=False,
            xaxis={"title": {"text": title}},
            meta={"label": ". ".join([title, *spoken])},
        ),
    }


def _rows_spec(
    series: Mapping[str, list[_Dot]], measure: str, name: str, line: float | None
) -> Spec:
    if len(series) > len(SERIES):
        raise error("estimates.too_many_series", most=len(SERIES))
    labels = {dot.place: dot.label for dots in series.values() for dot in dots}
    traces = [
        _trace(label, dots, measure, at, "x")
        | {"y": _beside(dots, at, len(series), 0.7 / len(series))}
        for at, (label, dots) in enumerate(series.items())
    ]
    title = say("estimates.axis", measure=name)
    axis: Spec = {"title": {"text": plain(title)}, "zeroline": False}
    if measure in _SHARES:
        before, _, after = percent(0).partition("0")
        axis |= {"tickprefix": before, "ticksuffix": after}
    rule = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "layer": "above"}
    rule |= {"line": {"color": LIGHT.edge, "dash": "dash", "width": 1.5}}
    marks = [] if line is None else [_scaled(measure, line)]
    has_legend = any(series)
    return {
        "data": traces,
        "layout": layout(
            **_rows([labels[place] for place in sorted(labels)], _DOT_HEIGHT * (len(series) + 1)),
            showlegend=has_legend,
            margin={"t": 32 if has_legend else 12},
            xaxis=axis,
            shapes=[rule | {"x0": mark, "x1": mark} for mark in marks],
            meta={"label": _spoken(title, series, measure)},
        ),
    }


def _rows(labels: Sequence[str], least_height: int) -> Spec:
    """The height and the axis of a chart with these rows, the first on top."""
    wrapped = [wrap(label, _LONGEST_LINE) or [""] for label in labels]
    row = max(least_height, _LINE_HEIGHT * max(map(len, wrapped)) + 8)
    axis = {
        "tickvals": list(range(len(labels))),
        "ticktext": ["<br>".join(map(plain, lines)) for lines in wrapped],
        "range": [len(labels) - 0.5, -0.5],
        "ticklabelstandoff": 6,
        "zeroline": False,
        # A line along a row would look like a bar, so the lines run between the rows.
        "showgrid": False,
        "minor": {"tick0": 0.5, "dtick": 1, "showgrid": True, "gridcolor": LIGHT.line},
    }
    return {"height": max(180, 96 + row * len(labels)), "yaxis": axis}


def _trace(label: str, dots: list[_Dot], measure: str, at: int, axis: str) -> Spec:
    """The dots and their bars, along that axis."""
    return {
        "type": "scatter",
        "mode": "markers",
        "name": plain(label),
        axis: [_scaled(measure, dot.mean) for dot in dots],
        f"error_{axis}": {
            "array": [_scaled(measure, dot.high - dot.mean) for dot in dots],
            "arrayminus": [_scaled(measure, dot.mean - dot.low) for dot in dots],
            "width": 3,
        },
        "marker": {"color": SERIES[at], "symbol": SYMBOLS[at], "size": 9},
        "hovertext": [plain(_dot_text(label, dot, measure)) for dot in dots],
        "hoverinfo": "text",
        "cliponaxis": False,
    }


def _beside(dots: list[_Dot], at: int, count: int, step: float) -> list[float]:
    """The dots' places, nudged so that the bars of several series don't cover each other."""
    return [round(dot.place + (at - (count - 1) / 2) * step, 3) for dot in dots]


def _scaled(measure: str, value: float) -> float | None:
    return None if math.isnan(value) else round(value * (100 if measure in _SHARES else 1), 3)


def _labels(table: "pd.DataFrame") -> list[str]:
    if "name" in table.columns:
        return [str(label) for label in table["name"]]
    keys = [key[:-1] for key in table.index] if _is_by_round(table) else list(table.index)
    return [", ".join(map(str, key)) if isinstance(key, tuple) else str(key) for key in keys]


def _is_by_round(table: "pd.DataFrame") -> bool:
    return table.index.nlevels > 1 and table.index.names[-1] == "round"


def _values(table: "pd.DataFrame", measure: str) -> list[Any]:
    columns = [measure, f"{measure}_low", f"{measure}_high"]
    try:
        return list(table[columns].astype(float).itertuples(index=False))
    except (TypeError, ValueError):
        raise error("estimates.not_a_table") from None


def _dot_text(series: str, dot: _Dot, measure: str) -> str:
    where = ", ".join(filter(None, (dot.label, series)))
    value = "–" if math.isnan(dot.mean) else estimate_text(measure, dot.mean, dot.low, dot.high)
    return f"{where}: {value}"


def _spoken(title: str, series: Mapping[str, list[_Dot]], measure: str) -> str:
    dots = (_dot_text(label, dot, measure) for label, dots in series.items() for dot in dots)
    return f"{title}. {'; '.join(dots)}"
