"""The playable table."""

from pathlib import Path

from arnak_nb.engine.errors import ArnakError
from arnak_nb.game.game import Game
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.matching import quoted
from arnak_nb.widgets.clickable import Clickable
from arnak_nb.widgets.controls import box, set_shown
from arnak_nb.widgets.markup import button, said, tag
from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.table.bot_seats import Seating, seated_bots
from arnak_nb.widgets.table.detour import Detour
from arnak_nb.widgets.table.form import NewGameForm
from arnak_nb.widgets.table.playing import PlayScreen
from arnak_nb.widgets.table.saving import OpenBox
from arnak_nb.widgets.table.sittings import Sitting


class Table(Panel):
    """A game of Arnak to play with the mouse, by touch or by keyboard.

    With no `game` it opens on the new-game form. `bots` maps seats to bots, or to the names
    of shipped ones: `Table(game, bots={1: "greedy"})`. The table follows moves made in Python.
    """

    styles = ("parts.css", "table.css")

    def __init__(self, game: Game | None = None, bots: Seating | None = None) -> None:
        if not isinstance(game, Game | None):
            raise error("table.not_a_game", given=quoted(game))
        if game is not None:
            seated_bots(game, bots)
        elif bots:
            raise error("table.bots.no_game")
        super().__init__("ak-table")
        self._screen: PlayScreen | None = None
        self._in_lobby = True
        self._heading = Clickable(self.guard(self._leave_lobby), "ak-grow")
        self._form = NewGameForm(self, self._sit_down)
        self._open_box = OpenBox(self, self._sit_down)
        self._lobby = box(
            "ak-lobby", box("ak-line", self._heading, self.switch), self._form, self._open_box
        )
        self._detour = Detour(self)
        with self.changing():
            self.lay_out(self._lobby, self._detour)
            self._open_box.look()
            if game is not None:
                self._sit_down(Sitting(game, bots or {}))

    @property
    def game(self) -> Game | None:
        """The game on the table, or `None` before the first is started."""
        return self._screen.controller.game if self._screen else None

    def title(self) -> str:
        return say("table.title")

    def redraw(self) -> None:
        if self._screen and not self._in_lobby:
            self._screen.redraw(can_resume=bool(self._open_box.unfinished))
        else:
            back = button("back", said("table.form.back")) if self._screen else ""
            self._heading.show(tag("div", [tag("h2", said("table.form.title")), back], "ak-line"))
            self._form.redraw()
            self._open_box.redraw()
        set_shown(self._lobby, self._in_lobby)
        if self._screen:
            set_shown(self._screen, not self._in_lobby and not self._detour.children)

    def _sit_down(self, sitting: Sitting, resumed: Path | None = None) -> None:
        if self._screen is None:
            self._screen = PlayScreen(self, sitting, self._enter_lobby, resumed)
            self._screen.controller.open_lesson = self._detour.take
            self.children += (self._screen,)
        else:
            self._screen.sit_down(sitting, resumed)
        self._in_lobby = False
        if sitting.notice:
            self.error = ArnakError(sitting.notice)

    def _enter_lobby(self) -> None:
        self._open_box.look(but=self._screen.autosave.path if self._screen else None)
        self._in_lobby = True

    def _leave_lobby(self, _action: str) -> None:
        self._in_lobby = False
