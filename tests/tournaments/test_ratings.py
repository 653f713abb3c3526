import math
import random
from itertools import combinations

import pytest

from arnak_nb.tournaments.ratings import Deal, rate


def test_a_lead_of_400_points_is_odds_of_ten_to_one():
    better, worse = rate(2, [Deal(0, 1, 11, 10)] * 1000)
    assert (better.mean, worse.mean) == pytest.approx((1700, 1300), abs=0.5)


@pytest.mark.parametrize("deals", [1, 2, 5000])
def test_ratings_stay_finite_when_each_bot_wins_everything_against_those_below(deals):
    ratings = rate(5, [Deal(*pair, 2, 2) for pair in combinations(range(5), 2)] * deals)
    assert all(math.isfinite(one.high - one.low) and one.low < one.mean for one in ratings)
    assert ratings == sorted(ratings, reverse=True)
    assert sum(one.mean for one in ratings) == pytest.approx(5 * 1500, abs=0.5)


def test_a_bot_that_has_not_played_yet_has_the_widest_interval():
    *played, idle = rate(3, [Deal(0, 1, 2, 1)] * 20)
    assert idle.mean == 1500
    assert all(idle.high > one.high for one in played)


@pytest.mark.parametrize(("bots", "deals", "spread"), [(2, 10, 100), (5, 2, 150), (12, 2, 300)])
@pytest.mark.parametrize("shared_luck", [0, 0.6])
def test_about_95_in_100_intervals_hold_the_true_rating(bots, deals, spread, shared_luck):
    luck, held = random.Random(1), []
    while len(held) < 600:
        true = [luck.gauss(0, spread) for _ in range(bots)]
        seen = []
        for one, other in list(combinations(range(bots), 2)) * deals:
            chance = 1 / (1 + 10 ** ((true[other] - true[one]) / 400))
            first = luck.random() < chance
            second = first if luck.random() < shared_luck else luck.random() < chance
            seen.append(Deal(one, other, 2, first + second))
        shift = 1500 - sum(true) / bots
        rated = zip(rate(bots, seen), true, strict=True)
        held += [rating.low <= value + shift <= rating.high for rating, value in rated]
    assert 0.92 < sum(held) / len(held) < 0.99
