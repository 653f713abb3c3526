"""The page of a tournament of thirty bots with long names, on a projector and on a phone."""

from itertools import combinations, product

import pytest

from arnak_nb.tournaments.entrants import Entrant, Entries
from arnak_nb.tournaments.refereeing import Outcome
from arnak_nb.tournaments.results import Tournament
from arnak_nb.tournaments.schedule import Schedule
from tests.browser.harness import new_page

FIRST = ["Muhammed Mustafa", "Maximiliana Wilhelmina", "Işıl", "</script><img src=x>", "$x$"]
LAST = ["Karamehmetoğulları", "MUMCUOĞLU-WOMMWAM", "Öz", "Featherstonehaugh", "(bot-2)", "王" * 40]
# The chart's texts, drawn again as a live figure, in which they can be measured.
BOXES = """async () => {
    const chart = document.body.appendChild(document.createElement("div"));
    await Plotly.newPlot(chart, FIGURE);
    const texts = [...chart.querySelectorAll(".annotation-text")];
    return texts.map((text) => text.getBoundingClientRect().toJSON());
}"""


@pytest.mark.parametrize("screen", [(1280, 720), (390, 800)], ids=["projector", "phone"])
def test_all_thirty_names_can_be_read_and_none_covers_another(screen, browser, tmp_path):
    labels = [" ".join(name) for name in product(FIRST, LAST)]
    schedule, entries = Schedule(labels, 1, 0), Entries([Entrant(x, "") for x in labels], [], [])
    outcomes = [Outcome(schedule.pairing(n), (), 5, (1, 0), (0,)) for n in range(0, 435, 9)]
    report = Tournament(entries, schedule, outcomes).save_report(tmp_path / "report")
    page = new_page(browser, screen)
    page.set_content(report.read_text("utf-8"))
    page.wait_for_function("document.getElementById('chart').naturalWidth")
    chart = page.locator("#chart").bounding_box()
    assert chart["width"] > 0.8 * page.evaluate("document.getElementById('chart').naturalWidth")
    if screen == (1280, 720):
        assert 600 < chart["y"] + chart["height"] <= 720
    boxes = page.evaluate(BOXES)
    assert len(boxes) == 60
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) <= 0
    assert (page.locator("img").count(), page.script_errors, page.outside) == (1, [], [])
    page.context.close()
