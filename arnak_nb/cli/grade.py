"""`arnak grade`: marks an assignment's hand-ins, and writes the gradebook."""

import argparse
from collections import Counter

from arnak_nb.game.files import with_home
from arnak_nb.text.catalogue import say

_MOST_TROUBLES = 10


def summary() -> str:
    return say("homework.grade.summary")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help=say("homework.grade.folder"))
    parser.add_argument("--out", required=True, metavar="FILE", help=say("homework.grade.out"))


def run(arguments: argparse.Namespace) -> None:
    from arnak_nb.game.spreadsheets import table_path, write_table
    from arnak_nb.teaching.homework.grading import grade, gradebook, troubles

    out = table_path(arguments.out)
    rows = grade(with_home(arguments.folder).resolve())
    write_table(out, *gradebook(rows))
    statuses = Counter(row.status for row in rows)
    print(" · ".join(f"{say(f'homework.status.{key}')}: {n}" for key, n in statuses.items()))
    if found := troubles(rows):
        print(say("homework.grade.troubles"))
        for trouble in found[:_MOST_TROUBLES]:
            print("  " + say("homework.grade.trouble", **trouble._asdict()))
    print(say("homework.grade.written", path=out))
