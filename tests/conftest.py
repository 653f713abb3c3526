import os
import sys
from pathlib import Path

import pytest

import arnak_nb as ak
from arnak_nb.storage import confinement


def pytest_configure():
    left_out = str(Path(__file__).parent / "left_out")
    sys.path.insert(0, left_out)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [left_out, os.getenv("PYTHONPATH")]))


@pytest.fixture(autouse=True)
def _unconfined_again(monkeypatch):
    """The page of `arnak show` confines its process for good."""
    monkeypatch.setattr(confinement, "_limits", confinement._Limits())


@pytest.fixture(autouse=True)
def _english_again():
    yield
    ak.set_language("en")
