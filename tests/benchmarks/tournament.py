"""A class's tournament, beside `simulate` with the same bot and as many games.

    python -m tests.benchmarks.tournament

Each bot is a file whose function asks `greedy` for its move. Each timing is a new process, so it
includes starting Python and making the table of results. The CPU time is that of the process and
all its descendants, which a busy machine changes less than the time on the clock.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from math import comb
from pathlib import Path
from statistics import median

BOT = """
import arnak_nb as ak

greedy = ak.bot("greedy")


def bot(game):
    return greedy(game)
"""


def timed(code):
    """The seconds on the clock, and of CPU."""
    before, began = os.times(), time.perf_counter()
    subprocess.run([sys.executable, "-W", "error::UserWarning", "-c", BOT + code], check=True)
    after = os.times()
    cpu = sum(after[at] - before[at] for at in (2, 3))
    return time.perf_counter() - began, cpu


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=30)
    parser.add_argument("--games", type=int, default=4, help="of each pair")
    parser.add_argument("--turns", type=int, default=3)
    options = parser.parse_args()
    count = comb(options.bots, 2) * options.games
    with tempfile.TemporaryDirectory() as folder:
        for number in range(options.bots):
            Path(folder, f"student-{number}.py").write_text(BOT, encoding="utf-8")
        runs = {
            "simulate, with the same function": f"ak.simulate([bot, bot], {count}).summary()",
            "tournament": f"ak.tournament({folder!r}, {options.games}, seconds=60).ratings()",
            # A shipped bot needs no imagined game, which is most of what the first one costs.
            "simulate, with greedy by name": f"ak.simulate(['greedy'] * 2, {count}).summary()",
        }
        turns = [{name: timed(code) for name, code in runs.items()} for _ in range(options.turns)]
    times = {name: [median(turn[name][kind] for turn in turns) for kind in (0, 1)] for name in runs}
    print(f"{options.bots} bots, {count:,} games, one job, turns for each median: {options.turns}")
    print(f"{'':34}{'clock, s':>10}{'CPU, s':>10}{'times the first: clock':>24}{'CPU':>6}")
    first_clock, first_cpu = next(iter(times.values()))
    for name, (clock, cpu) in times.items():
        print(f"{name:34}{clock:10.1f}{cpu:10.1f}{clock / first_clock:24.2f}{cpu / first_cpu:6.2f}")


if __name__ == "__main__":
    main()
