"""Routes drawn on the research track."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from arnak_nb import graphs
from arnak_nb.art import shorthand
from arnak_nb.art.palette import LIGHT
from arnak_nb.engine.boards import START, TEMPLE, Board
from arnak_nb.figures import scenery
from arnak_nb.figures.base import Size, Spec
from arnak_nb.figures.canvas import BADGE, Canvas
from arnak_nb.figures.measures import Box
from arnak_nb.text.catalogue import say
from arnak_nb.text.words import capitalised, goods_text, name, space_name

LEAST_SIZE = (400, 330)


class Total(NamedTuple):
    """The worth of a way to a space. Its badge is solid if it is `final`, and hollow if not."""

    text: str
    final: bool


def route_map_spec(
    board: Board,
    start: str,
    routes: Collection[tuple[str, ...]],
    notes: Mapping[str, tuple[str, str]],
    size: Size = LEAST_SIZE,
    totals: Mapping[str, Total] | None = None,
) -> Spec:
    """The track with these routes from `start` lit.

    `notes` has, for some spaces, shorthand to write beside the cost, and the same in words.
    `totals` stand as badges at the right ends of their spaces.
    """
    graph = graphs.research(board.id)
    canvas = Canvas(size, LEAST_SIZE)
    unit = canvas.unit
    bands = canvas.box.inset(4 * unit, unit).rows(*[1] * (board.spaces[TEMPLE].row + 1))[::-1]
    canvas.backdrop = scenery.ascent(canvas.box, bands[-1].bottom, unit)
    taken = {bridge for route in routes for bridge in pairwise((start, *route))}
    lit = {space for _, space in taken}
    boxes = {}
    for space, node in graph.nodes(data=True):
        numeral, lane = bands[node["row"]].cut(12 * unit)
        left, right = node["span"]
        cell = lane._replace(left=lane.left + left * lane.width, width=(right - left) * lane.width)
        boxes[space] = cell.inset(2 * unit, 0.17 * cell.height)
        if left == 0 and space not in (START, TEMPLE):
            canvas.text(numeral, str(node["row"]), 11 * unit, colour=LIGHT.muted, bold=True)
        note, spoken = notes.get(space, ("", ""))
        canvas.place(boxes[space], space in lit, space == start)
        room = boxes[space].inset(4 * unit, unit)
        if totals is not None:
            room, badge = room.cut(-30 * unit)
            _draw_total(canvas, badge.cut(4 * unit)[1].inset(0, unit), totals.get(space))
        _draw_space(canvas, room, board, space, note, 14 if totals is None else 20)
        canvas.target(space, cell, f"{_label(board, space)} {spoken}".strip(), space in lit)
    for lower, upper in graph.edges:
        low, high = boxes[lower], boxes[upper]
        x = (max(low.left, high.left) + min(low.right, high.right)) / 2
        colour, width = (LIGHT.lit, 12) if (lower, upper) in taken else (LIGHT.edge, 2)
        canvas.line([(x, low.top), (x, high.bottom)], colour, width * unit)
    return canvas.spec(say("routes.map", board=name(board.id)))


def _draw_space(
    canvas: Canvas, box: Box, board: Board, space: str, note: str, note_size: int
) -> None:
    unit, used = canvas.unit, 0.0
    if space != START:
        used = canvas.strip(box, shorthand.of_goods(board.spaces[space].cost), 16 * unit, "left")
        used += 6 * unit
    if space in (START, TEMPLE):
        used += canvas.text(box.cut(used)[1], name(space), 12 * unit, "left", bold=True) + 6 * unit
    canvas.strip(box.cut(used)[1], note, note_size * unit, "right")


def _draw_total(canvas: Canvas, box: Box, total: Total | None) -> None:
    if total:
        fill, ink = (LIGHT.accent, LIGHT.on_accent) if total.final else (LIGHT.raised, LIGHT.accent)
        canvas.panel(box, fill, LIGHT.accent, 2, 6, BADGE)
        canvas.text(box, total.text, 15 * canvas.unit, colour=ink, bold=True)


def _label(board: Board, space: str) -> str:
    title = capitalised(space_name(board, space))
    if space == START:
        return title + "."
    return say("routes.space", space=title, cost=goods_text(board.spaces[space].cost))
