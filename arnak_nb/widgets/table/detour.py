"""A lesson that takes the table's place until its learner goes back to the game."""

import ipywidgets

from arnak_nb.widgets.panel import Panel


class Detour(ipywidgets.Box):  # type: ignore[misc]
    """Empty, or holding one lesson."""

    def __init__(self, table: Panel) -> None:
        super().__init__(_dom_classes=("ak-detour",))
        self._table = table

    def take(self, rule: str) -> None:
        # Imported here, since lessons are built of the table's parts.
        from arnak_nb.teaching.lessons.library import lesson_named
        from arnak_nb.widgets.lessons.lesson_panel import LessonPanel

        self.children = (LessonPanel(lesson_named(rule), leave=self._table.guard(self._leave)),)
        # The table's layout would reach into the lesson's parts.
        self._table.remove_class("ak-table")

    def _leave(self) -> None:
        (lesson,), self.children = self.children, ()
        self._table.add_class("ak-table")
        lesson.close()
