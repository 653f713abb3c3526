import math
import random

import pytest

from arnak_nb.maths.intervals import mean, rate, student


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (4, 2.776), (7, 2.365), (10, 2.228), (30, 2.042), (10**6, 1.96)]
)
def test_students_t_is_that_of_the_printed_tables(freedom, t):
    assert student(freedom) == pytest.approx(t, abs=0.003)


def test_with_a_row_to_a_seed_the_intervals_are_the_textbook_ones():
    reach = 2.776 * math.sqrt(2.5 / 5)
    assert mean(enumerate([1, 2, 3, 4, 5])) == pytest.approx((3, 3 - reach, 3 + reach))
    assert rate(enumerate([1] * 15 + [0] * 5)) == pytest.approx((0.75, 0.5275, 0.8919), abs=1e-4)


@pytest.mark.parametrize("estimate", [mean, rate])
def test_rows_that_only_repeat_their_seed_add_no_certainty(estimate):
    once = list(enumerate([0, 1, 1, 0.5, 1, 0, 1]))
    assert estimate(once * 4) == pytest.approx(estimate(once))


def test_a_clean_sweep_still_has_an_interval_and_one_seed_gives_a_mean_none():
    assert 0.6 < rate(enumerate([1] * 10)).low < 0.75
    assert math.isnan(mean([(0, 3), (0, 5)]).low)
    assert math.isnan(mean([]).mean)


@pytest.mark.parametrize("chance", [0.05, 0.5, 0.8])
@pytest.mark.parametrize("alike", [0, 0.9])
def test_intervals_hold_the_truth_95_times_in_100_however_alike_a_seeds_games_are(chance, alike):
    dice, trials, rates, means = random.Random(1), 600, 0, 0
    for _ in range(trials):
        sample = []
        for seed in range(20):
            shared = dice.random()
            sample += [(seed, shared if dice.random() < alike else dice.random()) for _ in range(3)]
        wins, luck = rate((seed, roll < chance) for seed, roll in sample), mean(sample)
        rates += wins.low <= chance <= wins.high
        means += luck.low <= 0.5 <= luck.high
    assert rates / trials > 0.93
    assert 0.92 < means / trials < 0.98
