"""Amounts of resources, and costs."""

from dataclasses import dataclass
from typing import Literal, cast, get_args

Icon = Literal["boot", "car", "boat", "plane"]
Icons = tuple[Icon, ...]

ICONS: Icons = get_args(Icon)
RESOURCES = ("coins", "compasses", "tablets", "arrowheads", "jewels")
SINGULAR = {
    "coins": "coin",
    "compasses": "compass",
    "tablets": "tablet",
    "arrowheads": "arrowhead",
    "jewels": "jewel",
    "idols": "idol",
}
PLURAL = {one: many for many, one in SINGULAR.items()}


@dataclass(frozen=True, slots=True)
class Goods:
    """So many of each resource, and of idols, which one research space asks for."""

    coins: int = 0
    compasses: int = 0
    tablets: int = 0
    arrowheads: int = 0
    jewels: int = 0
    idols: int = 0

    def counts(self) -> dict[str, int]:
        """What there is any of, as in `{"coins": 2}`."""
        return {kind: count for kind in SINGULAR if (count := getattr(self, kind))}

    def size(self) -> int:
        """How many pieces these are, of all kinds together."""
        return sum(self.counts().values())

    def __bool__(self) -> bool:
        amounts = (self.coins, self.compasses, self.tablets, self.arrowheads, self.jewels)
        return any(amounts) or self.idols != 0

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(*(getattr(self, kind) + getattr(other, kind) for kind in SINGULAR))

    def __mul__(self, times: int) -> "Goods":
        return Goods(*(getattr(self, kind) * times for kind in SINGULAR))

    def less(self, other: "Goods") -> "Goods":
        """What is left when `other` is taken off, with nothing below zero."""
        return Goods(
            max(0, self.coins - other.coins),
            max(0, self.compasses - other.compasses),
            max(0, self.tablets - other.tablets),
            max(0, self.arrowheads - other.arrowheads),
            max(0, self.jewels - other.jewels),
            max(0, self.idols - other.idols),
        )


NOTHING = Goods()


@dataclass(frozen=True, slots=True)
class Cost:
    """Resources, travel icons, and perhaps a card to discard."""

    goods: Goods = NOTHING
    travel: Icons = ()
    discard: bool = False


NO_COST = Cost()


def read_cost(text: str) -> Cost:
    """Reads a list such as `2 boots, compass`, as the data files write it."""
    counts: dict[str, int] = {}
    travel: list[Icon] = []
    discard = False
    for part in filter(None, text.split(",")):
        *number, word = part.split()
        count = int(number[0]) if number else 1
        if word.removesuffix("s") in ICONS:
            travel += [cast(Icon, word.removesuffix("s"))] * count
        elif word == "discard":
            discard = True
        elif word in PLURAL or word in SINGULAR:
            counts[PLURAL.get(word, word)] = count
        else:
            raise ValueError(f"{word!r} in {text!r} is no resource, travel icon or verb")
    return Cost(Goods(**counts), tuple(travel), discard)
