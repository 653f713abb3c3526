"""The modes of a controller: whose cards it shows, and what a click does.

`marked` holds the elements and the parts to ring.
"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from arnak_nb.game.view import SeatView


class Playing(NamedTuple):
    """A whole game. The hand on show follows the turn, a turn with nothing left ends by itself,
    and a wasteful pass is asked about.
    """

    marked: Collection[str] = ()


class Solving(NamedTuple):
    """One seat works at a task, and each move is its own. `aim` replaces the prompt's advice."""

    seat: int
    marked: Collection[str] = ()
    aim: str = ""


class Scene(NamedTuple):
    """A table that is shown in place of the game's, at this `place` among the `steps`."""

    view: SeatView
    title: str
    detail: str
    steps: Sequence[str]
    place: int


class Watching(NamedTuple):
    """No click is a move; `on_click` gets the element instead. With no `seat`, no hand is shown."""

    seat: int | None = None
    marked: Collection[str] = ()
    on_click: Callable[[str], object] | None = None
    scene: Scene | None = None


Mode = Playing | Solving | Watching
