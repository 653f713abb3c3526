"""Shuffles that depend only on the game's seed and on their own name.

No generator is carried along, so a move made again brings the same luck, games on one seed share
theirs, and a seed means the same on every version of Python.
"""

from collections.abc import Iterable
from hashlib import shake_128
from struct import unpack


def shuffled(pile: Iterable[str], seed: int, name: str) -> tuple[str, ...]:
    """The pile in random order, whatever order it came in. `name` says what, whose and when."""
    things = sorted(pile)
    noise = shake_128(f"{seed}/{name}".encode()).digest(8 * len(things))
    tickets = unpack(f"<{len(things)}Q", noise)
    return tuple([things[place] for place in sorted(range(len(things)), key=tickets.__getitem__)])


def derived_seed(seed: int, name: str) -> int:
    """Another seed, as good as independent of this one and of those with other names."""
    return int.from_bytes(shake_128(f"{seed}/{name}".encode()).digest(6), "little")
