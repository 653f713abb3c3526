"""The parts that are live figures: the site graph, the research track and the deck."""

from collections.abc import Iterable
from typing import Any

from arnak_nb.engine.components import TEMPLE_STACKS
from arnak_nb.figures.base import Size, Spec
from arnak_nb.figures.piles import deck_spec
from arnak_nb.figures.sites import site_graph_spec
from arnak_nb.figures.track import research_track_spec
from arnak_nb.widgets.plot import Plot
from arnak_nb.widgets.table import elements
from arnak_nb.widgets.table.controller import Controller, Paying
from arnak_nb.widgets.table.parts.pieces import news_marks


class FigurePart(Plot):
    """A figure of the game, drawn again only when what it shows has changed."""

    def __init__(self, controller: Controller, name: str) -> None:
        super().__init__(double_clicks=False, _dom_classes=("ak-part", f"ak-{name}"))
        self._controller, self._name = controller, name
        self._drawn: object = None
        if name != "deck":
            self.on_click(controller.panel.guard(self._clicked))

    def redraw(self) -> None:
        controller = self._controller
        game, seat = controller.view.game, controller.view.seat
        options = self._highlights()
        scene = controller.scene and controller.scene.view
        drawn = (controller.version, scene, controller.panel.language, seat, options)

        def draw(size: Size) -> Spec:
            if self._name == "deck":
                return {} if seat is None else deck_spec(game, seat, size=size)
            spec = site_graph_spec if self._name == "sites" else research_track_spec
            return spec(game, size=size, **options)

        with self.hold_sync():
            if drawn != self._drawn:
                self.show(draw)
            self._drawn, self.version = drawn, controller.version
            self.marks, self.only_shows = (
                self._marks(),
                controller.only_shows or self._name == "deck",
            )

    def _highlights(self) -> dict[str, Any]:
        controller = self._controller
        lit = controller.elements_of(controller.view.legal if controller.takes_clicks else [])
        return {"lit": self._mine(lit), "marked": self._mine(controller.mode.marked)}

    def _marks(self) -> dict[str, dict[str, str]]:
        """These lie over the figure, so a first click on a place needs no new one."""
        controller, asking = self._controller, self._controller.asking
        marks = news_marks(controller)
        chosen = controller.clicked
        if isinstance(asking, Paying):
            chosen = elements.element_of(controller.view.state, asking.intent)
        if chosen:
            marks[chosen] = marks.get(chosen, {}) | {"chosen": "true"}
        return {
            elements.id_of(element): mark
            for element, mark in marks.items()
            if elements.home_of(element) == self._name
        }

    def _mine(self, among: Iterable[str]) -> list[str]:
        mine = (one for one in among if elements.home_of(one) == self._name)
        return sorted(filter(None, map(elements.id_of, mine)))

    def _clicked(self, target: str) -> None:
        kind = "site" if self._name == "sites" else "temple" if target in TEMPLE_STACKS else "space"
        self._controller.act(f"{kind}:{target}")
