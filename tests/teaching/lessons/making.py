"""Small tasks for tests."""

from pathlib import Path

from arnak_nb.teaching.lessons.judge import attempt_of
from arnak_nb.teaching.lessons.reader import read_lesson

FORMATS = Path(__file__).parents[2] / "formats"
SAMPLE = FORMATS / "tasks-1.toml"

THREE_COINS = {
    "you": {"hand": ["fear", "funding-car"]},
    "goal": "coins >= 3",
    "solution": ["dig camp-coins with fear", "play funding-car"],
}


def task_of(base=THREE_COINS, **keys):
    """A task of these keys. `None` takes a key of `base` away."""
    table = {key: value for key, value in (base | keys).items() if value is not None}
    return read_lesson({"title": "Test", "task": [{"text": "Go."} | table]}, "test").tasks[0]


def judge_moves(task, moves):
    return attempt_of(task, moves).verdict()
