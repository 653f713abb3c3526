import pandas as pd
import pytest

import arnak_nb as ak
from tests.simulation.toy_bots import passer, unlucky


def last_turn(**player):
    seats = [{"glass": "temple", "temple_place": 1} | player, {"passed": True}]
    return ak.Game.from_position({"round": 5, "players": seats})


def test_the_move_that_scores_comes_first_and_by_exactly_its_points():
    game = last_turn(coins=9, compasses=9, tablets=9, arrowheads=9, jewels=9)
    table = ak.compare(game, ["pass", "temple 6-left", "Temple 11"], games=3, bot=passer)
    assert table.index.tolist() == ["temple 11", "temple 6-left", "pass"]
    assert (table.score - game.scores()[0].total).tolist() == [11, 6, 0]
    assert table.gap.tolist() == table.gap_low.tolist() == [0, -5, -11]
    assert table.win_rate.tolist() == [1, 1, 1]
    assert table.games.tolist() == [3, 3, 3]


def test_the_figures_are_those_of_the_seat_to_move():
    game = ak.Game(seed=7).after("pass")
    table = ak.compare(game, games=1, bot=passer)
    assert set(table.index) == set(map(str, game.legal_moves()))
    assert table.index[0].startswith("buy")
    assert table.margin.iloc[0] == ak.cards().points[table.index[0].removeprefix("buy ")]


def test_what_the_mover_cant_know_makes_no_difference_and_the_game_is_left_alone():
    game = ak.Game(seed=7)
    before, moves = game.position(), ["pass", "dig camp-coins with fear"]
    tables = [ak.compare(one, moves, 3, "random") for one in (game, game.imagine(0, 99))]
    pd.testing.assert_frame_equal(*tables)
    assert game.position() == before


def test_a_deal_in_which_the_bot_fails_is_left_out_for_every_move():
    with pytest.warns(UserWarning, match="games=1 repeats it"):
        table = ak.compare(ak.Game(seed=7), ["pass", "play funding-car"], 12, unlucky)
    assert 0 < table.games.min() == table.games.max() < 12


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"game": "game"}, "game: .* is no game"),
        ({"game": last_turn().after("pass")}, "is over"),
        ({"moves": []}, "moves: "),
        ({"moves": 3}, "moves: "),
        ({"moves": ["dig I-1"]}, "discovered"),
        ({"bot": "clever"}, "bot: "),
        ({"games": 900_000}, "Ask for fewer"),
    ],
)
def test_a_wrong_argument_is_named(arguments, says):
    with pytest.raises(ak.ArnakError, match=says):
        ak.compare(**{"game": ak.Game(seed=7)} | arguments)
