"""The coach's two pages at the table: hints during a game, and the review after it."""

from collections.abc import Callable

from arnak_nb.game import Game
from arnak_nb.teaching.coach import Hint
from arnak_nb.widgets.review_box import ReviewBox
from arnak_nb.widgets.table.controller import Controller
from arnak_nb.widgets.table.drawer import Drawer
from arnak_nb.widgets.table.hint_page import HintPage
from arnak_nb.widgets.table.modes import Watching
from arnak_nb.widgets.table.preview import Preview


class Coaching:
    """Makes each page when it is first asked for. `replay` seats the same players at a game."""

    def __init__(
        self, controller: Controller, drawer: Drawer, replay: Callable[[Game], object]
    ) -> None:
        self._controller, self._drawer, self._replay = controller, drawer, replay
        self.hint_page: HintPage | None = None
        self.review_box: ReviewBox | None = None
        self._preview: Preview | None = None

    @property
    def can_hint(self) -> bool:
        """Whether it is a person's turn, with their hand on show."""
        return self._controller.takes_clicks and not self._controller.game.over

    @property
    def has_review(self) -> bool:
        """Whether there is a review to go back to, as when one of its moves is being tried."""
        return bool(self.review_box and self.review_box.trying)

    def hint(self) -> None:
        if self.can_hint:
            if self.hint_page is None:
                self.hint_page = HintPage(self._controller, self.show_line)
                self._drawer.add_page("hint", None, self.hint_page)
            self.hint_page.ask()
            self._drawer.turn_to("hint")

    def back_to_review(self) -> None:
        """Opens the review that an attempt came from, even if the attempt is played out."""
        self._drawer.turn_to("review")

    def review(self) -> None:
        game = self._controller.game
        if self.review_box is None:
            self.review_box = ReviewBox(
                self._controller.panel,
                on_retry=lambda game, _: self._replay(game),
                on_line=lambda hint, _: self.show_line(hint),
                on_lesson=self._controller.links["lesson"],
            )
            self._drawer.add_page("review", None, self.review_box)
        shown = self.review_box.review
        if game.over and (shown is None or shown.game.history != game.history):
            self.review_box.begin(game, self._controller.session.people)
        self._drawer.turn_to("review")

    def show_line(self, hint: Hint) -> None:
        """Shows it on the boards, in place of the page that is open."""
        self._preview = Preview(hint, self._drawer.page)
        self._drawer.shut()

    def line_mode(self) -> Watching | None:
        return self._preview.mode() if self._preview else None

    def turn_line(self, way: str) -> None:
        if self._preview and way == "close":
            page, self._preview = self._preview.page, None
            if page:
                self._drawer.turn_to(page)
        elif self._preview:
            self._preview.turn(way)

    def forget(self) -> None:
        """For a new game, which the old review says nothing about."""
        self._preview = None
        if self.review_box:
            self.review_box.forget()

    def game_changed(self) -> None:
        self._preview = None
        if self._drawer.page == "hint":
            self._drawer.shut()
