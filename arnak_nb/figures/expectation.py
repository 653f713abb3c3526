"""Each seat's expected final score through a game, with the costly moves marked."""

from collections.abc import Sequence
from typing import NamedTuple

from arnak_nb.art.palette import LIGHT
from arnak_nb.engine.state import State
from arnak_nb.figures.base import SERIES, SYMBOLS, Spec, layout, plain
from arnak_nb.figures.seats import mark
from arnak_nb.text.catalogue import say
from arnak_nb.text.events import seat_name
from arnak_nb.text.words import number

_RIVAL_STYLE = SERIES.index(LIGHT.rival)
# The estimates waver by a point or two, which a tighter axis would show as great swings.
_LEAST_SPAN = 24
_MARGIN = 2
# A flag's size, as a share of the smallest plot's width and of its height.
_FLAG_WIDTH, _FLAG_HEIGHT = 0.08, 0.15


class Flag(NamedTuple):
    """A numbered mark on one seat's line. A click on it reports its number."""

    number: int
    seat: int
    time: float
    text: str


def expectation_spec(
    state: State,
    times: Sequence[float],
    scores: Sequence[Sequence[float]],
    flags: Sequence[Flag] = (),
) -> Spec:
    """`scores` has, for each time, a score for each seat. Round 2 lasts from time 2 to time 3."""
    lines = [_line(state, seat, times, its) for seat, its in enumerate(zip(*scores, strict=True))]
    rounds = range(int(times[0]), state.round + 1)
    edges = {"showgrid": True, "tickvals": [*rounds], "gridcolor": LIGHT.edge, "griddash": "dot"}
    return {
        "data": [*lines, _flags(flags, times, scores)],
        "layout": layout(
            xaxis={
                "range": [rounds[0] - 0.05, rounds[-1] + 1.05],
                "tickvals": [round + 0.5 for round in rounds],
                "ticktext": [say("coach.curve.round", round=round) for round in rounds],
                "showgrid": False,
                "minor": edges,
            },
            yaxis={"title": {"text": say("coach.curve.score")}, "range": _score_range(scores)},
            showlegend=True,
            hovermode="closest",
        ),
    }


def _score_range(scores: Sequence[Sequence[float]]) -> list[float]:
    low, high = min(map(min, scores)), max(map(max, scores))
    room = max(_MARGIN, (_LEAST_SPAN - (high - low)) / 2)
    return [low - room, high + room]


def _line(state: State, seat: int, times: Sequence[float], scores: Sequence[float]) -> Spec:
    style = _RIVAL_STYLE if mark(state, seat) == "rival" else seat
    player = plain(seat_name(state, seat))
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": player,
        "x": list(times),
        "y": [round(score, 1) for score in scores],
        "line": {"color": SERIES[style], "width": 2},
        "marker": {"symbol": SYMBOLS[style], "size": 8, "maxdisplayed": 10},
        "hovertext": [say("coach.curve.hover", player=player, score=number(y)) for y in scores],
        "hoverinfo": "text",
    }


def _heights(
    flags: Sequence[Flag], times: Sequence[float], scores: Sequence[Sequence[float]]
) -> list[float]:
    """Each flag stands on its line, or as near above or below as leaves the earlier ones clear."""
    low, high = _score_range(scores)
    width, step = _FLAG_WIDTH * (times[-1] - times[0] + 1), _FLAG_HEIGHT * (high - low)
    placed: list[tuple[float, float]] = []
    for flag in flags:
        on_line = scores[times.index(flag.time)][flag.seat]
        taken = [height for time, height in placed if abs(time - flag.time) < width]
        beside = (height + side * 1.01 * step for height in taken for side in (1, -1))
        free = [y for y in (on_line, *beside) if all(abs(y - other) >= step for other in taken)]
        nearest = min(free, key=lambda y: (not low <= y <= high, abs(y - on_line)))
        placed.append((flag.time, nearest))
    return [round(height, 1) for _, height in placed]


def _flags(
    flags: Sequence[Flag], times: Sequence[float], scores: Sequence[Sequence[float]]
) -> Spec:
    return {
        "type": "scatter",
        "mode": "markers+text",
        "showlegend": False,
        "cliponaxis": False,
        "x": [flag.time for flag in flags],
        "y": _heights(flags, times, scores),
        "text": [str(flag.number) for flag in flags],
        "customdata": [flag.number for flag in flags],
        "textfont": {"size": 12, "color": LIGHT.ink},
        "marker": {"size": 19, "color": LIGHT.bad_fill, "line": {"color": LIGHT.bad, "width": 2}},
        "hovertext": [plain(flag.text) for flag in flags],
        "hoverinfo": "text",
    }
