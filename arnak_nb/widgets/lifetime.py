"""Closes widgets. ipywidgets keeps each one, and its layout and style, until it is closed."""

from collections.abc import Iterable
from typing import NamedTuple

import ipywidgets
from IPython.core.getipython import get_ipython


class CellRun(NamedTuple):
    """One execution of one notebook cell."""

    cell: str
    run: str


_shown: dict[str, list[tuple[str, ipywidgets.Widget]]] = {}


def close_all(widgets: Iterable[ipywidgets.Widget]) -> None:
    """Closes these widgets and all that they hold."""
    for widget in widgets:
        held = [getattr(widget, part, None) for part in ("layout", "style")]
        held += getattr(widget, "children", ())
        widget.close()
        close_all(part for part in held if isinstance(part, ipywidgets.Widget))


def running_cell() -> CellRun | None:
    """The cell that the kernel is running, if the front end has said which."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return CellRun(cell, request["header"]["msg_id"]) if cell else None


def close_when_cell_reruns(widget: ipywidgets.Widget, made_in: CellRun | None) -> None:
    """Closes what an earlier run of this cell made and showed, since its output is gone."""
    if made_in is None or made_in != running_cell():
        return
    earlier = _shown.get(made_in.cell, [])
    close_all(old for run, old in earlier if run != made_in.run)
    _shown[made_in.cell] = [shown for shown in earlier if shown[0] == made_in.run]
    _shown[made_in.cell].append((made_in.run, widget))
