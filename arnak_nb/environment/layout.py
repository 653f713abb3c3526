"""Which number of an observation means what. `docs/environment.md` describes each block.

A trained policy depends on every position here and in `ACTIONS`, so any change needs a new
`LAYOUT_VERSION`.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from arnak_nb.engine import numbers
from arnak_nb.engine.boards import BOARDS, TEMPLE
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.components import (
    ASSISTANTS,
    BONUS_TILES,
    CAMPS,
    FEAR,
    GUARDIANS,
    IDOLS,
    SITE_TILES,
    SITES,
    TEMPLE_STACKS,
    WILDS,
)
from arnak_nb.engine.goods import ICONS, RESOURCES
from arnak_nb.environment import steps
from arnak_nb.environment.actions import ACTIONS, SPACES

LAYOUT_VERSION = 1

# The rules set no limit to these. What lies beyond one is left out.
MOST_LAYERS = 24
MOST_WAITING = 16
MOST_SPARE = 6
_MOST_COUNTED = 50

# For each block, its labels with the highest value of each.
Blocks = Mapping[str, Mapping[Any, int]]
# For each block, its labels with the index of each.
Indices = dict[str, dict[Any, int]]


def _up_to(most: int, labels: Iterable[Any]) -> dict[Any, int]:
    return dict.fromkeys(labels, most)


def _flags(*labels: Iterable[Any]) -> dict[Any, int]:
    """A 0 or 1 for each label, or for each combination of them."""
    return _up_to(1, product(*labels) if labels[1:] else labels[0])


def _from_one(last: int) -> range:
    return range(1, last + 1)


def _actions(*words: str) -> dict[Any, int]:
    return _flags(name for name in ACTIONS if name.split()[0] in words)


_CARDS = _flags(SHIPPED.cards) | {FEAR: numbers.FEAR_CARDS}
_STACKS = _from_one(1 + max(len(board.assistant_stacks) for board in BOARDS.values()))
_WAITING_STEP = {
    "kind": len(steps.KINDS),
    "source": len(steps.SOURCES),
    "variant": steps.MOST_VARIANTS,
    **_up_to(len(steps.SUBJECTS), (f"subject{at}" for at in _from_one(steps.MOST_SUBJECTS))),
}
WAITING_COLUMNS = tuple(_WAITING_STEP)

TABLE_BLOCKS: Blocks = {
    "board": _flags(BOARDS),
    "round": _flags(_from_one(numbers.ROUNDS)),
    "turn": _flags(["acted", "over"]),
    "spare": _flags(_from_one(MOST_SPARE), ICONS),
    "row": _up_to(numbers.ROW_SIZE, SHIPPED.buy_moves),
    "decks": _flags(SHIPPED.buy_moves),
    "exiled": _up_to(numbers.MOST_PLAYERS, SHIPPED.cards),
    "supply": {FEAR: numbers.FEAR_CARDS} | _up_to(numbers.MOST_PLAYERS, TEMPLE_STACKS),
    "tile": _flags(WILDS, SITE_TILES),
    "idol": _flags(WILDS, IDOLS),
    "guardian": _flags(SITES, GUARDIANS),
    "blocked": _flags(CAMPS),
    "stacks": _flags([*SITE_TILES, *GUARDIANS, *ASSISTANTS]),
    "seen": _flags([*SHIPPED.buy_moves, *SITE_TILES]),
    "place": _up_to(len(SHIPPED.items), [*SHIPPED.buy_moves, *SITE_TILES, *ASSISTANTS]),
    "offered": _flags(_STACKS, ASSISTANTS),
    "stack_size": _up_to(len(ASSISTANTS), [*_STACKS, "rescue", TEMPLE]),
    "bonus": _up_to(numbers.MOST_PLAYERS, product(SPACES[1:], BONUS_TILES)),
    "bonus_taken": {tile.id: tile.copies for tile in BONUS_TILES.values()},
    "choice": _flags(steps.CHOICE_KINDS),
    "choice_source": _flags(steps.SOURCES),
    "choice_variant": _flags(_from_one(steps.MOST_VARIANTS)),
    "choice_subject": _flags(steps.SUBJECTS),
    "choice_cards": _CARDS | {"count": _MOST_COUNTED},
    "waiting": {
        (at, column): most
        for at in _from_one(MOST_WAITING)
        for column, most in _WAITING_STEP.items()
    },
    "paying": _actions("dig", "discover", "overcome", "use", "with"),
}
SEAT_BLOCKS: Blocks = {
    "status": _flags(["to_move", "starts", "passed"]),
    "has": _up_to(_MOST_COUNTED, [*RESOURCES, "idols", "fear_tiles", "cards_in_hand"])
    | {"slotted": len(numbers.SLOT_POINTS), "temple_place": len(numbers.TEMPLE_PLACE_POINTS)},
    "cards": _CARDS,
    "hand": _CARDS,
    "play_area": _CARDS,
    "layer": _up_to(MOST_LAYERS, (card for card in SHIPPED.cards if card != FEAR)),
    "layer_size": _up_to(_MOST_COUNTED, _from_one(MOST_LAYERS)),
    "lasting": _flags(SHIPPED.lasting),
    "site": _flags(CAMPS, [1, 2]) | _flags(WILDS, [1]),
    "glass": _flags(SPACES),
    "notebook": _flags(SPACES[:-1]),
    "temple_tiles": _up_to(_MOST_COUNTED, TEMPLE_STACKS.values()),
    "assistant": _flags(ASSISTANTS, ["owned", "gold", "ready"]),
    "boon": _flags(GUARDIANS, ["owned", "ready"]),
}


class Layout:
    """The table's blocks, then each seat's: the observer's own, and the others in turn order."""

    def __init__(self, players: int) -> None:
        names: list[str] = []
        highest: list[int] = []

        def place(blocks: Blocks, prefix: str = "") -> Indices:
            indices: Indices = {}
            for block, labels in blocks.items():
                indices[block] = {label: at for at, label in enumerate(labels, len(names))}
                names.extend(f"{prefix}{block}.{_written(label)}" for label in labels)
                highest.extend(labels.values())
            return indices

        self.table = place(TABLE_BLOCKS)
        self.seats = [place(SEAT_BLOCKS, f"other{at}." if at else "own.") for at in range(players)]
        self.features = tuple(names)
        self.highest = np.array(highest, np.float32)


def _written(label: object) -> str:
    return ".".join(map(str, label)) if isinstance(label, tuple) else str(label)


@cache
def layout_for(players: int) -> Layout:
    return Layout(players)
