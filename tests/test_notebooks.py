"""Every shipped notebook runs, gives its stored outputs, and keeps in step with its twin."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest
from nbconvert import HTMLExporter

import arnak_nb as ak
from data.make.outputs import store_outputs
from data.make.pictures import CHART, PNG, hash_of

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
ALL = sorted(NOTEBOOKS.glob("*/*.ipynb"))
NUMBERS = sorted({path.name.partition("-")[0] for path in ALL})
LARGEST = 300_000  # bytes
# A few notebooks to each run of nbval, which takes a second to start.
BATCHES = [ALL[start : start + 4] for start in range(0, len(ALL), 4)]
# A figure must be drawn, but its JSON changes with plotly's version, so it is not compared.
CONFTEST = """
def pytest_collectstart(collector):
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("application/vnd.plotly.v1+json",)
"""
# These take a minute in full. Here their cell tagged `parameters` is replaced, and the cells after
# it must run, but can't give their stored outputs.
SMALL_BUDGETS = {"48": "GAMES, DEALS = 1, 2", "49": "CHECKPOINTS, GAMES = [0, 2], 4"}


def short(path):
    return f"{path.parent.name}-{path.name.partition('-')[0]}"


def read(path):
    return json.loads(path.read_text("utf-8"))


def sources(path, kind):
    return ["".join(cell["source"]) for cell in read(path)["cells"] if cell["cell_type"] == kind]


def on_a_small_budget(path):
    notebook = read(path)
    if budget := SMALL_BUDGETS.get(path.name.partition("-")[0]):
        code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
        (at,) = (at for at, cell in enumerate(code) if cell["metadata"] == {"tags": ["parameters"]})
        code[at]["source"] = budget
        for cell in code[at:]:
            cell["metadata"] = {"tags": ["nbval-ignore-output"]}
    return json.dumps(notebook)


@pytest.mark.parametrize("batch", BATCHES, ids=lambda batch: "+".join(map(short, batch)))
def test_notebooks_run_and_give_their_stored_outputs(batch, tmp_path):
    # Copies, since a table and a lesson write files in the folder where they run.
    for path in batch:
        (tmp_path / short(path)).mkdir()
        (tmp_path / short(path) / path.name).write_text(on_a_small_budget(path))
    (tmp_path / "conftest.py").write_text(CONFTEST)
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    if run.returncode:
        pytest.fail(run.stdout.decode(errors="replace")[-4000:], pytrace=False)


@pytest.mark.parametrize("number", NUMBERS)
def test_both_languages_have_the_same_code_after_the_first_cell(number):
    code = {}
    for language in ("en", "tr"):
        (path,) = NOTEBOOKS.glob(f"{language}/{number}-*.ipynb")
        first, *code[language] = sources(path, "code")
        assert f'ak.set_language("{language}")' in first
    assert code["en"] == code["tr"]


@pytest.mark.parametrize("path", ALL, ids=short)
def test_a_notebook_uses_public_names_alone(path):
    code = "\n".join(sources(path, "code"))
    assert not re.search(r"from arnak_nb|import arnak_nb\.", code)
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_")
            assert node.attr != "state"
            owner = {"ak": ak, "ak.figures": ak.figures, "ak.graphs": ak.graphs}
            if module := owner.get(ast.unparse(node.value)):
                assert node.attr in module.__all__


@pytest.mark.parametrize("path", ALL, ids=short)
def test_a_notebook_stores_no_widget_and_its_links_lead_somewhere(path):
    assert "widgets" not in read(path)["metadata"]
    assert "vnd.jupyter.widget-view" not in path.read_text("utf-8")
    for link in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", "\n".join(sources(path, "markdown"))):
        assert (path.parent / unquote(link)).is_file(), link


def outputs(path):
    return [output for cell in read(path)["cells"] for output in cell.get("outputs", ())]


@pytest.mark.parametrize("path", ALL, ids=short)
def test_each_chart_has_its_own_picture_beside_it_and_the_notebook_is_small(path):
    for output in outputs(path):
        if chart := output.get("data", {}).get(CHART):
            assert output["data"][PNG]
            assert output["metadata"][PNG]["shows"] == hash_of(chart)
    assert path.stat().st_size < LARGEST


@pytest.mark.parametrize("path", ALL, ids=short)
def test_each_table_has_a_picture_and_each_lesson_a_task(path):
    for cell in read(path)["cells"]:
        code, shown = "".join(cell["source"]), json.dumps(cell.get("outputs"))
        if cell["cell_type"] == "code" and re.search(r"^ak\.(home\(|Table\(\w)", code, re.M):
            assert PNG in shown, code
        if cell["cell_type"] == "code" and re.search(r"^ak\.(lesson|puzzle)\(", code, re.M):
            assert re.search(r"<p><b>[^<]+:</b>", shown), code


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("00-start", '<img alt="The card row, the island'),
        ("32-the-card-i-bought", '<img alt="The chance of drawing each card'),
        ("13-travel-and-discovery", "Your hand</th><td>"),
    ],
)
def test_pictures_and_positions_come_through_nbconvert(name, kept):
    page, _ = HTMLExporter(template_name="basic").from_filename(NOTEBOOKS / "en" / f"{name}.ipynb")
    assert kept in page


def test_a_lesson_needs_no_style_script_or_image_which_a_repositorys_page_would_remove():
    pages = ["".join(one.get("data", {}).get("text/html", "")) for p in ALL for one in outputs(p)]
    lessons = [page for page in pages if "Your hand</th><td>" in page]
    assert lessons
    assert not [page for page in lessons if re.search(r"<(style|script|img|svg)\b| style=", page)]


def test_storing_a_notebook_again_changes_nothing(tmp_path):
    assert not store_outputs(
        Path(shutil.copy(NOTEBOOKS / "en" / "25-beside-the-game.ipynb", tmp_path))
    )
