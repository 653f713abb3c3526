"""Trains the expert's network by self-play, and rewrites data/bots/expert.txt.

    python -m data.make.expert [--generations 100] [--jobs 2]

The first games are `greedy`'s. In the later ones each seat looks one move ahead with the network
as it stands. After each generation the network is fitted to its games and to some earlier ones.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean

from joblib import Parallel, delayed

from arnak_nb.bots.expert import network
from arnak_nb.engine.shipped import shipped
from arnak_nb.storage.files import write_atomically
from data.make.learner import Learner, Samples, samples_of
from data.make.self_play import FIRST_SEED, Weights, feature_names, recorded

# Games come in lots of this size. A generation has two.
LOT = 200
GREEDY_LOTS = 6
EARLIER_LOTS = 18
MOST_LOTS = 80
LAMBDA = 0.7
# The size of a step, and the pull of the weights towards zero, at the start and at the end.
PACE = (2e-3, 3e-4)
DECAY = (0.3, 0.1)
HEADER = """\
# The expert's network, written by `python -m data.make.expert`. Each line is a feature of
# arnak_nb/bots/expert/features.py and its weights; arnak_nb/bots/expert/network.py explains them.
"""


def training(generations: int, jobs: int) -> Iterator[tuple[Learner, float]]:
    """The learner after each generation, and that generation's mean score for two players."""
    names = feature_names(range(FIRST_SEED, FIRST_SEED + 2 * LOT))
    lots = (range(seed, seed + LOT) for seed in count(FIRST_SEED, LOT))

    def played(how_many: int, weights: Weights | None) -> tuple[list[Samples], float]:
        jobs_to_do = [delayed(recorded)(lot, weights, names) for lot in islice(lots, how_many)]
        records = Parallel(jobs)(jobs_to_do)
        scores = (score for record in records for score in record.scores)
        return list(map(samples_of, records)), fmean(scores)

    first, _ = played(GREEDY_LOTS, None)
    learner = Learner(names, first[0].amounts)
    # An untrained network's values are no use as targets, so the first returns are real scores.
    for trace in (1.0, 0.95, 0.9, 0.9):
        learner.fit(first, trace, PACE[0], DECAY[0])
    memory: list[Samples] = []
    for done in range(generations):
        fresh, score = played(2, learner.whole_numbers())
        pace, decay = (start + (end - start) * done / generations for start, end in (PACE, DECAY))
        earlier = [memory[at] for at in learner.random.permutation(len(memory))[:EARLIER_LOTS]]
        learner.fit(fresh + earlier, LAMBDA, pace, decay)
        # The oldest games were played much worse, and are forgotten.
        memory = (memory + fresh)[-min(MOST_LOTS, done + 2) :]
        yield learner, score


def as_text(weights: Weights) -> str:
    return HEADER + "".join(f"{name} {' '.join(map(str, row))}\n" for name, row in weights.items())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    for generation, (learner, score) in enumerate(training(given.generations, given.jobs), 1):
        print(f"generation {generation}: mean score {score:.1f}", flush=True)
        if generation == given.generations:
            write_atomically(shipped("data") / network.FILE, as_text(learner.whole_numbers()))
