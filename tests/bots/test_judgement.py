"""What the bots make of things: every verb has a price, and plain positions get plain answers."""

import tomllib

import pytest

import arnak_nb as ak
from arnak_nb.bots import choices, evaluation, planning, prices
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.bots.weights import by_round
from arnak_nb.engine import effects
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.verbs import CHOICE_VERBS
from arnak_nb.game.game import state_of
from data.make import tuning
from tests.benchmarks.bots import Table, measure
from tests.bots.positions import last_turns, position

thinkers = pytest.mark.parametrize("name", ["greedy", "planner", "expert"])


def played_out(game, name):
    while not game.over:
        game.play(ak.bot(name)(game))
    return game


def test_every_verb_has_a_price_and_every_choice_a_judge():
    verbs = {
        verb for verb in vars(effects).values() if effects.Effect in getattr(verb, "__bases__", ())
    }
    assert set(prices.USUAL) == verbs
    answered_by_actions = {step for step, asks in CHOICE_VERBS.items() if asks.grants}
    assert set(choices.OPTIONS) == set(CHOICE_VERBS) - answered_by_actions


@pytest.mark.parametrize(
    "card", [card for card in SHIPPED.cards.values() if card.effect], ids=lambda c: c.id
)
def test_greedy_sees_every_card_through(card):
    site = {"tile": "jewel", "guardian": "guardian-8", "archaeologists": [0]}
    game = position(
        [card.id, "fear"],
        5,
        {"sites": {"I-1": site}},
        deck=["fear", "funding-car", "funding-boat"],
        assistants=[{"id": "assistant-coins", "ready": False}],
        **dict.fromkeys(["coins", "compasses", "tablets", "arrowheads", "slotted"], 2),
    )
    assert ak.bot("greedy")(game) in game.legal_moves()
    assert played_out(game.after(f"play {card.id}"), "greedy").over


@thinkers
def test_a_guardian_that_can_be_paid_for_is_not_left_to_give_fear(name):
    game = last_turns([], coins=4)
    score = played_out(game, name).scores()[0]
    assert (score.guardians, score.fear) == (5, 0)


@thinkers
def test_an_idol_is_slotted_to_reach_the_lost_temple(name):
    game = last_turns([], glass="7a", coins=2, compasses=1, idols=1)
    assert played_out(game, name).player(0).glass == "temple"


@thinkers
def test_an_idol_is_not_slotted_for_nothing(name):
    assert str(ak.bot(name)(last_turns([], idols=1, slotted=2))) == "pass"


def test_the_planner_finds_the_best_end_of_a_game():
    def best(game):
        if game.over:
            return game.scores()[0].total
        return max(best(game.after(move)) for move in game.legal_moves())

    mine = {"glass": "temple", "temple_place": 1, "coins": 1, "tablets": 2, "arrowheads": 1}
    game = last_turns(["exploration-car"], idols=1, jewels=0, **mine)
    assert best(game) == played_out(game, "planner").scores()[0].total


def test_the_planners_budget_is_counted_in_positions():
    state = state_of(ak.Game(2, seed=1))
    moves = planning.likeliest(
        state, greedy_policy(state.content), greedy_policy(state.content).open_moves(state)
    )

    def visited(budget):
        trials = planning.tried(state, greedy_policy(state.content), moves, 0, budget)
        return sum(playout.positions for trial in trials for playout in trial.playouts)

    assert 600 <= visited(600) == visited(600) < 900 < visited(2000)


def test_the_expected_score_foretells_greedys_final_score():
    misses = []
    for seed in range(40):
        game, expected = ak.Game(2, seed=seed), {}
        while not game.over:
            move = ak.bot("greedy")(game)
            if game.round == 3 and planning.ends_round(state_of(game), move):
                expected[game.to_move] = evaluation.expected_score(state_of(game), game.to_move)
            game.play(move)
        misses += [game.scores()[seat].total - expected[seat] for seat in (0, 1)]
    assert abs(sum(misses)) / len(misses) < 3
    assert sum(map(abs, misses)) / len(misses) < 7


@pytest.mark.parametrize(
    ("table", "games", "least"),
    [
        (Table(("greedy", "greedy")), 30, 62),
        (Table(("greedy", "greedy"), "snake"), 15, 55),
        (Table(("greedy",) * 4), 8, 55),
        (Table(("greedy",), difficulty=5), 15, 55),
    ],
    ids=str,
)
def test_a_small_sample_of_games_reaches_the_usual_score(table, games, least):
    assert measure(table, games).score.mean >= least


def test_the_planner_makes_more_of_the_last_round_than_greedy(monkeypatch):
    monkeypatch.setattr(planning, "BUDGET", 0)
    gains = []
    for seed in range(4):
        game = ak.Game(1, seed=seed)
        while game.round < 5:
            game.play(ak.bot("greedy")(game))
        ours, theirs = (played_out(game.copy(), name).scores()[0] for name in ("planner", "greedy"))
        gains.append(ours.total - theirs.total)
    assert sum(gains) >= 4


def test_the_tuning_writes_files_in_the_form_that_the_bots_read(tmp_path):
    tuning.tune(2, games=16, folder=tmp_path, first_seed=tuning.FIRST_SEED, pace=1.5)
    weights, fitted = (
        tomllib.loads((tmp_path / name).read_text(encoding="utf-8"))
        for name in ("weights.toml", "evaluation.toml")
    )
    changes = tuple((weight, tuple(rounds)) for weight, rounds in weights.items())
    assert [its.coin for its in by_round(changes)] == weights["coin"]
    assert list(weights) == list(tuning.TUNED)
    assert weights["coin"] != list(tuning.TUNED["coin"])
    assert len(fitted["traits"]["jewels"]) == 4
    assert "fear" in fitted["helpers"]
