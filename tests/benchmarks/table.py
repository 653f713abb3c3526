"""How soon the table is painted in real JupyterLab, and repainted after a click.

    python -m tests.benchmarks.table

Times are taken in the page, from the command or the click to the first frame in which the
prompt and both boards show the new position. The peer is the least that any widget can cost:
a plain ipywidgets button that changes its own label.
"""

import random
import statistics

from arnak_nb import Game
from arnak_nb.engine.moves import PASS
from tests.browser import harness
from tests.browser.at_table import make

RUNS = 3
TABLE = "import arnak_nb as ak\nak.Table(ak.Game(seed=7))"
PEER = """import ipywidgets
button = ipywidgets.Button(description="1")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""

FIRST_PAINT = """async ([selector, count]) => {
    const start = performance.now();
    jupyterapp.commands.execute("notebook:run-all-cells");
    while (document.querySelectorAll(selector).length < count) {
        await new Promise(requestAnimationFrame);
    }
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
}"""
# The prompt is sent last, and plotly draws within the task that receives a figure.
WATCH_REPAINTS = """(selector) => {
    window.repaints = [];
    let clicked;
    document.addEventListener("click", () => (clicked = performance.now()), true);
    const painted = (start) => start && repaints.push(performance.now() - start);
    new MutationObserver(() => {
        const start = clicked;
        clicked = null;
        requestAnimationFrame(() => setTimeout(painted, 0, start));
    }).observe(document.querySelector(selector), { childList: true, attributes: true });
}"""


def first_paint(lab, code, selector, count):
    """Each run has a new page and a new kernel, so imports and plotly's script are included."""
    times = []
    for _ in range(RUNS):
        lab.close_notebooks()
        notebook = lab.open([code])
        times.append(notebook.page.evaluate(FIRST_PAINT, [selector, count]))
    return notebook, times


def table_times(lab):
    notebook, first = first_paint(lab, TABLE, ".ak-play .js-plotly-plot .main-svg image", 2)
    table, twin, luck = notebook.panel(), Game(seed=7), random.Random(0)
    notebook.page.evaluate(WATCH_REPAINTS, ".ak-prompt")
    while not twin.over:
        moves = twin.legal_moves()
        make(table, twin, luck.choice([move for move in moves if move is not PASS] or moves))
    return first, notebook.page.evaluate("repaints")


def peer_times(lab):
    notebook, first = first_paint(lab, PEER, ".widget-button", 1)
    notebook.page.evaluate(WATCH_REPAINTS, ".widget-button")
    for label in range(1, 41):
        notebook.page.locator(f".widget-button:text-is('{label}')").click()
    return first, notebook.page.evaluate("repaints")


def main():
    with harness.chromium() as browser, harness.jupyterlab(browser) as lab:
        measured = {"table": table_times(lab), "one plain button": peer_times(lab)}
    print(f"{'':18}{'first paint':>13}{'repaint':>10}{'95% within':>12}{'clicks':>8}")
    for name, (first, again) in measured.items():
        slow = statistics.quantiles(again, n=20)[-1]
        print(
            f"{name:18}{statistics.median(first):10.0f} ms"
            f"{statistics.median(again):7.0f} ms{slow:9.0f} ms{len(again):8}"
        )


if __name__ == "__main__":
    main()
