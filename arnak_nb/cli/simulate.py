"""`arnak simulate`: plays many games between shipped bots, and prints the summary."""

import argparse
import sys
import warnings
from contextlib import suppress
from functools import partial

from arnak_nb.cli._signals import interrupted_once
from arnak_nb.engine.boards import BOARDS
from arnak_nb.text.catalogue import say

DEFAULT_GAMES = 100


def summary() -> str:
    return say("experiments.command.summary")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def option(flag: str, metavar: str, default: object = None, kind: type = int) -> None:
        text = say(f"experiments.command.{flag}", default=default)
        parser.add_argument(f"--{flag}", type=kind, default=default, metavar=metavar, help=text)

    parser.add_argument("bots", nargs="+", metavar="BOT", help=say("experiments.command.bots"))
    option("games", "N", DEFAULT_GAMES)
    option("seed", "S", 0)
    option("jobs", "J", 1)
    option("out", "FILE", kind=str)
    option("board", "{" + ",".join(BOARDS) + "}", "bird", kind=str)
    option("difficulty", "D", 0)


def run(arguments: argparse.Namespace) -> int:
    from arnak_nb.game.game import Game
    from arnak_nb.simulation.runs import simulate
    from arnak_nb.storage.spreadsheets import table_path

    out = None if arguments.out is None else table_path(arguments.out)
    bots, board, difficulty = arguments.bots, arguments.board, arguments.difficulty
    start = partial(Game, len(bots), board, difficulty=difficulty) if difficulty else None
    with interrupted_once() as stopping, warnings.catch_warnings():
        # The summary says the same.
        warnings.simplefilter("ignore", UserWarning)
        results = simulate(bots, arguments.games, arguments.seed, board, arguments.jobs, start)
        stopping.set()
        # The terminal may be gone, and the scores must be saved all the same.
        with suppress(OSError):
            print(results, flush=True)
        if out:
            results.save(out)
            with suppress(OSError):
                print(say("experiments.command.written", path=out), file=sys.stderr)
    if results.interrupted:
        raise KeyboardInterrupt
    return 0 if results.faults.empty else 1
