"""One browser and one JupyterLab serve all the browser tests."""

import os

import pytest

from tests.browser import harness


@pytest.fixture(scope="session")
def browser():
    if not harness.find_browser():
        missing = "no Chromium found: put one on PATH, or its path in ARNAK_BROWSER"
        if os.environ.get("ARNAK_REQUIRE_BROWSER") == "1":
            pytest.fail(missing, pytrace=False)
        pytest.skip(missing)
    with harness.chromium() as running:
        yield running


@pytest.fixture(scope="session")
def _server(browser):
    with harness.jupyterlab(browser) as running:
        yield running


@pytest.fixture
def lab(_server):
    """JupyterLab. A test fails if one of its pages asked for anything beyond this machine."""
    yield _server
    outside = [url for notebook in _server.notebooks for url in notebook.page.outside]
    _server.close_notebooks()
    assert not outside
