"""The expert's network and its search. What every bot promises is in test_contract.py."""

import pytest

import arnak_nb as ak
from arnak_nb.bots.evaluation import secured_score
from arnak_nb.bots.expert import network, search
from arnak_nb.bots.expert.features import POINTS, groups
from arnak_nb.bots.expert.lookahead import is_keeping
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.engine.referee import legal_moves
from arnak_nb.engine.shipped import shipped
from arnak_nb.game.game import state_of
from data.make import expert, self_play
from tests.bots.positions import last_turns, position, sample

WEIGHTS = network.read_weights((shipped("data") / network.FILE).read_text(encoding="utf-8"))


def amounts(group, times=1):
    """The features of a group, worked out with no packing."""
    if isinstance(group, str):
        return [(group, times)]
    parts = group[0](*group[1:])
    return [pair for part, amount in parts for pair in amounts(part, times * amount)]


def features(game):
    found = groups(state_of(game), game.to_move, False)
    return [pair for group in found for pair in amounts(group)]


def settled(count):
    return [game for game in sample(count) if not game.pending]


def test_the_packed_network_gives_what_the_plain_sums_give():
    for game in settled(40):
        sums, points = [0] * len(WEIGHTS["round-1"]), 0
        for name, amount in features(game):
            points += amount * (name == POINTS)
            for lane, weight in enumerate(WEIGHTS.get(name, ())):
                sums[lane] += amount * weight
        hidden = [max(0, one) for one in sums[5:]]
        adding, taking = hidden[: len(hidden) // 2], hidden[len(hidden) // 2 :]
        plain = network.UNIT * points + sums[game.round - 1] + sum(adding) - sum(taking)
        if game.round == 5:
            plain = max(plain, network.UNIT * secured_score(state_of(game), game.to_move))
        assert network.shipped_network().value(state_of(game), game.to_move, False) == plain


def test_the_points_among_the_features_are_the_engines_score():
    for game in settled(200):
        points = sum(amount for name, amount in features(game) if name == POINTS)
        assert points == game.scores()[game.to_move].total


def test_the_shipped_weights_know_the_features_of_today():
    met = {name for game in settled(200) for name, amount in features(game) if amount}
    assert met - WEIGHTS.keys() == {POINTS}


def test_a_chain_of_free_actions_is_found_and_played_out():
    def best(game):
        if game.over:
            return game.scores()[0].total
        return max(best(game.after(move)) for move in game.legal_moves())

    mine = {"glass": "temple", "temple_place": 1, "coins": 1, "tablets": 2, "arrowheads": 1}
    game = last_turns(["exploration-car"], idols=1, **mine)
    most = best(game)
    while not game.over:
        game.play(ak.bot("expert")(game))
    assert game.scores()[0].total == most


def test_the_budget_counts_positions_and_no_search_runs_far_past_it(monkeypatch):
    monkeypatch.setattr(search, "_FIRST_LOOK", 0)
    rich = dict.fromkeys(("coins", "compasses", "tablets", "arrowheads", "jewels"), 40)
    state = state_of(position(["dog", "horse", "tent", "fear"], 4, idols=4, **rich))

    def visited(budget):
        policy, effort = greedy_policy(state.content), search.Effort(budget)
        its = search.Search(state, policy, legal_moves(state), 0, effort)
        list(its.run())
        return its._ahead.positions

    assert 1500 < visited(1500) == visited(1500) < 1500 * search.OVERRUN + 1000 < visited(5000)


def test_a_good_card_is_kept_for_the_next_round():
    game = position(["fear", "sea-turtle"], deck=["funding-car", "exploration-boat"] * 3).after(
        "pass"
    )
    while is_keeping(state_of(game)):
        game.play(ak.bot("expert")(game))
    assert "choose sea-turtle" in map(str, game.history)


def test_it_makes_more_of_the_last_round_than_greedy(monkeypatch):
    monkeypatch.setattr(search, "BUDGETS", (0,) * 5)
    gains = []
    for seed in range(2):
        start = ak.Game(1, seed=seed)
        while start.round < 5:
            start.play(ak.bot("greedy")(start))
        scores = []
        for name in ("expert", "greedy"):
            game = start.copy()
            while not game.over:
                game.play(ak.bot(name)(game))
            scores.append(game.scores()[0].total)
        gains.append(scores[0] - scores[1])
    assert sum(gains) >= 6


def test_it_takes_no_weights():
    with pytest.raises(ak.ArnakError, match="Steer it with forbid"):
        ak.bot("expert", weights={"coin": 1})


def test_a_short_training_gives_a_network_in_the_form_that_the_expert_reads(monkeypatch):
    monkeypatch.setattr(expert, "LOT", 2)
    ((learner, _),) = expert.training(1, jobs=1)
    packed = network.Network(network.read_weights(expert.as_text(learner.whole_numbers())))
    record = self_play.recorded(range(1), None, learner.names)
    first = expert.samples_of(record)
    to_come, _ = learner.forward(learner.average, first.amounts[:1], first.round[:1])
    value = packed.value(state_of(ak.Game(2, seed=0)), 0, False) / network.UNIT
    assert value == pytest.approx(first.points[0] + to_come[0], abs=0.5)


def test_a_seed_gives_the_same_game_on_every_machine():
    """Retraining changes these scores, and with them every stored result of the expert."""
    game = ak.Game(2, "snake", seed=1)
    while not game.over:
        game.play(ak.bot("expert" if (game.round, game.to_move) == (2, 0) else "greedy")(game))
    assert (len(game.history), [score.total for score in game.scores()]) == (253, [75, 60])
