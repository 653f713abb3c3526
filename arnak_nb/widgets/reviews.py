"""The review of a game, as a widget of its own."""

from typing import TYPE_CHECKING

from arnak_nb.game import Game, played
from arnak_nb.game.view import player_count
from arnak_nb.storage.fields import Field
from arnak_nb.teaching.coach import Hint
from arnak_nb.teaching.coach.frames import review_frame
from arnak_nb.text.catalogue import error, say, speaking
from arnak_nb.widgets.clickable import Clickable
from arnak_nb.widgets.controls import box
from arnak_nb.widgets.lifetime import close_all
from arnak_nb.widgets.markup import tag
from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.play import Table, show_line
from arnak_nb.widgets.review_box import ReviewBox

if TYPE_CHECKING:
    import pandas as pd


def review(game: Game, seat: int | None = None) -> "ReviewPanel":
    """Plots each player's expected score through a game, and lists the moves that cost most.

    The moves are one `seat`'s, or everyone's. Each shows the better line, and opens its position
    on a table, to try again against `greedy`. `.frame()` gives every judged move as a DataFrame.
    The game need not be over, and is left as it is.
    """
    if not isinstance(game, Game):
        raise Field(game).fault("coach.review.not_a_game")
    if not played(game):
        raise error("coach.review.no_moves")
    last = player_count(game) - 1
    return ReviewPanel(game, None if seat is None else [Field(seat, "seat").whole(most=last)])


class ReviewPanel(Panel):
    styles = ("coach.css",)

    def __init__(self, game: Game, seats: list[int] | None) -> None:
        super().__init__("ak-review-panel")
        self.box = ReviewBox(self, self._retry, self._show_line, self._open_lesson)
        self.table: Table | None = None
        self._heading = Clickable(css="ak-grow")
        self._caption = Clickable()
        self._again, self._lesson = box("ak-stack"), box("ak-stack")
        with self.changing():
            self.box.begin(game, seats)
            heading = box("ak-line", self._heading, self.switch)
            self.lay_out(heading, self.box, self._lesson, self._caption, self._again)

    def frame(self) -> "pd.DataFrame":
        """A row for each move that had an alternative, with its cost and the better move.

        It waits for the review to be complete.
        """
        self.box.wait()
        review = self.box.review
        if review is None or review.done < 1:
            raise self.error or error("coach.review.closed")
        with speaking(self.language):
            return review_frame(review)

    def title(self) -> str:
        return say("coach.review.title")

    def redraw(self) -> None:
        self._heading.show(tag("h2", say("coach.review.title")))
        self.box.redraw()
        trying = say("coach.review.trying", number=self.box.trying)
        self._caption.show(tag("p", trying, data_live=True) if self.table else "")

    def _retry(self, game: Game, seat: int) -> None:
        close_all(self._again.children)
        others = {other: "greedy" for other in range(player_count(game)) if other != seat}
        self.table = Table(game, others)
        self._again.children = (self.table,)

    def _show_line(self, hint: Hint, place: int) -> None:
        if self.table is None:
            self.box.retry(place)
        assert self.table is not None
        show_line(self.table, hint)

    def _open_lesson(self, rule: str) -> None:
        # Imported late, as most reviews never need it.
        from arnak_nb.teaching.lessons.library import lesson_named
        from arnak_nb.widgets.lessons.lesson_panel import LessonPanel

        self._close_lesson()
        lesson = LessonPanel(
            lesson_named(rule), self.guard(self._close_lesson), "coach.review.back"
        )
        self._lesson.children = (lesson,)
        lesson.page_script.bring_into_view()

    def _close_lesson(self) -> None:
        close_all(self._lesson.children)
        self._lesson.children = ()
