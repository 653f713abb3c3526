import pytest

import arnak_nb as ak
from tests.engine.tables import table


def busy(observation):
    """Any action but `pass` if there is one, picked by all that it sees."""
    legal = observation["action_mask"].nonzero()[0]
    return legal[-1 - int(observation["observation"].sum()) % max(1, len(legal) - 1)]


def test_a_policy_plays_the_same_game_as_a_bot_and_in_the_environment():
    env, game = ak.env(3, "snake"), ak.Game(3, "snake", seed=4)
    env.reset(seed=4)
    bot = env.bot(busy)
    while not game.over:
        game.play(bot(game))
    while not env.game.over:
        env.step(busy(env.last()[0]))
    assert env.game.history == game.history
    assert any(move.payment for move in game.history)


def test_it_plays_in_an_experiment_under_the_policys_name():
    results = ak.simulate([ak.env().bot(busy), "random"], games=2)
    assert results.faults.empty
    assert list(results.summary().index) == ["busy", "random"]


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (lambda: ak.Game(3), "for 2 players, and the game has 3"),
        (lambda: ak.Game(1), "for 2 players, and the game has 1"),
        (lambda: ak.Game(content={"without": ["hat"]}), "only the shipped cards"),
        (lambda: table(over=True, round=5), "The game is over"),
        (lambda: None, "takes a game"),
    ],
)
def test_it_refuses_a_game_that_the_policy_was_not_made_for(game, message):
    with pytest.raises(ak.ArnakError, match=message):
        ak.env().bot(busy)(game())


def test_a_policy_that_ignores_the_mask_is_told_so():
    def careless(observation):
        return 1

    with pytest.raises(ak.ArnakError, match=r"careless\(observation\): 1 \(end\) is not legal"):
        ak.env().bot(careless)(ak.Game(seed=1))
