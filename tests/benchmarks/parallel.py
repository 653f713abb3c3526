"""Two jobs against one, and the memory that each game of a run takes.

    python -m tests.benchmarks.parallel

Each timing is a whole `arnak simulate` in a new process, so it includes starting Python and the
workers, and the summary. Beside it stands the most that this machine can give: two such
processes at once, each with half of the games and one job.
"""

import argparse
import gc
import statistics
import subprocess
import sys
import time
import tracemalloc

import arnak_nb as ak

MAIN = "import sys, arnak_nb.cli as cli; sys.exit(cli.main())"


def timed(games, jobs, seeds):
    """The seconds that a process for each seed takes, all at once, and what they printed."""
    command = [sys.executable, "-c", MAIN, "simulate", "greedy", "greedy", f"--games={games}"]
    began = time.perf_counter()
    runs = [
        subprocess.Popen([*command, f"--jobs={jobs}", f"--seed={seed}"], stdout=subprocess.PIPE)
        for seed in seeds
    ]
    printed = [run.communicate()[0] for run in runs]
    assert not any(run.returncode for run in runs)
    return time.perf_counter() - began, printed


def speed(games, turns):
    seconds = {"one job": [], "two jobs": [], "two processes": []}
    for turn in range(turns):
        one, two = timed(games, 1, [turn]), timed(games, 2, [turn])
        assert one[1] == two[1], "the number of jobs changed the results"
        halves = timed(games // 2, 1, [turn, turns + turn])
        for taken, run in zip(seconds.values(), (one, two, halves), strict=True):
            taken.append(run[0])
    print(f"{games:,} games of greedy against itself, median of {turns} turns")
    for name, taken in seconds.items():
        ratios = [one / own for one, own in zip(seconds["one job"], taken, strict=True)]
        rate, ratio = games / statistics.median(taken), statistics.median(ratios)
        spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:14}{rate:7.1f} games/s{ratio:7.2f} times one job {spread}")


def traced():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def memory(games):
    """What is freed with a run's results is what they held; the engine's caches stay behind."""
    ak.simulate(["random"] * 2, 2).summary(by="card")
    tracemalloc.start()
    print(f"{'games':>8}{'held, kB a game':>18}{'with all tables':>18}{'left behind, MB':>18}")
    for seed, count in enumerate((games // 10, games)):
        results = ak.simulate(["random"] * 2, count, seed)
        held = traced()
        assert len(results.moves) > len(results.rounds) > len(results.scores)
        with_tables = traced()
        del results
        left = traced()
        sizes = [(size - left) / count / 1000 for size in (held, with_tables)]
        print(f"{count:8,}{sizes[0]:18.1f}{sizes[1]:18.1f}{left / 1e6:18.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="of each timed run; 0 for none")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--memory-games", type=int, default=10_000, help="0 for none")
    options = parser.parse_args()
    if options.games:
        speed(options.games, options.turns)
    if options.memory_games:
        memory(options.memory_games)


if __name__ == "__main__":
    main()
