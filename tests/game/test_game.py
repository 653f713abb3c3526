import copy
import pickle
from dataclasses import FrozenInstanceError

import pytest

import arnak_nb as ak
from arnak_nb.game.game import played, rewound, state_of, watch
from tests.engine.random_games import moments, walk
from tests.engine.tables import play, table

ODD_VALUES = [None, -1, 7, 2.5, 10**5000, float("nan"), True, "", "x", b"x", [], [[]], {}, object()]


def test_undo_takes_back_one_move_and_making_it_again_brings_the_same_luck():
    for game in moments(every=25):
        if game.history:
            again, last = game.copy(), game.history[-1]
            again.undo()
            assert again.history == game.history[:-1]
            assert again.play(last) == played(game)[-1].events
            assert state_of(again) == state_of(game)


@pytest.mark.parametrize(
    "duplicate", [ak.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_the_same_game_and_playing_it_leaves_the_first_alone(duplicate):
    for game in moments(every=150):
        before, other = (game.position(), game.history, game.legal_moves()), duplicate(game)
        assert (state_of(other), other.history) == (state_of(game), game.history)
        assert list(walk(other, seed=0, every=10**6))[-1].over
        assert (game.position(), game.history, game.legal_moves()) == before


def test_the_same_seed_and_moves_give_the_same_game():
    *_, game = walk(ak.Game(3, seed=0), seed=1)
    again = play(ak.Game(3, seed=0), ";".join(map(str, game.history)))
    assert again.position() == game.position()
    assert (
        rewound(game).position() == ak.Game(3, seed=0).position() != ak.Game(3, seed=1).position()
    )


def test_a_game_with_no_seed_draws_one_and_keeps_it():
    game = ak.Game()
    assert ak.Game(seed=game.seed).position() == game.position()


def test_a_failed_move_changes_nothing_and_its_error_survives_pickling():
    game = table(hand="fear", items="hat")
    before = game.position()
    with pytest.raises(ak.IllegalMove, match="short of 1 coin") as caught:
        game.play("buy hat")
    assert pickle.loads(pickle.dumps(caught.value)).rule == "buy.item"
    assert (game.position(), game.history) == (before, ())


def test_nothing_handed_out_can_change_the_game():
    game = ak.Game(seed=1)
    game.legal_moves().clear()
    game.position()["players"][0]["hand"].clear()
    game.position()["temple_stacks"].clear()
    with pytest.raises(FrozenInstanceError):
        game.player(0).coins = 99
    assert (state_of(game), game.legal_moves()) == (
        state_of(ak.Game(seed=1)),
        ak.Game(seed=1).legal_moves(),
    )


def test_a_deck_is_given_in_its_layers():
    deck = table(deck="hat fear rope", layers=[1, 2]).deck(0)
    assert deck.count("hat", draw=1).at_least(1) == 1
    assert deck.count("rope", draw=2).mean() * 2 == 1


def test_a_watcher_hears_of_moves_and_undos_until_it_stops_and_never_of_a_copys():
    game, heard = ak.Game(seed=1), []
    stop = watch(game, lambda: heard.append(len(game.history)))
    game.after("pass")
    play(game, "pass").undo()
    stop()
    game.play("pass")
    assert heard == [1, 0]


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(ak.ArnakError, match="no move to undo"):
        ak.Game(seed=1).undo()


CALLS = {
    "players": lambda game, value: ak.Game(value),
    "names": lambda game, value: ak.Game(["Ada", value]),
    "board": lambda game, value: ak.Game(2, value),
    "seed": lambda game, value: ak.Game(seed=value),
    "difficulty": lambda game, value: ak.Game(1, difficulty=value),
    "position": lambda game, value: ak.Game.from_position(value),
    "position's seed": lambda game, value: ak.Game.from_position({"players": [{}]}, value),
    "imagine's seed": lambda game, value: game.imagine(0, value),
    "forecast's plan": lambda game, value: game.forecast(0, value),
    "load": lambda game, value: ak.load(value),
    "move": lambda game, value: game.play(ak.Move(value)),
    "payment": lambda game, value: game.play(ak.Move("dig", "I-1", value)),
    **{
        method: getattr(ak.Game, method)
        for method in ("play", "why_not", "after", "player", "deck", "imagine", "forecast", "save")
    },
}


@pytest.mark.parametrize("call", CALLS)
def test_a_bad_argument_raises_nothing_but_arnak_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, messages = ak.Game(seed=1), []
    for value in ODD_VALUES:
        try:
            CALLS[call](game, value)
        except ak.ArnakError as fault:
            messages.append(str(fault))
    assert len(messages) > len(ODD_VALUES) // 2
    assert max(map(len, messages)) < 400
    assert game.history == ()
