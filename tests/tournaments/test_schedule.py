from collections import Counter
from itertools import chain, islice

from arnak_nb.tournaments.schedule import Schedule


def games(schedule):
    return sorted(chain.from_iterable(schedule.series()))


def test_every_pair_plays_each_of_its_deals_in_both_seatings():
    played = games(Schedule("abcde", 6, seed=1))
    assert [one.number for one in played] == list(range(60))
    assert set(Counter(one.labels for one in played).values()) == {3}
    for first, second in zip(played[::2], played[1::2], strict=True):
        assert (first.seed, first.labels) == (second.seed, second.labels[::-1])
    assert len({one.seed for one in played}) == 30


def test_a_late_entry_changes_no_other_game_and_another_seed_changes_all():
    def deals(labels, seed):
        return {(one.seed, one.labels) for one in games(Schedule(labels, 4, seed))}

    assert deals("dcb", 0) < deals("abcd", 0)
    assert not deals("abcd", 0) & deals("abcd", 1)


def test_halfway_through_all_have_played_about_as_often():
    schedule = Schedule([f"{at:02}" for at in range(30)], 4, 0)
    half = islice(schedule.series(), len(schedule.pairs) // 2)
    met = Counter(label for series in half for label in series[0].labels)
    assert len(met) == 30
    assert max(met.values()) - min(met.values()) <= 2
