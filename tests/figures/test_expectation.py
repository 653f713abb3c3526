from itertools import pairwise

import arnak_nb as ak
from arnak_nb.figures.expectation import Flag, expectation_spec
from arnak_nb.game.game import state_of

TIMES, SCORES = [1, 1.1, 3, 5.9], [[60, 50], [61, 50], [62, 50], [70, 50]]


def drawn(*times):
    flags = [Flag(number, 0, time, "") for number, time in enumerate(times, 1)]
    spec = expectation_spec(state_of(ak.Game(seed=1)), TIMES, SCORES, flags)
    return spec["data"][-1]["y"], spec["layout"]["yaxis"]["range"]


def test_flags_far_apart_stand_on_the_line():
    assert drawn(1, 3, 5.9)[0] == [60, 62, 70]


def test_flags_of_neighbouring_turns_do_not_cover_each_other():
    heights, (low, high) = drawn(1, 1, 1.1, 1.1, 1)
    assert heights[0] == 60
    assert all(upper - lower > (high - low) / 7 for lower, upper in pairwise(sorted(heights)))
    assert low <= min(heights) < max(heights) <= high
