"""Times `arnak grade` on a class whose every hand-in has all its moves to replay.

python -m tests.benchmarks.grading [STUDENTS]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from arnak_nb.teaching.homework.assigning import HAND_INS, write_assignment
from tests.teaching.homework.classes import hand_in, papers_on, pupils

TARGET_SECONDS = 10
COMMAND = "from arnak_nb.cli import main; raise SystemExit(main())"


def main(students=300):
    with tempfile.TemporaryDirectory() as name:
        folder, began = Path(name), time.perf_counter()
        papers = papers_on("rules", pupils(students))
        write_assignment(papers, folder)
        print(f"assigning to {students} students: {time.perf_counter() - began:.1f} s")
        for paper in papers:
            (folder / HAND_INS / f"{paper.stem}.json").write_text(hand_in(paper), encoding="utf-8")
        began = time.perf_counter()
        words = ["grade", name, "--out", str(folder / "marks.xlsx")]
        subprocess.run([sys.executable, "-c", COMMAND, *words], check=True)
        seconds = time.perf_counter() - began
    busy = os.times().children_user + os.times().children_system
    print(f"grading, with Python's start: {seconds:.1f} s, of which {busy:.1f} s on the processor")
    print(f"target for 300 students: under {TARGET_SECONDS} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
