"""What the judge accepts can also be done on the screen."""

import pytest

from arnak_nb.teaching.lessons.judge import attempt_of
from arnak_nb.teaching.lessons.tasks import PlayedTask
from arnak_nb.widgets.lessons.lesson_panel import LessonPanel
from tests.teaching.lessons.shipped import each_file
from tests.widgets.lessons.solving import make, solve


@pytest.mark.parametrize("load", each_file())
def test_every_solution_and_every_refused_mistake_can_be_clicked(load, opened):
    panel = opened(LessonPanel(load()))
    for place, task in enumerate(panel.lesson.tasks):
        for mistake in task.mistakes if isinstance(task, PlayedTask) else ():
            if attempt_of(task, mistake.moves).refused:
                panel.turn_to(place)
                for move in mistake.moves:
                    make(panel, move)
                assert panel.view.tutor.verdict().why == mistake.why, (task.key, mistake.moves)
        panel.turn_to(place)
        solve(panel)
        assert task.key in panel.progress.solved, panel.view.tutor.verdict()
        assert panel.error is None
