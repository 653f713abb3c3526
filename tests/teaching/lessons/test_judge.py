import random

import pytest

from arnak_nb import ArnakError
from arnak_nb.engine.referee import legal_moves
from arnak_nb.game.game import state_of
from arnak_nb.teaching.lessons import flow
from arnak_nb.teaching.lessons.judge import Attempt, attempt_of, judge_answer
from arnak_nb.teaching.lessons.library import task_file
from arnak_nb.teaching.lessons.search import counted, search
from arnak_nb.teaching.lessons.tutor import tutor_for
from tests.teaching.lessons.making import SAMPLE, judge_moves, task_of

DO, TRY, PREDICT = task_file(SAMPLE).tasks
TWO_CAMPS = {
    "you": {"hand": ["fear", "fear"]},
    "others": [{"hand": ["fear"]}],
    "script": ["dig camp-tablets with fear", "end"],
    "turns": 2,
    "goal": ["coins = 2", "tablets = 2"],
    "solution": ["dig camp-tablets", "end", "dig camp-coins"],
}


def test_any_right_route_counts():
    assert judge_moves(DO, ["play funding-car", "dig camp-coins with fear"]).solved


def test_moves_after_the_goal_is_reached_change_nothing():
    assert judge_moves(DO, [*DO.solution, "end", "pass"]).solved


def test_a_dead_end_is_noticed_while_moves_are_still_left():
    attempt = attempt_of(DO, ["dig camp-tablets with fear"])
    assert len(attempt.game.legal_moves()) > 1
    assert attempt.verdict().status == "dead-end"
    assert not attempt.verdict().why


def test_a_listed_mistake_gets_its_own_words():
    verdict = judge_moves(DO, ["dig camp-coins with funding-car"])
    assert (verdict.status, verdict.why.text()) == ("dead-end", "That card's coin is lost.")


def test_a_mistake_may_be_known_by_the_state_reached():
    task = task_of(mistake=[{"when": "tablets > 0", "why": "Wrong camp."}])
    assert judge_moves(task, ["dig camp-tablets with fear"]).why.text() == "Wrong camp."
    assert not judge_moves(task, ["dig camp-arrowhead with fear"]).why


def test_a_route_that_can_still_succeed_is_never_called_a_mistake():
    task = task_of(mistake=[{"moves": ["play funding-car"], "why": "Too soon."}])
    assert judge_moves(task, ["play funding-car"]).status == "underway"


def test_a_refused_move_ends_the_replay_and_gives_the_rule():
    verdict = judge_moves(DO, ["play fear", *DO.solution])
    assert (verdict.status, verdict.refusal.rule) == ("refused", "travel.fear")


def test_other_seats_follow_the_script_and_pass_where_it_is_illegal():
    task = task_of(TWO_CAMPS)
    assert judge_moves(task, ["dig camp-coins"]).status == "dead-end"
    assert attempt_of(task, ["dig camp-coins", "end"]).game.player(1).tablets == 2
    assert attempt_of(task, ["dig camp-tablets", "end"]).game.player(1).passed


def test_a_goal_reached_a_turn_too_late_does_not_count():
    late = ["dig camp-tablets with fear", "end", "dig camp-coins with funding-car"]
    task = task_of(goal="coins >= 2", solution=["dig camp-coins with fear"])
    assert judge_moves(task, late).status == "dead-end"
    assert judge_moves(task_of(goal="coins >= 2", solution=late, turns=2), late).solved


def test_a_try_needs_the_move_meant_and_the_rule_meant():
    assert judge_moves(TRY, ["play fear"]).solved
    assert judge_moves(TRY, ["play hat"]).status == "refused"
    assert judge_moves(TRY, ["dig camp-coins", "end"]).status == "dead-end"


def test_an_answer_is_judged_by_the_engine():
    assert [judge_answer(PREDICT, at).status for at in range(3)] == ["wrong", "solved", "wrong"]
    with pytest.raises(ArnakError, match="option"):
        judge_answer(PREDICT, 3)


def test_a_search_that_runs_out_claims_no_dead_end():
    outlook = search(DO, Attempt(DO).moment, budget=1)
    assert outlook.way is None
    assert not outlook.dead_end


def shortest_by_brute_force(task, moment, way=()):
    if flow.arrived(task, moment):
        return counted(way)
    moves = [] if flow.out_of_turns(task, moment) else legal_moves(moment.state)
    found = [
        shortest_by_brute_force(task, flow.advance(task, moment, move), (*way, move))
        for move in moves
        if task.offers(moment.state, move)
    ]
    return min((length for length in found if length is not None), default=None)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_brute_force(seed):
    hand = ["fear", "fear", "funding-car", "exploration-boat"]
    solution = ["play funding-car", "dig camp-tablets with fear", "end", "dig camp-coins with fear"]
    task = task_of(
        TWO_CAMPS, you={"hand": hand}, goal=["coins = 3", "tablets = 2"], solution=solution,
        show=["sites", "hand"],
    )  # fmt: skip
    attempt, luck = Attempt(task), random.Random(seed)
    for _ in range(1 + seed % 2):
        state = state_of(attempt.game)
        attempt.play(luck.choice([one for one in legal_moves(state) if task.offers(state, one)]))
    way, certain = search(task, attempt.moment)
    assert certain
    assert (way and counted(way)) == shortest_by_brute_force(task, attempt.moment)


def test_after_the_written_hints_comes_the_next_move_from_where_the_learner_stands():
    tutor = tutor_for(DO)
    tutor.attempt.play("play funding-car")
    tutor.hint()
    assert (len(tutor.hints()), tutor.pointed_move()) == (1, None)
    tutor.hint()
    assert str(tutor.pointed_move()) == "dig camp-coins with fear"


def test_undo_takes_back_the_other_seats_answer_too():
    tutor = tutor_for(task_of(TWO_CAMPS))
    for move in ("dig camp-coins", "end"):
        tutor.attempt.play(move)
    tutor.undo()
    assert list(map(str, tutor.game.history)) == ["dig camp-coins with fear"]
