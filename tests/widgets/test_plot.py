import pytest

from arnak_nb.text.catalogue import current_language, speaking
from arnak_nb.widgets.plot import Plot


@pytest.fixture
def plot():
    plot = Plot()
    yield plot
    plot.close()


def hear(plot, **message):
    plot._handle_custom_msg(message, [])


def test_a_resized_plot_is_drawn_again_in_its_own_language(plot):
    with speaking("tr"):
        plot.show(lambda size: {"size": size, "language": current_language()})
    hear(plot, size=[700, 300])
    hear(plot, size=[800, 300])
    assert plot.figure == {"size": (800, 300), "language": "tr"}


def test_a_figure_that_is_set_outright_outlasts_a_resize(plot):
    plot.show(lambda size: {"size": size})
    plot.figure = {"data": []}
    hear(plot, size=[700, 300])
    assert plot.figure == {"data": []}


def test_a_click_on_an_earlier_version_is_dropped(plot):
    clicks = []
    plot.on_click(clicks.append)
    plot.version = 2
    hear(plot, click="I-1", version=1)
    hear(plot, click="I-2", version=2)
    assert clicks == ["I-2"]


def test_a_burst_of_requests_from_one_page_gets_the_script_once(plot, monkeypatch):
    sent = []
    monkeypatch.setattr(plot, "send", lambda _, buffers: sent.extend(buffers))
    for page in ("one page", "one page", "another page"):
        hear(plot, script_for=page)
    assert len(sent) == 2
    assert b"plotly.js" in sent[0][:100]
