"""Bradley and Terry's ratings on Elo's scale, with 95% intervals."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from arnak_nb.maths.intervals import Estimate, Z

AVERAGE = 1500
# A lead of 400 points is odds of ten to one.
_POINTS = 400 / math.log(10)
_MOST_STEPS = 100


class Deal(NamedTuple):
    """The games of two bots on one seed, and how many of them the first won."""

    first: int
    second: int
    games: int
    wins: float


def rate(bots: int, deals: Iterable[Deal]) -> list[Estimate]:
    """Each bot's rating, such that their mean is `AVERAGE`.

    Each bot is given one more game, a shared win against an average bot. Without it, one that
    won or lost everything would have no finite rating.
    """
    table = np.array(list(deals), float).reshape(-1, len(Deal._fields))
    first, second = table[:, :2].astype(int).T
    games, wins = table[:, 2:].T
    strengths = np.zeros(bots)
    # Newton's method on the logarithm of the likelihood.
    for _ in range(_MOST_STEPS):
        chance, against_average = _chance(strengths[first] - strengths[second]), _chance(strengths)
        surprise, variance = wins - games * chance, games * chance * (1 - chance)
        slope = np.bincount(first, surprise, bots) - np.bincount(second, surprise, bots)
        slope = slope + (0.5 - against_average)
        links = np.zeros((bots, bots))
        np.add.at(links, (first, second), variance)
        links += links.T
        added = against_average * (1 - against_average)
        information = np.diag(links.sum(axis=1) + added) - links
        step = np.linalg.solve(information, slope)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-10:
            break
    centring = np.eye(bots) - 1 / bots
    errors = np.sqrt(np.diag(centring @ np.linalg.inv(information) @ centring))
    ratings = AVERAGE + _POINTS * (centring @ strengths)
    reaches = _POINTS * errors * _reach(surprise, variance, bots)
    return [
        # Rounded, so that equal records give equal ratings.
        Estimate(*(round(float(rating + side * reach), 1) for side in (0, -1, 1)))
        for rating, reach in zip(ratings, reaches, strict=True)
    ]


def _chance(lead: Any) -> Any:
    return 1 / (1 + np.exp(-lead))


def _reach(surprise: Any, variance: Any, bots: int) -> float:
    """How many standard errors an interval reaches.

    The two games of a deal share their luck, so it grows where the deals differ more than
    independent games would. It never shrinks where they differ less.
    """
    freedom = len(surprise) - (bots - 1)
    if freedom < 1:
        # Too few deals to tell, so the two games of each are taken to be one.
        return Z * math.sqrt(2)
    dispersion = (surprise**2).sum() / variance.sum() * len(surprise) / freedom
    return Z * math.sqrt(max(1, dispersion))
