"""What every shipped bot promises."""

import copy
import os
import pickle
import subprocess
import sys

import pytest

import arnak_nb as ak
from arnak_nb.bots import NAMES, planning
from arnak_nb.bots.expert import search
from arnak_nb.bots.move_kinds import KINDS
from arnak_nb.game.game import state_of
from tests.bots.positions import TABLES, last_turns, met_in_play, position, sample, twin
from tests.engine.tables import table

every_bot = pytest.mark.parametrize("name", NAMES)


@pytest.fixture(autouse=True)
def _hasty_searches(monkeypatch):
    monkeypatch.setattr(planning, "BUDGET", 0)
    monkeypatch.setattr(search, "BUDGETS", (0,) * 5)


def some_positions(name):
    return sample(14 if name in ("planner", "expert") else 700)


@every_bot
def test_a_bot_gives_a_legal_move_and_leaves_the_game_as_it_was(name):
    for game in some_positions(name):
        before = copy.deepcopy(state_of(game)), game.history
        assert ak.bot(name)(game) in game.legal_moves()
        assert (state_of(game), game.history) == before


@every_bot
def test_games_that_differ_only_in_what_the_seat_cannot_know_get_the_same_move(name):
    bot = ak.bot(name, seed=3)
    for game in some_positions(name):
        other = twin(game)
        assert state_of(other).item_deck != state_of(game).item_deck
        assert bot(game) is bot(other) is bot(game.imagine(game.to_move, seed=9))


def test_a_bot_that_peeks_would_be_caught_by_the_twins():
    def peeker(game):
        moves = game.legal_moves()
        return moves[len(state_of(game).item_deck[0]) % len(moves)]

    assert any(peeker(game) is not peeker(twin(game)) for game in sample(14))


@every_bot
@pytest.mark.parametrize(
    ("hand", "hidden"),
    [
        ("fishing-rod", [{"item_deck": [top, "..."]} for top in ("automobile", "horse")]),
        ("precision-compass", [{"artifact_deck": [top, "..."]} for top in ("mortar", "war-club")]),
    ],
)
def test_a_card_that_turns_something_up_is_played_before_it_is_seen(name, hand, hidden):
    games = [last_turns([hand], one, tablets=1) for one in hidden]
    assert len({ak.bot(name)(game) for game in games}) == 1


@every_bot
def test_a_bot_keeps_no_state(name):
    bot, games = ak.bot(name, seed=1), some_positions(name)[:6]
    forwards = [bot(game) for game in games]
    assert [bot(game) for game in reversed(games)] == forwards[::-1]


@every_bot
def test_a_bot_survives_pickling_and_its_repr_makes_it_again(name):
    weights = None if name in ("random", "expert") else {"guardian": 0, "coin": [1, 1, 0.5, 0.5, 0]}
    bot = ak.bot(name, seed=4, weights=weights, forbid=["Buy-Artifact", "discover"])
    assert pickle.loads(pickle.dumps(bot)) == bot == eval(repr(bot), {"bot": ak.bot})
    assert repr(ak.bot(name)) == f"bot('{name}')"


@every_bot
def test_a_forbidden_kind_is_never_played_while_another_move_is_legal(name):
    bot = ak.bot(name, forbid=["dig", "play", "buy item"])
    for game in some_positions(name):
        move = bot(game)
        assert move.action not in ("dig", "play")
        assert (move.action, move.target) not in KINDS["buy item"]


@every_bot
def test_forbidding_everything_never_traps_a_bot(name):
    bot = ak.bot(name, forbid=[kind for kind in KINDS if " " not in kind])
    stacks = [["assistant-coins"], ["assistant-tablet"], []]
    game = table(hand="coconut-flask", tablets=1, round=5, assistant_stacks=stacks)
    game.play("play coconut-flask")
    assert {move.action for move in game.legal_moves()} == {"use"}
    while not game.over:
        game.play(bot(game))
    assert game.history[1].action == "use"


@every_bot
def test_a_bot_says_what_is_wrong_with_a_finished_game_or_with_no_game(name):
    game = position(round=5).after("pass")
    with pytest.raises(ak.ArnakError, match="game is over"):
        ak.bot(name)(game)
    with pytest.raises(ak.ArnakError, match="takes a game"):
        ak.bot(name)("dig")


@pytest.mark.parametrize("table", TABLES)
def test_greedy_has_an_answer_at_every_table(table):
    assert all(ak.bot("greedy")(game) in game.legal_moves() for game in met_in_play(*table))


def test_the_moves_do_not_depend_on_the_order_of_hashes_and_need_no_other_package():
    code = """if True:
        import sys, arnak_nb as ak
        game = ak.Game(2, "snake", seed=2)
        while not game.over:
            turn = len(game.history)
            name = {0: "planner", 1: "random", 2: "expert"}.get(turn % 60, "greedy")
            game.play(ak.bot(name)(game))
        print(game.history, {"numpy", "pandas", "plotly", "networkx"} & set(sys.modules))
    """
    runs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in ("1", "2")
    }
    assert len(runs) == 1
    assert runs.pop().strip().endswith(b"set()")


def test_a_seed_gives_the_same_game_on_every_machine():
    """Retuning changes these scores, and with them every stored result of the bots."""
    game = ak.Game(3, "snake", seed=1)
    bots = [ak.bot(name, seed=1) for name in ("random", "greedy", "planner")]
    while not game.over:
        game.play((bots[game.to_move] if game.round == 2 else bots[1])(game))
    assert (len(game.history), [score.total for score in game.scores()]) == (310, [39, 54, 72])
