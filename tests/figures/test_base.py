import pytest

from arnak_nb import ArnakError
from arnak_nb.art.palette import DARK, LIGHT
from arnak_nb.figures.base import darkened, figure, layout, plain
from arnak_nb.text.catalogue import speaking


def test_numbers_are_written_as_the_language_writes_them():
    assert layout()["separators"] == ".,"
    with speaking("tr"):
        assert layout()["separators"] == ",."


def test_an_option_changes_only_what_it_names():
    assert layout(font={"size": 20})["font"] == layout()["font"] | {"size": 20}


def test_someones_text_is_neither_html_nor_latex_nor_a_template():
    assert plain("<b>$x$ & %{y}") == "&lt;b&gt;&#36;x&#36; &amp; %&#123;y}"


def test_darkening_swaps_the_palette_and_nothing_else():
    spec = {"a": LIGHT.ink, "b": f"data:fill='%23{LIGHT.sea[1:]}'", "c": "#123456"}
    assert darkened(spec) == {"a": DARK.ink, "b": f"data:fill='%23{DARK.sea[1:]}'", "c": "#123456"}


def test_a_figure_on_its_own_has_the_ground_of_its_theme():
    spec = {"data": [], "layout": layout()}
    assert figure(spec, "dark").layout.paper_bgcolor == DARK.paper
    with pytest.raises(ArnakError, match='"light" or "dark"'):
        figure(spec, "black")
