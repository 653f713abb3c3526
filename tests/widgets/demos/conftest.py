import pytest

import arnak_nb as ak
from arnak_nb.widgets.demos.served import page


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def made():
    """Projectors to close after the test."""
    projectors = []
    yield projectors
    for projector in projectors:
        projector.close()


@pytest.fixture
def demo(made):
    def make(*arguments, **options):
        made.append(ak.demo(*arguments, **options))
        return made[-1]

    return make


@pytest.fixture
def load(made, monkeypatch, tmp_path):
    """Loads the served page at this address, as a new kernel would."""

    def make(address, id=None, subject=None):
        monkeypatch.setenv("QUERY_STRING", address)
        made.append(page(str(tmp_path), id, subject, "en"))
        return made[-1]

    return make
