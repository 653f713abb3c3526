import pandas as pd
import pytest

import arnak_nb as ak
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.simulation.giving import appraisable
from arnak_nb.text.catalogue import speaking
from data.make.experiments import FOLDER, RECIPES, rows_of


@pytest.mark.parametrize("id", RECIPES)
def test_the_first_games_of_a_shipped_run_still_give_its_stored_rows(id):
    """If this fails, remake the tables: see data/make/experiments.py."""
    stored = pd.read_csv(FOLDER / f"{id}.csv").query("run == 'trial'").reset_index(drop=True)
    pd.testing.assert_frame_equal(rows_of(id, "trial"), stored, check_dtype=False)


@pytest.mark.parametrize("id", RECIPES)
def test_a_shipped_table_has_each_row_once_and_names_it_in_the_language_spoken(id):
    english = ak.load_experiment(id)
    with speaking("tr"):
        turkish = ak.load_experiment(id)
    assert english.index.is_unique
    assert english.games.median() >= 30
    assert (english.name != turkish.name).mean() > 0.9


def test_every_card_and_assistant_is_appraised():
    assert set(ak.load_experiment("gifts").xs(1, level="round").dropna().index) == set(
        appraisable(SHIPPED)
    )


def test_an_unknown_id_gets_a_hint():
    with pytest.raises(ak.ArnakError, match="Did you mean gifts"):
        ak.load_experiment("gift")


def test_the_first_player_table_says_what_notebook_42_says():
    table = ak.load_experiment("first-player")
    assert table.win_rate_low[2, 0] < 0.5 < table.win_rate_high[2, 0]
    assert table.win_rate[[(2, 0), (3, 2), (4, 3)]].round(2).tolist() == [0.49, 0.39, 0.37]
    assert table.win_rate_low[3, 2] > 1 / 3
    assert table.win_rate_low[4, 3] > 1 / 4


def test_the_strategies_table_says_what_notebook_43_says():
    table = ak.load_experiment("strategies")
    quoted = ["no-research", "no-exploring", "more-research", "more-exploring"]
    assert (table.margin_high < 0).tolist() == [True] * 7
    assert table.margin[quoted].round().tolist() == [-23, -10, -2, -9]


def test_the_gifts_and_buyers_tables_say_what_notebook_44_says():
    gifts = ak.load_experiment("gifts")
    first = gifts.xs(1, level="round").sort_values("gain", ascending=False)
    items, artifacts, assistants = (
        first.index[first.kind == kind] for kind in ("item", "artifact", "assistant")
    )
    assert gifts.gain[items[:4]].groupby("round").mean().tolist() == pytest.approx(
        [10, 5, 2], abs=1
    )
    assert set(artifacts[:2]) == {"guiding-skull", "star-charts"}
    assert (assistants[0], assistants[-1]) == ("assistant-coins", "assistant-draw")
    buyers = ak.load_experiment("buyers").query("games >= 50").win_rate
    assert abs(buyers.to_frame().join(gifts.gain[:, 3]).corr("spearman").gain.win_rate) < 0.3


def test_the_tables_on_strong_play_say_what_notebook_47_says():
    points = ak.load_experiment("points").points.sort_index()
    gap = (points["expert", "total"] - points["greedy", "total"]).round().tolist()
    assert (round(points["expert", "total", 5]), gap) == (91, [0, 0, 3, 9, 23])
    times = ak.load_experiment("actions").times.groupby(["bot", "action"]).sum()
    assert round(times["expert", "artifacts"] / times["greedy", "artifacts"]) == 2
    seats = ak.load_experiment("quick-first-player")
    assert seats.win_rate_low[2, 0] < 0.5 < seats.win_rate_high[2, 0]
    assert [seats.win_rate[players].idxmax() for players in (3, 4)] == [2, 3]
    ratios = ak.load_experiment("quick-strategies").margin / ak.load_experiment("strategies").margin
    assert ratios.min() > 2
    gifts = ak.load_experiment("quick-gifts").xs(1, level="round")
    assert gifts.gain_low["assistant-coins"] < 0 < gifts.gain_high["assistant-coins"]
    assert round(gifts.gain["assistant-draw"]) == -10
