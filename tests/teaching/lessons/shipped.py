"""The shipped lessons and puzzles as test parameters. Nothing is read in full until a test runs,
so a fault in one file fails that file's tests alone."""

import pytest

from arnak_nb.teaching.lessons.library import lesson_named, puzzle_named, shipped_ids
from arnak_nb.text.course import UNITS

_NOTEBOOK = {rule: unit.number for unit in UNITS for rule in unit.rules}


def each_lesson():
    """Ids such as `nb13-travel.pilot`, so that `-k` picks a notebook, a chapter or a rule."""
    return [
        pytest.param(lambda rule=rule: lesson_named(rule), id=f"nb{_NOTEBOOK.get(rule)}-{rule}")
        for rule in shipped_ids("lessons")
    ]


def each_puzzle():
    return [
        pytest.param(lambda name=name: puzzle_named(name), id=f"puzzle-{name}")
        for name in shipped_ids("puzzles")
    ]


def each_guide():
    return [
        pytest.param(lambda name=name: lesson_named(name), id=f"guide-{name}")
        for name in shipped_ids("guides")
    ]


def each_file():
    return each_lesson() + each_puzzle() + each_guide()


def tasks_of(lesson, kind):
    return [task for task in lesson.tasks if isinstance(task, kind)]
