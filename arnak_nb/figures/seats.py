"""Whose pieces are on the board, and what the player to move can use."""

from collections.abc import Collection

from arnak_nb.engine.numbers import RIVAL_SEAT
from arnak_nb.engine.state import State
from arnak_nb.game.game import Game
from arnak_nb.text.catalogue import say


def mark(state: State, seat: int) -> str:
    """What ends the names of a seat's icons, as in `glass-0` or `glass-rival`."""
    return "rival" if state.rival and seat == RIVAL_SEAT else str(seat)


def usable(game: Game, lit: Collection[str] | None) -> Collection[str]:
    """The ids to light: those given, or else all that a legal move names."""
    if lit is not None:
        return lit
    return {word for move in game.legal_moves() for word in str(move.target).split()}


def with_use(label: str, is_lit: bool) -> str:
    """A place's label, and in words what its light shows."""
    return f"{label} {say('table.look.lit')}" if is_lit else label
