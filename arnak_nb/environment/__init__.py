"""The game as a PettingZoo environment. Only `aec` needs the `rl` extra."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from arnak_nb.text.catalogue import error

if TYPE_CHECKING:
    from arnak_nb.environment.aec import Environment


def env(players: int = 2, board: str = "bird", *, render_mode: str | None = None) -> "Environment":
    """A PettingZoo AEC environment for two to four players, with action masks.

    It needs the `rl` extra. `render_mode` is `"ansi"`, for which `render()` returns the position
    in words, or `"human"`, which prints it after each move.
    """
    if find_spec("pettingzoo") is None:
        raise error("environment.no_extra")
    from arnak_nb.environment.aec import Environment

    return Environment(players, board, render_mode)
