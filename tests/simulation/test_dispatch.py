import os
import random
import sys
import threading

import joblib
import pandas as pd
import pytest

import arnak_nb as ak
from tests.content.examples import SMALL
from tests.simulation.cluster import on_a_dask_cluster
from tests.simulation.toy_bots import in_a_cell, passer, random_mover, unlucky

CELL = """
memory = []
def pick(moves): return random.choice(moves[len(memory) % 2 :] or moves)
def mine(game):
    memory.append(game.round)
    return pick(game.legal_moves())
"""


def experiments(jobs):
    mine = in_a_cell(CELL)["mine"]
    results = ak.simulate([mine, "random"], games=12, seed=3, jobs=jobs)
    compared = ak.compare(ak.Game(seed=7), ["pass", "play funding-car"], 3, mine, jobs=jobs)
    appraised = ak.appraise(["hat", "mortar"], [1, 3], 3, mine, jobs=jobs)
    own = ak.simulate([mine, "greedy"], games=2, jobs=jobs, content=SMALL).moves
    paid = ak.appraise(["metal-detector", "2 coins"], 2, 2, jobs=jobs, pay=True, content=SMALL)
    return results.scores, results.rounds, results.moves, compared, appraised, own, paid


@pytest.fixture(scope="module")
def with_one_job():
    return experiments(jobs=1)


def assert_same(tables, others):
    for table, other in zip(tables, others, strict=True):
        pd.testing.assert_frame_equal(table, other, check_exact=True)


def test_two_jobs_give_what_one_gives_with_a_bot_from_a_notebook_cell(with_one_job):
    assert_same(experiments(jobs=2), with_one_job)


def test_the_same_calls_give_the_same_on_a_dask_cluster(with_one_job):
    here = os.getpid()

    def elsewhere(game):
        assert os.getpid() != here
        return game.legal_moves()[-1]

    with on_a_dask_cluster():
        assert_same(experiments(jobs=1), with_one_job)
        assert len(ak.simulate([elsewhere], games=1).scores) == 2


def test_another_thread_that_draws_random_numbers_does_not_change_a_workers_game():
    done = threading.Event()

    def disturb():
        while not done.wait(0.0001):
            random.random()

    other = threading.Thread(target=disturb)
    other.start()
    try:
        with joblib.parallel_config(backend="threading"):
            moves = ak.simulate({"a": random_mover}, games=2, jobs=2).moves
    finally:
        done.set()
        other.join()
    pd.testing.assert_frame_equal(moves, ak.simulate({"a": random_mover}, games=2).moves)


def test_a_game_in_a_thread_leaves_the_random_module_alone_and_may_print():
    def talker(game):
        print("thinking")
        assert isinstance(random.choice.__self__, random.Random)
        return random_mover(game)

    before = random.getstate()
    with joblib.parallel_config(backend="threading"):
        results = ak.simulate([talker, "random"], games=2, jobs=2)
    assert len(results.scores) == 4
    assert random.getstate() == before


def test_a_bot_that_raises_is_reported_with_the_seed_that_repeats_it():
    with pytest.warns(UserWarning, match="“unlucky” failed in round 2: KeyError") as caught:
        results = ak.simulate([passer, unlucky], games=20)
    assert caught[0].filename == __file__
    assert f"seed={results.faults.seed[0]} and games=2" in str(caught[0].message)
    assert 0 < len(results.faults) < 20
    assert sorted({*results.scores.game, *results.faults.game}) == list(range(20))
    assert "KeyError" in repr(results)
    assert not results.interrupted

    fault = results.faults.iloc[-1]
    assert fault.location == f"unlucky:{unlucky.__code__.co_firstlineno + 2}"
    game = results.game(fault.game)
    assert (game.round, game.to_move) == (2, fault.seat)
    with pytest.warns(UserWarning, match="KeyError"):
        again = ak.simulate([passer, unlucky], games=2, seed=fault.seed)
    assert again.game(fault.game % 2).position() == game.position()


@pytest.mark.parametrize(
    ("faulty", "says"),
    [
        (lambda game: "end", "IllegalMove: "),
        (lambda game: "dance", "NotationError: "),
        (lambda game: None, "returned None"),
        (lambda game: game.legal_moves(), r"returned \[…\]"),
        (lambda game: sys.exit(), "SystemExit"),
        (lambda: "pass", "TypeError"),
    ],
)
def test_a_run_in_which_every_game_fails_still_has_its_tables(faulty, says):
    with pytest.warns(UserWarning, match=says):
        results = ak.simulate(["random", faulty], games=2)
    assert results.faults.seat.tolist() == [1, 0]
    assert results.scores.empty
    assert results.moves.empty
    assert all(results.summary(by=by).empty for by in ("bot", "seat", "round", "card"))
    assert "0 games" in results._repr_html_()
    with pytest.raises(ak.ArnakError, match="nothing to plot"):
        results.plot()


def test_a_start_that_fails_on_one_seed_costs_that_game_alone():
    with pytest.warns(UserWarning, match="could not begin: ZeroDivisionError"):
        results = ak.simulate([passer], 2, start=lambda seed: ak.Game(1 // (seed == 0), seed=seed))
    assert results.scores.game.tolist() == [0, 0]
    with pytest.raises(ak.ArnakError, match="Game 1 was not played"):
        results.game(1)


def test_an_interrupt_keeps_the_finished_games():
    whole = ak.simulate(["random"] * 2, games=4)
    last = whole.scores.seed.iloc[-1]

    def start(seed):
        if seed == last:
            raise KeyboardInterrupt
        return ak.Game(seed=seed)

    with pytest.warns(UserWarning, match="kept: 3 of 1,000"):
        results = ak.simulate(["random"] * 2, games=1000, start=start)
    assert results.interrupted
    pd.testing.assert_frame_equal(results.scores, whole.scores[:6])


def test_a_worker_that_dies_does_not_take_the_finished_games_with_it():
    fatal = ak.simulate([passer], games=40).scores.seed.iloc[-1]

    def start(seed):
        return os._exit(1) if seed == fatal else ak.Game(1, seed=seed)

    with pytest.warns(UserWarning, match="workers broke down"):
        results = ak.simulate(["random"], games=40, start=start, jobs=2)
    assert results.interrupted
    assert not results.scores.empty


def test_a_bot_may_run_an_experiment_of_its_own():
    def thinker(game):
        if game.round < 5:
            return passer(game)
        return ak.compare(game, game.legal_moves()[-1:], 2, "random", jobs=2).index[0]

    assert len(ak.simulate([thinker], games=1).scores) == 2
