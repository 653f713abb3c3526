"""The demonstrations: one thing at a time, in type that reads from the back of a room."""

from arnak_nb.widgets.demos.projector import Projector


def demo(id: str | None = None, subject: object = None, **options: object) -> Projector:
    """A demonstration for a projector; with no `id`, the menu of them all.

    - `demo("rules")`, `demo("follow")`, `demo("companion")`
    - `demo("replay", game)`: a `Game`, or the path of a saved one
    - `demo("guess", "socks")`, or `demo("guess", bag="3 red, 5 blue", draw=2, event="no red")`,
      with `replace=True` to put each back
    - `demo("path", "bird", values={"jewels": 2})`
    - `demo("lesson", "travel.hierarchy")`, `demo("puzzle", "first-dig")`: an id, or a task file
    - `demo("table", game)`: a `Game`, or the path of a save or a position

    Each subject may be left out. Click in the box, then step with the arrow keys.
    """
    return Projector(id, subject, options)
