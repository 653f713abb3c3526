import pandas as pd
import pytest

import arnak_nb as ak
from arnak_nb.art.palette import DARK
from arnak_nb.simulation.summaries import read_measures
from arnak_nb.text.catalogue import LANGUAGES, entry, speaking

RATES = pd.DataFrame(
    {"win_rate": [0.75, 0.25], "win_rate_low": [0.6, 0.2], "win_rate_high": [0.8, 0.4]}, ["a", "b"]
)


def test_a_bar_runs_from_the_low_end_to_the_high_end():
    figure = ak.figures.intervals(RATES)
    (dots,) = figure.data
    assert (dots.x, dots.error_x.arrayminus, dots.error_x.array) == ((75, 25), (15, 5), (5, 15))
    assert figure.layout.yaxis.ticktext == ("a", "b")
    assert "a: 75.0% (60.0% to 80.0%)" in figure.layout.meta["label"]


def test_a_chart_follows_the_language_and_the_theme():
    with speaking("tr"):
        figure = ak.figures.intervals(RATES, theme="dark")
    assert figure.data[0].hovertext[0] == "a: %75,0 (%60,0 ile %80,0 arası)"
    assert figure.layout.xaxis.tickprefix == "%"
    assert figure.layout.paper_bgcolor == DARK.paper


def test_the_rounds_of_one_gift_share_a_row_and_an_empty_one_has_no_dot():
    index = pd.MultiIndex.from_product([["hat", "dog"], [1, 3]], names=["gift", "round"])
    gains = [1, 2, 3, None]
    table = pd.DataFrame({"gain": gains, "gain_low": gains, "gain_high": gains}, index)
    figure = ak.figures.intervals(table.assign(name=["Hat", "Hat", "Dog", "Dog"]))
    assert figure.layout.yaxis.ticktext == ("Hat", "Dog")
    assert [(dots.name, dots.x) for dots in figure.data] == [
        ("Round 1", (1, 3)),
        ("Round 3", (2, None)),
    ]


def test_rows_without_names_are_labelled_with_their_whole_index():
    table = RATES.set_axis(pd.MultiIndex.from_tuples([("bird", 0), ("bird", 1)]))
    assert ak.figures.intervals(table).layout.yaxis.ticktext == ("bird, 0", "bird, 1")


@pytest.mark.parametrize(("of", "title"), [("idols", "Idols,"), ("deck_size", "Cards owned,")])
def test_a_summary_by_round_is_charted_under_its_own_measures_name(of, title):
    figure = ak.figures.intervals(ak.simulate(["random"], games=1).summary(of, by="round"))
    assert figure.layout.xaxis.title.text.startswith(title)
    assert figure.layout.yaxis.ticktext == ("random",)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_runs_plots_show_the_means_of_its_tables(language):
    results = ak.simulate({"a": "random", "b": ak.bot("random", forbid="buy")}, games=4)
    scores, rounds = results.scores.query("bot == 'a'"), results.rounds.query("bot == 'a'")
    with speaking(language):
        assert results.plot("total").data[0].x[0] == scores.total.mean()
        assert results.plot("parts").data[0].x[-1] == scores.fear.mean()
        assert results.plot("spread").data[0].median == (scores.total.median(),)
        assert results.plot(by="seat").layout.shapes[0].x0 == 50
        assert set(entry("estimates.by_round")) == set(results.rounds.columns[5:])
        for measure in read_measures(list(results.rounds.columns[5:]), "round"):
            means = rounds.groupby("round")[measure].mean()
            assert results.plot(measure, by="round").data[0].y == tuple(means)


@pytest.mark.parametrize(
    ("table", "of", "says"),
    [
        (7, None, "table with intervals"),
        (RATES[["win_rate"]], None, "table with intervals"),
        (RATES.assign(win_rate="high"), None, "table with intervals"),
        (RATES[:0], None, "from 1 to 500 rows"),
        (RATES, "score", "Use one of: win_rate"),
    ],
)
def test_what_cant_be_charted_is_refused(table, of, says):
    with pytest.raises(ak.ArnakError, match=says):
        ak.figures.intervals(table, of)
