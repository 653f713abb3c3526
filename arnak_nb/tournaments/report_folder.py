"""Writes a tournament's web page, and a save of each game, for use without a notebook."""

import json
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from markupsafe import Markup

from arnak_nb.art.markup import joined, said, tag
from arnak_nb.figures.base import Spec, figure
from arnak_nb.figures.ratings import WIDTH
from arnak_nb.game.game import record_of
from arnak_nb.storage.confinement import checked_for_writing
from arnak_nb.storage.files import FilePath, as_path
from arnak_nb.storage.spreadsheets import new_path
from arnak_nb.teaching.printing import page
from arnak_nb.text.catalogue import current_language, error, say
from arnak_nb.tournaments.refereeing import Outcome
from arnak_nb.tournaments.report import CSS, Report, table_html

_PAGE, _GAMES = "index.html", "games"
_MOST_NAMED_GAMES = 10
_PAGE_CSS = """
body { max-width: 80rem; margin-block: 0 2rem; font-size: 1rem; }
#chart { display: block; width: 100%; margin-bottom: 1rem; object-fit: contain; }
summary { font-weight: 700; cursor: pointer; }
details table :is(td, th) { min-width: 0 !important; text-align: left !important; }
"""
# As a picture the chart fills any screen, where a live figure would keep its size of type.
_DRAW = """
const FIGURE = innerWidth < 640 ? NARROW : WIDE;
const { width = Math.min(WIDTH, innerWidth), height } = FIGURE.layout;
Plotly.toImage(FIGURE, { format: "svg", width, height }).then((address) => {
  const picture = document.getElementById("chart");
  picture.style.maxHeight = `max(100vh, ${height}px)`;
  picture.src = address;
});
"""


def report_path(folder: FilePath) -> Path:
    """The path, if a report may be written there. Long work asks before it begins."""
    return new_path(checked_for_writing(as_path(folder)))


def write_report(folder: FilePath, report: Report) -> Path:
    """The folder appears whole or not at all."""
    path = report_path(folder)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as aside:
            draft = Path(aside, "report")
            (draft / _GAMES).mkdir(parents=True)
            (draft / _PAGE).write_text(_page(report, path), "utf-8", "replace")
            for outcome in report.outcomes:
                save = json.dumps(record_of(outcome.replay()))
                (draft / _GAMES / f"{outcome.pairing.number}.json").write_text(save, "utf-8")
            draft.rename(path)
    except OSError as fault:
        raise error("files.unwritable", path=path, reason=fault.strerror) from None
    return path / _PAGE


def replay_command(folder: Path) -> str:
    save = str(folder / _GAMES / "0.json")
    words = ["arnak show replay", f'"{save}"' if " " in save else save]
    return " ".join(words + [f"--language {current_language()}"] * (current_language() != "en"))


def _page(report: Report, folder: Path) -> str:
    from plotly.offline import get_plotlyjs

    chart, narrow = report.standings.chart(), report.standings.chart(narrow=True)
    columns = ("game", "first", "second", "score", "winner")
    games = [[say(f"tournaments.column.{column}") for column in columns]]
    games += map(_game_row, report.outcomes)
    replay = said("tournaments.how_to_replay", command=tag("code", replay_command(folder)))
    body = [
        Markup('<img id="chart" alt="{}">').format(chart["layout"]["meta"]["label"]),
        tag("h1", report.title()),
        report.body(),
        tag("p", replay),
        *(tag("p", text) for text in _games_of_the_best(report)),
        tag("details", [tag("summary", say("tournaments.all_games")), table_html(games)]),
    ]
    draw = f"const WIDE = {_json(chart)}, NARROW = {_json(narrow)}, WIDTH = {WIDTH};{_DRAW}"
    scripts = (tag("script", Markup(code)) for code in (get_plotlyjs(), draw))
    whole = joined([tag("main", body, "ak-tournament"), *scripts])
    return page(report.title(), whole, CSS + _PAGE_CSS)


def _json(chart: Spec) -> str:
    # In a script only "<" can end the element, and JSON may spell it as an escape.
    return str(figure(chart).to_json()).replace("<", "\\u003c")


def _games_of_the_best(report: Report) -> Iterator[str]:
    """The games that a class will ask to see, which are hard to find among hundreds."""
    first, second = (row.label for row in report.standings.rows[:2])
    met = (one.pairing for one in report.outcomes if set(one.pairing.labels) == {first, second})
    if games := ", ".join(str(one.number) for one in islice(met, _MOST_NAMED_GAMES)):
        yield say("tournaments.best_games", first=first, second=second, games=games)


def _game_row(outcome: Outcome) -> list[str]:
    number, _, labels = outcome.pairing
    score = say("tournaments.forfeited") if outcome.fault else "{} – {}".format(*outcome.scores)
    return [str(number), *labels, score, outcome.winner or say("tournaments.shared")]
