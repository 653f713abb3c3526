"""The table as the editor shows it: a picture of the draft, or a task that is being solved."""

from collections.abc import Callable

from arnak_nb.engine.moves import Move
from arnak_nb.engine.state import State
from arnak_nb.game.game import game_at
from arnak_nb.teaching.lessons.judge import Attempt
from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.table.controller import Controller


class Picture(Controller):
    """Reports the thing clicked to `on_point`. While `solving`, clicks are moves."""

    def __init__(
        self,
        panel: Panel,
        state: State,
        on_point: Callable[[str], object],
        on_solved: Callable[[Attempt], object],
    ) -> None:
        super().__init__(panel, game_at(state), helpful=False)
        self.solving: Attempt | None = None
        self.read_only = True
        self._shown: State | None = state
        self._on_point, self._on_solved = on_point, on_solved
        self.on_move.append(self._moved)

    def show(self, state: State, seat: int) -> None:
        """Shows this table through that player's eyes."""
        if state is not self._shown:
            self._shown, self.solving, self.read_only = state, None, True
            self.sit_down(game_at(state))
        self.viewer = min(seat, len(state.players) - 1)

    def solve(self, attempt: Attempt) -> None:
        self._shown, self.solving, self.read_only = None, attempt, False
        self.marked = set()
        self.sit_down(attempt.game)

    def act(self, action: str) -> None:
        if self.solving:
            super().act(action)
        else:
            self._on_point(action)

    def _moved(self, _move: Move) -> None:
        if attempt := self.solving:
            attempt.follow()
            self.read_only = attempt.out_of_turns
            if attempt.solved:
                self._on_solved(attempt)
