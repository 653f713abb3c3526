from collections import Counter

import pytest

import arnak_nb as ak
from arnak_nb.bots.weights import SETTABLE, TUNED, Weights
from tests.bots.positions import sample


def games_of(bot, count=6):
    for seed in range(count):
        game = ak.Game(2, seed=seed)
        while not game.over:
            game.play(bot(game))
        yield game


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"name": "gredy"}, "bot: .*Did you mean greedy"),
        ({"weights": {"gaurdian": 0}}, "weights: .*Did you mean guardian"),
        ({"weights": {"hurry_buy": 1}}, "weights: .*hurry_buy"),
        ({"weights": ["guardian"]}, "weights: "),
        ({"weights": {"coin": "2"}}, "weights.coin: “2” is no weight"),
        ({"weights": {"coin": [1, 2]}}, "a list of 5"),
        ({"weights": {"coin": [1, 2, 3, 4, None]}}, r"weights.coin\[4\]"),
        ({"weights": {"coin": float("nan")}}, "no weight"),
        ({"weights": {"coin": 10**400}}, "no weight"),
        ({"weights": {"coin": True}}, "no weight"),
        ({"forbid": ["discovery"]}, r"forbid\[0\]: .*Did you mean discover"),
        ({"forbid": ["buy artifacts"]}, "Did you mean buy artifact"),
        ({"forbid": ["pass"]}, r"forbid\[0\]"),
        ({"forbid": 3}, "forbid: "),
        ({"seed": "seven"}, "seed: "),
        ({"name": "random", "weights": {"coin": 1}}, "has no weights"),
    ],
)
def test_a_mistake_in_the_settings_names_its_place_and_the_fix(settings, message):
    with pytest.raises(ak.ArnakError, match=message):
        ak.bot(**{"name": "greedy"} | settings)


def test_settings_that_mean_the_same_make_equal_bots():
    one = ak.bot("Greedy", weights={"Coin": 1.0, "fear": 2}, forbid="discover")
    assert one == ak.bot("greedy", weights={"fear": 2, "coin": 1}, forbid={"discover"})
    assert repr(one) == "bot('greedy', weights={'coin': 1, 'fear': 2}, forbid=['discover'])"
    assert one != ak.bot("planner", weights={"fear": 2, "coin": 1}, forbid=["discover"])


def test_the_weights_file_has_every_weight_for_every_round():
    assert list(TUNED) == list(Weights._fields)
    assert {len(rounds) for rounds in TUNED.values()} == {5}


@pytest.mark.parametrize(("weight", "part"), [("guardian", "guardians"), ("idol", "idols")])
def test_a_bot_that_sees_no_worth_in_a_thing_scores_less_of_it(weight, part):
    def points(bot):
        return sum(getattr(score, part) for game in games_of(bot) for score in game.scores())

    assert points(ak.bot("greedy", weights={weight: 0})) < 0.9 * points(ak.bot("greedy"))


def test_a_weight_can_differ_by_round():
    late = ak.bot("greedy", weights={"discovery": [-99, -99, 5, 5, 5]})
    game, rounds = ak.Game(2, seed=1), set()
    while not game.over:
        if (move := late(game)).action == "discover":
            rounds.add(game.round)
        game.play(move)
    assert min(rounds) == 3


@pytest.mark.parametrize("value", [-1000, 0, 1000])
def test_a_game_ends_whatever_the_weights(value):
    (game,) = games_of(ak.bot("greedy", weights=dict.fromkeys(SETTABLE, value)), 1)
    assert game.over


def test_a_finer_kind_forbids_only_its_own_moves():
    bot = ak.bot("greedy", forbid=["buy artifact", "research notebook", "discover II"])
    moves = [move for game in games_of(bot, 3) for move in game.history]
    kinds = ak.cards()["kind"]
    assert {kinds[move.target] for move in moves if move.action == "buy"} == {"item"}
    assert {move.target[:5] for move in moves if move.action == "research"} == {"glass"}
    assert {move.target[:2] for move in moves if move.action == "discover"} == {"I-"}


def test_random_takes_each_move_about_as_often_and_differs_by_seed():
    game = ak.Game(2, seed=0)
    counts = Counter(ak.bot("random", seed)(game) for seed in range(100 * len(game.legal_moves())))
    assert set(counts) == set(game.legal_moves())
    assert 60 < min(counts.values()) <= max(counts.values()) < 140


def test_random_draws_afresh_for_each_position():
    games = [game for game in sample(700) if len(game.legal_moves()) == 2]
    firsts = sum(ak.bot("random")(game) is game.legal_moves()[0] for game in games)
    assert 0.3 < firsts / len(games) < 0.7
