"""A game's past: a linked list, newest move first, that copies of the game share."""

from collections.abc import Iterable
from typing import TypeAlias

from arnak_nb.engine import referee
from arnak_nb.engine.moves import Move
from arnak_nb.engine.state import Happening, State

# Who moved, the move, what followed, and the past before it.
Link: TypeAlias = tuple[int, Move, list[Happening], "Link | None"]
Past: TypeAlias = Link | None


def in_order(past: Past) -> list[Link]:
    """Oldest first."""
    links = []
    while past:
        links.append(past)
        past = past[3]
    return links[::-1]


def moves_of(past: Past) -> list[Move]:
    return [move for _, move, _, _ in in_order(past)]


def replayed(start: State, moves: Iterable[Move]) -> tuple[State, Past]:
    """The state and the past that these legal moves lead to."""
    state = start.copy()
    past: Past = None
    for move in moves:
        seat = state.to_move
        referee.apply(state, move)
        past = (seat, move, state.log, past)
    return state, past
