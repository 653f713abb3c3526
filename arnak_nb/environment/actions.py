"""The fixed list of actions, and how a move is put together from them.

Payments would multiply the moves tenfold. So one action says what to do, and if that can be paid
for in several ways, one or two more each name a source of travel icons.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arnak_nb.engine.boards import BOARDS, START, TEMPLE, TOKENS
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.components import (
    ASSISTANTS,
    FEAR_TILE,
    GUARDIANS,
    SITES,
    SLOT_EFFECTS,
    TEMPLE_STACKS,
    WILDS,
)
from arnak_nb.engine.moves import Move, Moves
from arnak_nb.engine.travel import PILOT, SPARE
from arnak_nb.game.notation import OPTION_WORDS
from arnak_nb.storage.fields import Field

_MOST_LISTED = 8

# The research spaces of both sides of the board, so that one list of actions serves both.
SPACES = (
    START,
    *sorted({space for board in BOARDS.values() for space in board.spaces} - {START, TEMPLE}),
    TEMPLE,
)
_TARGETS: dict[str, Iterable[str]] = {
    "pass": [""],
    "end": [""],
    "skip": [""],
    "dig": SITES,
    "discover": WILDS,
    "overcome": SITES,
    "buy": SHIPPED.buy_moves,
    "play": [card.id for card in SHIPPED.cards.values() if card.effect],
    "research": [
        f"{token} {space}"
        for token in TOKENS
        for space in SPACES[1:]
        if token == "glass" or space != TEMPLE
    ],
    "temple": TEMPLE_STACKS,
    "slot": SLOT_EFFECTS,
    "use": [*ASSISTANTS, *(guardian.id for guardian in GUARDIANS.values() if guardian.effect)],
    "choose": [
        *(*OPTION_WORDS, *SITES, *ASSISTANTS, *SHIPPED.cards),
        *(f"{card} from hand" for card in SHIPPED.cards),
        *(f"{card} from play-area" for card in (*SHIPPED.cards, FEAR_TILE)),
    ],
    "with": [
        *(PILOT, SPARE, *SHIPPED.cards),
        *(id for id, sides in ASSISTANTS.items() if any(side.travel for side in sides)),
        *(guardian.id for guardian in GUARDIANS.values() if guardian.travel),
    ],
}
ACTIONS = tuple(
    f"{word} {target}".strip() for word, targets in _TARGETS.items() for target in targets
)
_NUMBERS = {name: number for number, name in enumerate(ACTIONS)}


@cache
def _actions_of(move: Move) -> tuple[int, ...]:
    """What the move does, then each source of its payment."""
    names = (f"{move.action} {move.target}".strip(), *(f"with {one}" for one in move.payment))
    return tuple(_NUMBERS[name] for name in names)


class PartialMove(NamedTuple):
    """The actions taken so far towards a move, and the legal moves that they can still become."""

    moves: Moves
    taken: tuple[int, ...] = ()

    @property
    def move(self) -> Move | None:
        """The move, as soon as the actions fit no other."""
        return self.moves[0] if self.taken and len(self.moves) == 1 else None

    def mask(self) -> NDArray[np.int8]:
        mask = np.zeros(len(ACTIONS), np.int8)
        mask[[action for move in self.moves for action in self._next_actions(move)]] = 1
        return mask

    def after(self, action: Field) -> "PartialMove":
        """With one more action taken, which must be in the mask."""
        number = action.whole(None, most=len(ACTIONS) - 1)
        moves = [move for move in self.moves if number in self._next_actions(move)]
        if not moves:
            legal = [f"{one} ({ACTIONS[one]})" for one in self.mask().nonzero()[0]]
            some = ", ".join(legal[:_MOST_LISTED]) + ", …" * (len(legal) > _MOST_LISTED)
            raise action.fault(
                "environment.masked", number=number, name=ACTIONS[number], legal=some
            )
        return PartialMove(moves, (*self.taken, number))

    def actions_for(self, move: Move) -> list[int]:
        """The actions that lead from here to one of `moves`."""
        partial = self
        while partial.move is None:
            partial = partial.after(Field(partial._next_actions(move)[0]))
        return list(partial.taken[len(self.taken) :])

    def _next_actions(self, move: Move) -> tuple[int, ...]:
        actions = _actions_of(move)
        if not self.taken:
            return actions[:1]
        # The sources may be named in any order, and one may be needed twice.
        left = list(actions)
        for action in self.taken:
            left.remove(action)
        return tuple(left)
