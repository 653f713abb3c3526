"""Means and win rates with 95% intervals.

The seats of one game, and the games of one seed, share their luck. So the unit of evidence is
the seed: an interval comes from how much the seeds' sums differ, however many rows each has.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from statistics import NormalDist, covariance, fmean, variance
from typing import NamedTuple

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
# Student's t for 1 to 6 degrees of freedom, where the series below is not yet close.
_FIRST_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447)

# A seed, and one value seen under it.
Sample = Iterable[tuple[Hashable, float]]


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def columns(self, measure: str) -> dict[str, float]:
        return {measure: self.mean, f"{measure}_low": self.low, f"{measure}_high": self.high}


def mean(sample: Sample) -> Estimate:
    """The mean, with Student's interval on the seeds. One seed gives no interval."""
    seeds = _by_seed(sample)
    rows = sum(size for _, size in seeds)
    centre = math.fsum(total for total, _ in seeds) / rows if rows else math.nan
    if len(seeds) < 2:
        return Estimate(centre, math.nan, math.nan)
    squares = _squares(seeds, centre) * len(seeds) / (len(seeds) - 1)
    reach = student(len(seeds) - 1) * math.sqrt(squares) / rows
    return Estimate(centre, centre - reach, centre + reach)


def rate(sample: Sample) -> Estimate:
    """The mean of shares from 0 to 1, with Agresti and Coull's interval on the seeds.

    About two seeds that are all wins, and two that are all losses, are added to those seen. So
    even a bot that won every game gets an interval, and a wide one if the games were few.
    """
    seeds = _by_seed(sample)
    if not seeds:
        return Estimate(math.nan, math.nan, math.nan)
    wins, rows = math.fsum(total for total, _ in seeds), sum(size for _, size in seeds)
    added, size = Z**2 / 2, rows / len(seeds)
    padded = rows + 2 * added * size
    centre = (wins + added * size) / padded
    squares = _squares(seeds, centre) + added * size**2 * (centre**2 + (1 - centre) ** 2)
    reach = Z * math.sqrt(squares) / padded
    return Estimate(wins / rows, max(0.0, centre - reach), min(1.0, centre + reach))


def ratio(above: Sequence[float], below: Sequence[float]) -> Estimate | None:
    """The ratio of two means, with Fieller's interval. Each seed gives one value of each.

    `None` while the mean `below` is not surely positive, since the ratio could then be anything.
    """
    if len(below) < 2:
        return None
    top, bottom, scale = fmean(above), fmean(below), student(len(below) - 1) ** 2 / len(below)
    # The interval holds each r for which the interval of `above - r * below` holds 0.
    a = bottom**2 - scale * variance(below)
    b = top * bottom - scale * covariance(above, below)
    c = top**2 - scale * variance(above)
    if bottom <= 0 or a <= 0:
        return None
    reach = math.sqrt(max(0.0, b**2 - a * c))
    return Estimate(top / bottom, (b - reach) / a, (b + reach) / a)


def student(freedom: int) -> float:
    """How many standard errors the interval reaches: Fisher's series for Student's t."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def _by_seed(sample: Sample) -> list[tuple[float, int]]:
    """Each seed's sum, and its number of rows."""
    values = defaultdict(list)
    for seed, value in sample:
        values[seed].append(value)
    return [(math.fsum(seen), len(seen)) for seen in values.values()]


def _squares(seeds: list[tuple[float, int]], centre: float) -> float:
    return math.fsum((total - centre * size) ** 2 for total, size in seeds)
