"""The network that estimates a seat's final score: one hidden layer, in whole numbers only.

A row of weights is packed into one Python integer, a lane of bits for each unit, so adding two
rows is a single addition. That is exact on every machine, and needs nothing compiled.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from arnak_nb.bots.evaluation import secured_score
from arnak_nb.bots.expert.features import FEAR_TO_COME, NEW_WORTH, POINTS, Group, groups
from arnak_nb.engine import scoring
from arnak_nb.engine.numbers import ROUNDS
from arnak_nb.engine.shipped import shipped
from arnak_nb.engine.state import State

# Weights and values are in these parts of a point.
UNIT = 1024
FILE = "bots/expert.txt"

_BITS = 30
_LANE = (1 << _BITS) - 1
_SIGN = _BITS - 1
_MOST_GROUPS = 40_000
# For half a point of worth and a quarter of a play: about what the network gives shipped items.
_NEW_WORTH_WEIGHT = UNIT // 20


class Sums(dict[str | Group, int]):
    """The packed row of each feature, and the sum for each group once it has been asked for."""

    def __init__(self, rows: Mapping[str, int]) -> None:
        super().__init__(rows.items())

    def __missing__(self, group: str | Group) -> int:
        total = 0
        # A name that is missing is one that the fitting never met.
        if not isinstance(group, str):
            for part, amount in group[0](*group[1:]):
                if amount == 1:
                    total += self[part]
                elif amount:
                    total += amount * self[part]
        self[group] = total
        return total


class Network:
    """A feature's weights: a direct one for each round, then one for each hidden unit.

    The first half of the units add their rectified sums to the score, and the others take them off.
    """

    def __init__(self, weights: Mapping[str, Sequence[int]]) -> None:
        half = (len(next(iter(weights.values()))) - ROUNDS) // 2
        self._rows = {name: _packed(its) for name, its in weights.items()}
        # One more lane, above the others, holds the points that the seat would have if it passed.
        self._top = _BITS * (ROUNDS + 2 * half)
        self._rows[POINTS] = _packed([UNIT] * ROUNDS) + (UNIT << self._top)
        fear = UNIT * scoring.fear_points(1, 0) << self._top
        self._rows[FEAR_TO_COME] = self._rows.get(FEAR_TO_COME, 0) + fear
        self._rows[NEW_WORTH] = _packed([_NEW_WORTH_WEIGHT] * ROUNDS)
        self._sums = Sums(self._rows)
        # With its top bit set at the start, a lane keeps that bit just if its sum isn't negative.
        self._start = _packed([1 << _SIGN] * (ROUNDS + 2 * half))
        self._signs = _packed([0] * ROUNDS + [1 << _SIGN] * (2 * half))
        self._adding = (1 << _BITS * (ROUNDS + half)) - 1
        self._direct = [_LANE << _BITS * round for round in range(ROUNDS)]

    def value(self, state: State, seat: int, passed: bool) -> int:
        """The final score that the seat can expect, in `UNIT`s. No choice may be open."""
        if passed and state.round == ROUNDS:
            return UNIT * secured_score(state, seat)
        if len(self._sums) > _MOST_GROUPS:
            self._sums = Sums(self._rows)
        sums = sum(map(self._sums.__getitem__, groups(state, seat, passed)), self._start)
        signs = sums & self._signs
        rectified = sums & (signs - (signs >> _SIGN))
        # As with casting out nines, the remainder is the sum of the lanes.
        adding, taking = rectified & self._adding, rectified >> self._adding.bit_length()
        direct = (sums & self._direct[state.round - 1]) >> _BITS * (state.round - 1)
        value = direct - (1 << _SIGN) + adding % _LANE - taking % _LANE
        # On a table unlike any that it was trained on, it may say less than is already certain.
        return max(value, sums >> self._top) if state.round == ROUNDS else value


def _packed(lanes: Sequence[int]) -> int:
    packed = 0
    for lane in reversed(lanes):
        packed = (packed << _BITS) + lane
    return packed


def read_weights(text: str) -> dict[str, list[int]]:
    lines = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return {name: list(map(int, weights)) for name, *weights in lines}


@cache
def shipped_network() -> Network:
    return Network(read_weights((shipped("data") / FILE).read_text(encoding="utf-8")))
