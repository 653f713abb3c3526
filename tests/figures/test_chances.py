import pytest

from arnak_nb import ArnakError, Deck, Distribution, figures, forecast
from arnak_nb.text.catalogue import speaking


def test_a_distribution_is_a_bar_for_each_outcome():
    with speaking("tr"):
        (bars,) = figures.distribution(Deck.starting().count("fear")).data
    assert (bars.x, bars.text) == ((1, 2), ("%33,3", "%66,7"))


def test_never_stands_after_the_rounds():
    chart = figures.distribution(forecast({4: "buy mortar"}).first_drawn("mortar"))
    assert chart.layout.xaxis.ticktext == ("5", "never")


def test_labels_stay_text_and_series_differ_by_more_than_colour():
    one = Distribution({"<b>": 1})
    chart = figures.distribution({"<img src=x>": one, "$x$": one})
    assert not {"<", "$"} & set("".join(bars.name + bars.hovertext[0] for bars in chart.data))
    assert len({bars.marker.pattern.shape for bars in chart.data}) == 2


def test_the_heat_map_shows_the_forecasts_frame():
    future = forecast({1: "buy mortar, buy hat"})
    (heat,) = figures.draw_chances(future).data
    assert [list(row) for row in heat.z] == future.frame().to_numpy().tolist()
    assert heat.text[heat.y.index("Mortar")][:2] == ["0%", "50%"]


@pytest.mark.parametrize(
    "given", [(), (0.5,), ({"a": 1},), (Distribution(dict.fromkeys(range(201), 1)),)]
)
def test_what_cannot_be_charted_is_refused(given):
    with pytest.raises(ArnakError):
        figures.distribution(*given)


def test_no_distribution_is_lost_to_another_with_its_label():
    one = Distribution({1: 1})
    for given in (({"B": one}, one), ({"a": one}, {"a": one})):
        with pytest.raises(ArnakError, match="have the label"):
            figures.distribution(*given)


def test_many_series_over_a_few_whole_outcomes_get_no_ticks_between_them():
    chart = figures.distribution(*[Distribution({0: 1, 1: 1, 2: 1})] * 6)
    assert chart.layout.xaxis.tickvals == (0, 1, 2)
