"""Steps a second of the environment, beside PettingZoo's own chess.

    python -m tests.benchmarks.environment

A step is to call `last()`, which builds the observation and the mask, and to take a random legal
action. Resets are timed too. Chess runs without its wrappers, which is its fastest. The
environments take turns, so that a busy machine slows them alike.
"""

import argparse
import itertools
import random
import statistics
import time

from pettingzoo.classic.chess import chess

import arnak_nb as ak

PEER = "PettingZoo's chess"


def steps_in_a_game(env, seed):
    env.reset(seed=seed)
    dice, steps = random.Random(seed), 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        env.step(dice.choice(observation["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def steps_a_second(env, seeds, seconds):
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        steps += steps_in_a_game(env, next(seeds))
    return steps / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="of each environment's turn")
    options = parser.parse_args()
    envs = {f"arnak-nb, {players} players": ak.env(players) for players in (2, 4)}
    envs[PEER] = chess.raw_env()
    seeds, rates = itertools.count(), {name: [] for name in envs}
    for _ in range(options.turns):
        for name, env in envs.items():
            rates[name].append(steps_a_second(env, seeds, options.seconds))
    print(f"{'':22}{'steps/s':>10}{'(least to most)':>22}{'ratio':>8}")
    for name, found in rates.items():
        median, spread = statistics.median(found), f"({min(found):,.0f} to {max(found):,.0f})"
        print(f"{name:22}{median:10,.0f}{spread:>22}{median / statistics.median(rates[PEER]):8.1f}")


if __name__ == "__main__":
    main()
