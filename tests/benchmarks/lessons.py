"""How long the longest course notebook takes to be ready after Run All, in JupyterLab.

    python -m tests.benchmarks.lessons [--runs N]

Ready means that every lesson has its buttons, and the first lesson its figures. Each run has a
fresh page and a fresh kernel. The baseline is a notebook that shows as many plain ipywidgets.
"""

import argparse
import statistics
import time

from arnak_nb.engine.shipped import shipped
from arnak_nb.teaching.lessons.library import lesson_named
from arnak_nb.text.course import UNITS
from tests.browser.harness import chromium, jupyterlab

LESSONS_READY = """(count) =>
    document.querySelectorAll(".ak-coach [data-action]:first-child").length >= count
    && [...document.querySelector(".ak-lesson").querySelectorAll(".ak-plot-box")]
        .every((box) => box.querySelector(".main-svg"))"""
BUTTONS_READY = "(count) => document.querySelectorAll('.widget-button').length >= count"


def seconds(lab, source, ready, count):
    notebook = lab.open(source)
    # A tall window, since JupyterLab draws only the cells in view.
    notebook.set_size((1366, 900 * count))
    began = time.perf_counter()
    notebook.run_all()
    notebook.page.wait_for_function(ready, arg=count)
    taken = time.perf_counter() - began
    lab.close_notebooks()
    return taken


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    unit = max(UNITS, key=lambda one: (len(one.rules), tasks_in(one)))
    count = len(unit.rules) + 1
    plain = ["import ipywidgets", *["ipywidgets.Button()"] * count]
    path = shipped("notebooks") / "en" / unit.notebook()
    with chromium() as browser, jupyterlab(browser) as lab:
        for label, source, ready in (
            (f"{count} plain buttons", plain, BUTTONS_READY),
            (f"{unit.notebook()}, {count} widgets", path, LESSONS_READY),
        ):
            times = [seconds(lab, source, ready, count) for _ in range(runs)]
            print(f"{label}: median {statistics.median(times):.1f} s, slowest {max(times):.1f} s")


def tasks_in(unit):
    return sum(len(lesson_named(rule).tasks) for rule in unit.rules)


if __name__ == "__main__":
    main()
