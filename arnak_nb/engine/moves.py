"""Moves, and the record of why one is refused."""

from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple

from arnak_nb.engine.errors import NotationError

Payment = tuple[str, ...]


class Move:
    """One decision of a player. `str(move)` is its notation.

    There is only ever one object for each move, so moves are compared by identity.
    """

    __slots__ = ("action", "payment", "target")
    _made: ClassVar[dict[tuple[str, str, Payment], "Move"]] = {}

    action: str
    target: str
    payment: Payment

    def __new__(cls, action: str, target: str = "", payment: Payment = ()) -> "Move":
        words = (action, target, *payment) if isinstance(payment, tuple | list) else (None,)
        if not all(isinstance(word, str) for word in words):
            raise NotationError('Move("dig", "I-1", ["pilot"]): an action, a target and a payment')
        parts = (action, target, tuple(sorted(payment)))
        if parts not in cls._made:
            move = super().__new__(cls)
            for part, value in zip(("action", "target", "payment"), parts, strict=True):
                object.__setattr__(move, part, value)
            cls._made.setdefault(parts, move)
        return cls._made[parts]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a move can't be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.action, self.target, self.payment)

    def __str__(self) -> str:
        paid = f" with {', '.join(self.payment)}" if self.payment else ""
        return f"{self.action} {self.target}".strip() + paid

    def __repr__(self) -> str:
        return f"<Move {self}>"


Moves = Sequence[Move]

PASS = Move("pass")
END = Move("end")
SKIP = Move("skip")


@cache
def choose(option: str) -> Move:
    """The move that takes this option of a choice."""
    return Move("choose", option)


class Objection(NamedTuple):
    """Why a move is refused: the rule, and a reason and values from which the words are made."""

    rule: str
    reason: str
    values: dict[str, Any]


def object_to(rule: str, reason: str, **values: Any) -> Objection:
    return Objection(rule, reason, values)
