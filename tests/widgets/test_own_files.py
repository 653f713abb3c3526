import os
import shutil
from pathlib import Path

import pytest

from arnak_nb.widgets.own_files import positions, saved_games, task_files

SAMPLES = Path(__file__).parents[1] / "formats"


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_files_are_told_apart_by_what_they_hold_and_a_damaged_one_is_offered():
    for sample in (*SAMPLES.glob("*.json"), *SAMPLES.glob("*.toml")):
        shutil.copy(sample, ".")
    files = {"other.json": "[1]", "TORN.JSON": "{", "pyproject.toml": "[project]"}
    for name, text in files.items():
        Path(name).write_text(text)
    assert set(saved_games()) == {"TORN.JSON", *(one.name for one in SAMPLES.glob("save-*"))}
    assert set(positions()) == {one.name for one in SAMPLES.glob("position-*")}
    assert set(task_files()) == {one.name for one in SAMPLES.glob("tasks-*")}


def test_every_save_is_offered_the_newest_first_until_it_holds_something_else():
    names = [f"cuma günü {number}.json" for number in range(40)]
    for age, name in enumerate(names):
        shutil.copy(SAMPLES / "save-1.json", name)
        os.utime(name, (1e9 - age, 1e9 - age))
    assert saved_games() == names
    Path(names[0]).write_text("{}")
    assert saved_games() == names[1:]
