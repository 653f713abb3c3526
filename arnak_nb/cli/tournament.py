"""`arnak tournament`: plays every pair of the bots in a folder, and prints the ratings."""

import argparse
import sys
import warnings
from contextlib import suppress

from arnak_nb.cli._signals import interrupted_once
from arnak_nb.text.catalogue import say

DEFAULT_GAMES = 4


def summary() -> str:
    return say("tournaments.command.summary")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def option(flag: str, metavar: str, kind: type, default: object = None) -> None:
        text = say(f"tournaments.command.{flag}", default=default)
        parser.add_argument(f"--{flag}", type=kind, default=default, metavar=metavar, help=text)

    parser.add_argument("folder", metavar="FOLDER", help=say("tournaments.command.folder"))
    parser.add_argument(
        "others", nargs="*", default=[], metavar="BOT", help=say("tournaments.command.others")
    )
    option("games", "N", int, DEFAULT_GAMES)
    option("seconds", "S", float, 1)
    option("seed", "SEED", int, 0)
    option("jobs", "J", int, 1)
    option("out", "FILE", str)
    option("report", "NEW_FOLDER", str)
    parser.epilog = say("tournaments.command.no_sandbox")


def run(arguments: argparse.Namespace) -> None:
    from arnak_nb.storage.spreadsheets import table_path
    from arnak_nb.tournaments.entrants import path_or_name
    from arnak_nb.tournaments.report_folder import replay_command, report_path
    from arnak_nb.tournaments.runs import tournament

    out = None if arguments.out is None else table_path(arguments.out)
    report = None if arguments.report is None else report_path(arguments.report)
    bots = [path_or_name(arguments.folder), *arguments.others]
    options = {key: vars(arguments)[key] for key in ("games", "seconds", "seed", "jobs")}
    with interrupted_once() as stopping, warnings.catch_warnings():
        # The printed report says the same.
        warnings.simplefilter("ignore", UserWarning)
        results = tournament(bots, **options)
        stopping.set()
        # The terminal may be gone, and the files must be written all the same.
        with suppress(OSError):
            print(results, flush=True)
        if out:
            results.save(out)
            _tell("written", path=out)
        if report:
            _tell("reported", page=results.save_report(report), command=replay_command(report))
        elif not results.faults.empty:
            _tell("how_to_see")
    if results.interrupted:
        raise KeyboardInterrupt


def _tell(key: str, **values: object) -> None:
    with suppress(OSError):
        print(say(f"tournaments.command.{key}", **values), file=sys.stderr)
