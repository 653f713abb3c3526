"""What a puzzle must prove beyond any other task: its par, and that it needs no luck."""

from collections import deque
from dataclasses import replace

import pytest

from arnak_nb.engine.moves import END
from arnak_nb.engine.referee import legal_moves
from arnak_nb.game.game import state_of
from arnak_nb.teaching.lessons.flow import Moment, advance, arrived, out_of_turns
from arnak_nb.teaching.lessons.judge import Attempt
from arnak_nb.teaching.lessons.library import puzzle_ids, puzzle_named
from arnak_nb.teaching.lessons.search import key_of

every_puzzle = pytest.mark.parametrize("name", puzzle_ids())


def can_be_solved_within(task, most):
    """Tries every move on offer. Ending a turn is free, so it goes to the front."""
    waiting, seen = deque([(Moment(task.start), 0)]), set()
    while waiting:
        moment, length = waiting.popleft()
        if arrived(task, moment):
            return True
        if out_of_turns(task, moment) or (key := key_of(moment)) in seen:
            continue
        seen.add(key)
        for move in legal_moves(moment.state):
            if move is END:
                waiting.appendleft((advance(task, moment, move), length))
            elif length < most and task.offers(moment.state, move):
                waiting.append((advance(task, moment, move), length + 1))
    return False


def solved(task):
    attempt = Attempt(task)
    for move in task.solution:
        assert attempt.play(move) is None
    assert attempt.solved
    return attempt


@every_puzzle
def test_par_can_be_reached_and_not_beaten(name):
    (task,) = puzzle_named(name).tasks
    assert solved(task).length == task.par
    assert not can_be_solved_within(task, task.par - 1)


def test_the_search_would_catch_a_par_that_is_too_high():
    (task,) = puzzle_named("chain-reaction").tasks
    assert can_be_solved_within(task, task.par)


@every_puzzle
def test_the_solution_works_however_the_hidden_things_lie(name):
    (task,) = puzzle_named(name).tasks
    for seed in range(12):
        solved(replace(task, start=state_of(task.game().imagine(task.seat, seed))))
