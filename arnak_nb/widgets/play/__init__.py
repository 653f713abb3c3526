"""`Table`: the lobby, the game in hand, and the lessons and the editor that open over them."""

from pathlib import Path
from typing import ClassVar

from arnak_nb.engine.errors import ArnakError
from arnak_nb.game import Game
from arnak_nb.session.autosave import Autosave
from arnak_nb.session.bot_seats import Seating
from arnak_nb.session.saves import unfinished_games
from arnak_nb.session.session import Session
from arnak_nb.teaching.coach import Hint
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.quoting import quoted
from arnak_nb.widgets.confirmation import Confirmation
from arnak_nb.widgets.controls import set_shown
from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.play.lobby import Lobby
from arnak_nb.widgets.play.overlay import Overlay
from arnak_nb.widgets.table.playing import PlayScreen


class Table(Panel):
    """A game of Arnak to play with the mouse, by touch or by keyboard.

    With no `game` it opens on the new-game form. `bots` maps seats to bots, or to the names
    of shipped ones: `Table(game, bots={1: "greedy"})`. The table follows moves made in Python.
    """

    styles: ClassVar[tuple[str, ...]] = ("parts.css", "table.css", "coach.css", "purchases.css")

    def __init__(self, game: Game | Session | None = None, bots: Seating | None = None) -> None:
        if not isinstance(game, Game | Session | None):
            raise error("table.not_a_game", given=quoted(game))
        if game is None and bots:
            raise error("table.bots.no_game")
        session = Session(game, bots) if isinstance(game, Game) else game
        super().__init__("ak-table")
        self._screen: PlayScreen | None = None
        # Each screen is made when it is first needed, which halves the widgets of a first paint.
        self._lobby: Lobby | None = None
        self._in_lobby = False
        self._can_resume = bool(session and not session.game.history and unfinished_games())
        self._overlay = Overlay(self)
        self._confirmation = Confirmation(self)
        with self.changing():
            self.lay_out(self._confirmation, self._overlay)
            if session is None:
                self._enter_lobby()
            else:
                self._open_session(session)

    @property
    def game(self) -> Game | None:
        """The game on the table, or `None` before the first is started."""
        return self._screen.controller.game if self._screen else None

    @property
    def _autosave(self) -> Autosave | None:
        return self._screen.controller.session.autosave if self._screen else None

    def title(self) -> str:
        return say("table.title")

    def redraw(self) -> None:
        if self._lobby and self._in_lobby:
            self._lobby.redraw(can_go_back=self._screen is not None)
        elif self._screen:
            self._screen.redraw(self._can_resume)
        if self._lobby:
            set_shown(self._lobby, self._in_lobby and not self._overlay.children)
        if self._screen:
            set_shown(self._screen, not self._in_lobby and not self._overlay.children)

    def _change_game(self, session: Session, resumed: Path | None = None) -> None:
        def change() -> None:
            self._open_session(session, resumed)
            self.page_script.bring_into_view()

        if self._autosave and self._autosave.failing:
            self._confirmation.ask("table.unsaved", yes=change, no=self._leave_lobby)
        else:
            change()

    def _open_session(self, session: Session, resumed: Path | None = None) -> None:
        session.start_autosave(resumed)
        if self._screen is None:
            self._screen = PlayScreen(self, session, self._enter_lobby, self._overlay.open_lesson)
            self.children += (self._screen,)
        else:
            self._screen.open_session(session)
        self._in_lobby = False
        if session.notice:
            self.error = ArnakError(session.notice)

    def _enter_lobby(self) -> None:
        if self._lobby is None:
            self._lobby = Lobby(self, self._change_game, self._leave_lobby, self._edit)
            self.children += (self._lobby,)
        self._lobby.look(self._screen.controller.session if self._screen else None)
        self._can_resume = False
        self._in_lobby = True

    def _edit(self) -> None:
        self._confirmation.dismiss()
        self._overlay.open_editor(lambda: self.game, self._play_position)

    def _play_position(self, game: Game) -> None:
        self._change_game(
            self._screen.controller.session.with_game(game) if self._screen else Session(game)
        )

    def _leave_lobby(self) -> None:
        self._confirmation.dismiss()
        self._in_lobby = False


def show_line(table: Table, hint: Hint) -> None:
    """Shows a line of the coach's on a table that has a game."""
    assert table._screen is not None
    with table.changing():
        table._screen.coaching.show_line(hint)
        table.page_script.bring_into_view()


def autosave_of(table: Table) -> Autosave | None:
    """Where the game on the table is saved after each move."""
    return table._autosave
