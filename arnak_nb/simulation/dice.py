"""Lends a game the shared generators of `random` and `numpy.random`, which users' bots roll."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

import numpy as np

from arnak_nb.engine.luck import derived_seed

# The objects behind the two modules' functions.
GENERATORS = (vars(random)["choice"].__self__, vars(np.random)["choice"].__self__)

# Whether this code was called from within a game of an experiment.
in_a_game = ContextVar("in_a_game", default=False)

_turn = threading.RLock()
_spare = random.Random()


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed both generators for a game, then put their earlier states back."""
    is_alone = in_a_game.get() or threading.current_thread() is threading.main_thread()
    with _turn, nullcontext() if is_alone else _other_threads_diverted():
        states = random.getstate(), np.random.get_state()
        token = in_a_game.set(True)
        try:
            random.seed(derived_seed(seed, "random"))
            np.random.seed(derived_seed(seed, "numpy") % 2**32)
            yield
        finally:
            random.setstate(states[0])
            np.random.set_state(states[1])
            in_a_game.reset(token)


@contextmanager
def _other_threads_diverted() -> Iterator[None]:
    """A Dask worker's own thread calls `random` now and then, which would change the game."""
    functions = {name: getattr(random, name) for name in random.__all__ if hasattr(_spare, name)}
    vars(random).update({name: _diverted(name, own) for name, own in functions.items()})
    try:
        yield
    finally:
        vars(random).update(functions)


def _diverted(name: str, own: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: object, **options: object) -> Any:
        return (own if in_a_game.get() else getattr(_spare, name))(*arguments, **options)

    return call
