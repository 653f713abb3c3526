"""When does slotting an idol pay for the points that it covers?"""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from arnak_nb.engine.components import SLOT_EFFECTS
from arnak_nb.engine.effects import Draw, outright
from arnak_nb.engine.numbers import SLOT_POINTS
from arnak_nb.maths.worth import TypedValues, Values, read_amount, read_values, worth

if TYPE_CHECKING:
    import pandas as pd


class BreakEven(NamedTuple):
    """One effect in one slot. It pays where a unit of value earns more than `rate` points.

    `gain` is the effect's worth less its cost. With no gain it never pays, and `rate` is `None`.
    """

    slot: int
    effect: str
    points: int
    gain: Fraction
    rate: Fraction | None


def break_evens(values: Values, card: Fraction) -> list[BreakEven]:
    """Every effect in every slot, from the left. A drawn card is worth `card`."""
    gains = {}
    for effect in SLOT_EFFECTS.values():
        cards = sum(part.count for part in effect.effect if isinstance(part, Draw))
        gain = worth(outright(effect.effect), values) + cards * card
        gains[effect.id] = gain - worth(effect.cost, values)
    return [
        BreakEven(slot, effect, points, gain, points / gain if gain > 0 else None)
        for slot, points in enumerate(SLOT_POINTS, 1)
        for effect, gain in gains.items()
    ]


def idol_slots(values: TypedValues = None, card: float | Fraction = 1) -> "pd.DataFrame":
    """The break-even of each idol slot: a row for each slot, and a column for each effect.

    A cell is the number of points that one unit of value must earn for the effect to pay for the
    points that its slot covers; infinity if the effect gains nothing. `values` are the resources'
    (coin, compass and tablet 1, arrowhead 2 and jewel 3 unless given); `card` is a drawn card's.
    """
    import pandas as pd

    table: dict[str, dict[int, float]] = {}
    for found in break_evens(read_values(values), read_amount(card, "card")):
        table.setdefault(found.effect, {})[found.slot] = float(found.rate or "inf")
    return pd.DataFrame(table).rename_axis("slot")
