"""The page that the Hint button opens: the coach's best moves for the person to move."""

from collections.abc import Callable

from arnak_nb.game import Game
from arnak_nb.session.scheduler import Job, Steps
from arnak_nb.teaching.coach import Hint, hinting
from arnak_nb.text.catalogue import say
from arnak_nb.text.events import seat_name
from arnak_nb.widgets.clickable import Clickable
from arnak_nb.widgets.markup import button, spaced, tag
from arnak_nb.widgets.table.controller import Controller


class HintPage(Clickable):
    """Shows hints only for the position in which they were asked for."""

    def __init__(self, controller: Controller, show_line: Callable[[Hint], object]) -> None:
        super().__init__(controller.panel.guard(self._clicked), "ak-hints")
        self._controller, self._show_line = controller, show_line
        self._hints: tuple[Hint, ...] = ()
        self._asked_at = -1
        self.job: Job | None = None

    def ask(self) -> None:
        if self._asked_at != self._controller.version:
            self._hints, self._asked_at = (), self._controller.version
            self.job = Job(
                self._find(self._controller.view.game, self._asked_at),
                self._controller.panel.changing,
            )

    def _find(self, game: Game, asked_at: int) -> Steps:
        for found in hinting(game):
            if self._controller.version != asked_at:
                return
            yield 0
            if found:
                with self._controller.panel.changing():
                    self._hints = found if self._asked_at == asked_at else self._hints

    def _clicked(self, action: str) -> None:
        verb, _, place = action.partition(":")
        if verb == "line":
            self._show_line(self._hints[int(place) - 1])
        else:
            self._controller.act(action)

    def redraw(self) -> None:
        version = self._controller.version
        self.show(self._page() if self._asked_at == version else "", version)

    def _page(self) -> str:
        state = self._controller.view.state
        parts = [tag("h3", say("coach.hint.title", player=seat_name(state, state.to_move)))]
        if not self._hints:
            parts.append(tag("p", say("coach.hint.working")))
        elif self._hints[0].is_close:
            count = next((at for at, one in enumerate(self._hints) if not one.is_close), None)
            parts.append(tag("p", say("coach.hint.close", count=count or len(self._hints))))
        if self._hints:
            items = (_item(place, hint) for place, hint in enumerate(self._hints, 1))
            parts.append(tag("ol", items, data_live=True))
        parts.append(tag("p", say("coach.hint.estimates"), "ak-soft"))
        return tag("div", parts, "ak-coach", data_entry=True)


def _item(place: int, hint: Hint) -> str:
    play_label = say("coach.hint.play_label", move=hint.text)
    show_label = say("coach.line.show_label", move=hint.text)
    ways = [
        button(f"do:{hint.move}", say("coach.hint.play"), aria_label=play_label),
        button(f"line:{place}", say("coach.line.show"), aria_label=show_label),
    ]
    # The second move's contrast is the first's, turned round.
    contrast = hint.contrast if place == 1 else ""
    lines = [
        tag("p", [tag("b", hint.text), " · ", tag("b", hint.standing, "ak-gain")]),
        tag("p", spaced(hint.reason, contrast)),
        tag("div", ways, "ak-ways"),
    ]
    return tag("li", [tag("span", str(place), "ak-place-mark"), tag("div", lines)])
