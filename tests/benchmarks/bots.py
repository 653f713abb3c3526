"""The strength of the bots, with 95% intervals, and what they cost on one core.

    python -m tests.benchmarks.bots [--games 1000] [--planner-games 100] [--only planner]

The seeds count up from 0; the tuning uses none below a million. The first bot of each table takes
every seat in turn, and the figures are that bot's. Time is the process's own, not the clock's.
"""

import argparse
import time
from typing import NamedTuple

import arnak_nb as ak
from arnak_nb.simulation import intervals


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
]


class Result(NamedTuple):
    """`decision` is the mean time, in seconds, of the first bot's decisions that had a choice."""

    score: intervals.Estimate
    wins: intervals.Estimate
    games_a_second: float
    decision: float


def measure(table, games, first_seed=0):
    scores, wins, thinking, decisions = [], [], 0.0, 0
    started = time.process_time()
    for seed in range(first_seed, first_seed + games):
        turn = seed % len(table.bots)
        names = table.bots[turn:] + table.bots[:turn]
        bots = [ak.bot(name, seed) for name in names]
        game = ak.Game(len(bots), table.board, seed, table.difficulty)
        while not game.over:
            counts = names[game.to_move] == table.bots[0] and len(game.legal_moves()) > 1
            before = time.process_time()
            move = bots[game.to_move](game)
            thinking += counts * (time.process_time() - before)
            decisions += counts
            game.play(move)
        for seat in (seat for seat, name in enumerate(names) if name == table.bots[0]):
            scores.append((seed, game.scores()[seat].total))
            wins.append((seed, (seat in game.winners()) / len(game.winners())))
    speed = games / (time.process_time() - started)
    return Result(intervals.mean(scores), intervals.rate(wins), speed, thinking / decisions)


def row(table, games, result):
    bot, *others = table.bots
    against = f"{len(others)} {others[0]}" if others else f"rival {table.difficulty}"
    score = "{:.1f} ({:.1f} to {:.1f})".format(*result.score)
    wins = "" if others[:1] == [bot] else "{:.0%} ({:.0%} to {:.0%})".format(*result.wins)
    cost = f"{result.games_a_second:.2f} | {1000 * result.decision:.2f}"
    return f"| {bot} | {against} | {table.board} | {games} | {score} | {wins} | {cost} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--planner-games", type=int, default=100)
    parser.add_argument("--only", help="measure this bot alone")
    given = parser.parse_args()
    print("| bot | against | board | games | mean score | wins | games a second | ms a decision |")
    for table in TABLES:
        if given.only in (None, table.bots[0]):
            full = given.planner_games if table.bots[0] == "planner" else given.games
            games = max(2, round(full * table.share))
            print(row(table, games, measure(table, games)), flush=True)
