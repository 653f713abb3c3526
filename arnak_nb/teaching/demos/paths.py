"""Dijkstra's method on the research track, one settled space at a time."""

from fractions import Fraction
from typing import NamedTuple

from arnak_nb.engine.boards import START, TEMPLE, Board
from arnak_nb.maths.worth import Values, worth

# With these, on the Snake side, always taking the cheapest next step loses.
OPENING_BOARD = "snake"
OPENING_VALUES = {"coins": 2, "compasses": 3, "tablets": 1, "arrowheads": 2, "jewels": 4}


class Reach(NamedTuple):
    """The cheapest way known to a space: its worth, and the spaces entered on it."""

    total: Fraction
    route: tuple[str, ...]


class Settling(NamedTuple):
    """One step: `space` is settled, and the spaces above it are looked at from there.

    `found` are those reached for the first time. `known` has the best way so far to each space.
    A space costs the same from every side, so the first way found to it is never bettered.
    """

    space: str
    found: tuple[str, ...]
    settled: frozenset[str]
    known: dict[str, Reach]


def settlings(board: Board, values: Values) -> list[Settling]:
    """The steps from the start until the Lost Temple is settled. A tie goes to the lower space."""
    known = {START: Reach(Fraction(0), ())}
    settled: frozenset[str] = frozenset()
    steps = []
    while TEMPLE not in settled:
        waiting = (space for space in board.spaces if space in known and space not in settled)
        space = min(waiting, key=lambda one: known[one].total)
        settled |= {space}
        total, route = known[space]
        found = {
            above: Reach(total + worth(board.spaces[above].cost, values), (*route, above))
            for above in board.spaces[space].above
            if above not in known
        }
        known = known | found
        steps.append(Settling(space, tuple(found), settled, known))
    return steps
