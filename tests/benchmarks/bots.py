"""The strength of the bots, with 95% intervals, and what they cost on one core.

    python -m tests.benchmarks.bots [--games 1000] [--slow-games 60] [--only expert] [--jobs 2]

The seeds count up from 0; no tuning or training uses any below 500,000. The first bot of each
table takes every seat in turn, and the figures are that bot's. Time is the process's own, not the
clock's, and a decision counts if it had more than one legal move.
"""

import argparse
import time
from statistics import fmean
from typing import NamedTuple

from joblib import Parallel, delayed

import arnak_nb as ak
from arnak_nb.maths import intervals

SLOW = ("planner", "expert")


class Table(NamedTuple):
    """`share` is how much of the full number of games it gets."""

    bots: tuple[str, ...]
    board: str = "bird"
    share: float = 1.0
    difficulty: int = 0


TABLES = [
    Table(("random", "random")),
    Table(("greedy", "greedy")),
    Table(("greedy", "random"), share=0.3),
    Table(("greedy", "greedy"), "snake", 0.3),
    Table(("greedy",) * 3, share=0.3),
    Table(("greedy",) * 4, "snake", 0.3),
    Table(("greedy",), share=0.3, difficulty=0),
    Table(("greedy",), share=0.3, difficulty=5),
    Table(("planner", "greedy")),
    Table(("planner", "planner"), share=0.2),
    Table(("planner", "greedy"), "snake", 0.2),
    Table(("planner", "greedy", "greedy"), share=0.12),
    Table(("planner", "greedy", "greedy", "greedy"), "snake", 0.12),
    Table(("planner",), share=0.12, difficulty=5),
    Table(("expert", "expert")),
    Table(("expert", "planner")),
    Table(("expert", "expert"), "snake", 0.2),
    Table(("expert",) * 3, share=0.12),
    Table(("expert",) * 4, share=0.1),
    Table(("expert",), share=0.25, difficulty=5),
]


class Played(NamedTuple):
    """A finished game, its bots' names by seat, and the seconds of each bot's decisions."""

    game: ak.Game
    names: tuple[str, ...]
    decisions: dict[str, list[float]]


class Result(NamedTuple):
    score: intervals.Estimate
    wins: intervals.Estimate
    decisions: dict[str, list[float]]


def play(table, seed):
    turn = seed % len(table.bots)
    names = table.bots[turn:] + table.bots[:turn]
    bots = [ak.bot(name, seed) for name in names]
    game = ak.Game(len(bots), table.board, seed, table.difficulty)
    decisions = {name: [] for name in names}
    while not game.over:
        before = time.process_time()
        move = bots[game.to_move](game)
        took = time.process_time() - before
        if len(game.legal_moves()) > 1:
            decisions[names[game.to_move]].append(took)
        game.play(move)
    return Played(game, names, decisions)


def summed_up(table, games):
    scores, wins, decisions = [], [], {name: [] for name in table.bots}
    for game, names, times in games:
        for seat in (seat for seat, name in enumerate(names) if name == table.bots[0]):
            scores.append((game.seed, game.scores()[seat].total))
            wins.append((game.seed, (seat in game.winners()) / len(game.winners())))
        for name, its in times.items():
            decisions[name] += its
    return Result(intervals.mean(scores), intervals.rate(wins), decisions)


def measure(table, games, jobs=1):
    return summed_up(table, Parallel(jobs)(delayed(play)(table, seed) for seed in range(games)))


def row(table, games, result):
    bot, *others = table.bots
    against = f"{len(others)} {others[0]}" if others else f"rival {table.difficulty}"
    score = "{:.1f} ({:.1f} to {:.1f})".format(*result.score)
    wins = "" if others[:1] == [bot] else "{:.0%} ({:.0%} to {:.0%})".format(*result.wins)
    costs = "; ".join(
        f"{name} {1000 * fmean(times):.2f}, at most {1000 * max(times):.0f}"
        for name, times in result.decisions.items()
    )
    return f"| {bot} | {against} | {table.board} | {games} | {score} | {wins} | {costs} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--slow-games", type=int, default=60, help="for " + " and ".join(SLOW))
    parser.add_argument("--only", help="measure this bot alone")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    print("| bot | against | board | games | mean score | wins | ms a decision |")
    for table in TABLES:
        if given.only in (None, table.bots[0]):
            full = given.slow_games if table.bots[0] in SLOW else given.games
            games = max(2, round(full * table.share))
            print(row(table, games, measure(table, games, given.jobs)), flush=True)
