"""A line of the coach's, shown on the boards a step at a time. The game itself stays as it is."""

from arnak_nb.engine.moves import PASS
from arnak_nb.game.view import view_of
from arnak_nb.teaching.coach import Hint
from arnak_nb.teaching.coach.lines import ends_in_luck
from arnak_nb.teaching.coach.reasons import gives
from arnak_nb.text.catalogue import say
from arnak_nb.widgets.table import elements
from arnak_nb.widgets.table.modes import Scene, Watching


class Preview:
    """`page` is the one from which the line was opened, if any was."""

    def __init__(self, hint: Hint, page: str | None) -> None:
        self._steps, self.page = hint.line, page
        self._views = [view_of(step.state) for step in hint.line]
        self._place = 0

    def turn(self, way: str) -> None:
        place = self._place + (1 if way == "next" else -1)
        self._place = max(0, min(place, len(self._steps) - 1))

    def mode(self) -> Watching:
        step, count = self._steps[self._place], len(self._steps)
        element = elements.element_of(step.state, step.move)
        marked = [*filter(None, [element]), *map(elements.own_piece, step.move.payment)]
        key = "coach.line.later" if step.is_new_turn else "coach.line.step"
        title = say(key, number=self._place + 1, count=count, move=step.text)
        notes = [] if step.move is PASS else gives(step.state, step.move)
        if self._place == count - 1:
            notes.append(say("coach.line.luck" if ends_in_luck(self._steps) else "coach.line.end"))
        texts = [one.text for one in self._steps]
        scene = Scene(self._views[self._place], title, " ".join(notes), texts, self._place)
        return Watching(step.state.to_move, marked, scene=scene)
