"""Chosen parts of the table, for a lesson or a demonstration."""

from collections.abc import Iterable

import ipywidgets

from arnak_nb.widgets.controls import set_class
from arnak_nb.widgets.table.controller import Controller
from arnak_nb.widgets.table.parts import Part, make_part


class Stage(ipywidgets.Box):  # type: ignore[misc]
    """Shows these parts, in this order. The panel needs `parts.css` among its styles.

    A part is made when it is first shown, and kept. The stage draws itself at each redraw of
    the controller's panel.
    """

    def __init__(self, controller: Controller, parts: Iterable[str]) -> None:
        super().__init__(_dom_classes=("ak-stage",))
        self._controller = controller
        self._parts: dict[str, Part] = {}
        self._names: tuple[str, ...] = ()
        self.show(parts)
        controller.panel.own(self)
        controller.panel.on_redraw(self._redraw)

    def show(self, parts: Iterable[str]) -> None:
        """Shows these parts in place of the earlier ones, from the next redraw on."""
        self._names = tuple(parts)
        for name in self._names:
            if name not in self._parts:
                self._parts[name] = make_part(self._controller, name)
        self._controller.in_view = set(self._names)

    def _redraw(self) -> None:
        for name in self._names:
            part = self._parts[name]
            part.redraw()
            set_class(part, "ak-marked", name in self._controller.marked)
        self.children = [self._parts[name] for name in self._names]
