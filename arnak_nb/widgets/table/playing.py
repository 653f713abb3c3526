"""The screen on which a game is played: all the parts, the tabs and the tools."""

from collections.abc import Callable
from functools import cached_property, partial

import ipywidgets

from arnak_nb.engine.moves import Move
from arnak_nb.game import Game
from arnak_nb.session.session import Session
from arnak_nb.teaching.lessons.progress import progress_here
from arnak_nb.text.catalogue import say
from arnak_nb.widgets.clickable import Clickable
from arnak_nb.widgets.controls import box, field, set_class, set_shown
from arnak_nb.widgets.markup import button, tag
from arnak_nb.widgets.meanings import Legend
from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.table.coaching import Coaching
from arnak_nb.widgets.table.controller import Controller
from arnak_nb.widgets.table.drawer import BOARDS, MENU, Drawer, Menu
from arnak_nb.widgets.table.elements import home_of
from arnak_nb.widgets.table.modes import Playing
from arnak_nb.widgets.table.news import marks
from arnak_nb.widgets.table.parts import make_part
from arnak_nb.widgets.table.parts.search import SearchPart
from arnak_nb.widgets.table.purchases_page import PurchasesPage
from arnak_nb.widgets.table.saving import SaveBox

# The prompt is drawn last, so a new prompt means that all the rest is in place.
_ALWAYS_SHOWN = ("status", "news", "row", "sites", "track", "hand", "play-area", "board", "prompt")


class PlayScreen(ipywidgets.Box):  # type: ignore[misc]
    """A game in hand. `tools` holds the buttons at the top, each labelled `table.tool.NAME`."""

    def __init__(
        self,
        panel: Panel,
        session: Session,
        leave: Callable[[], object],
        open_lesson: Callable[[str], object],
        mode: Callable[[], Playing] = Playing,
    ) -> None:
        after: dict[str, Callable[[], object]] = {
            "result": lambda: self._show_result(not self._wants_result),
            "review": lambda: self.coaching.review(),
            "again": leave,
        }
        links: dict[str, Callable[[str], object]] = {
            "rule": self.open_rule,
            "lesson": open_lesson,
            "after": lambda way: after[way](),
            "scene": lambda way: self.coaching.turn_line(way),
        }
        self.controller = controller = Controller(
            panel,
            session,
            lambda: self.coaching.line_mode() or mode(),
            links=links,
            on_move=self._moved,
            on_change=self._game_changed,
            on_refusal=lambda _move, refusal: progress_here().miss(refusal.rule),
        )
        # A small window has no room for the play area, so the prompt offers its cards too.
        controller.show_parts(lambda: [*{*_ALWAYS_SHOWN, "deck"} - {"play-area"}])
        self._parts = parts = {name: make_part(controller, name) for name in _ALWAYS_SHOWN}
        self._result = make_part(controller, "result")
        self._can_resume = False
        self._wanted: set[str] = set()
        self.drawer = self._make_drawer()
        self.coaching = Coaching(controller, self.drawer, self._replay)
        self.tools: dict[str, Callable[[], object]] = {
            "undo": lambda: controller.session.undo(),
            "hint": self.coaching.hint,
            "review": self.coaching.back_to_review,
            "save": lambda: self.drawer.turn_to("save"),
            "games": leave,
        }
        self._tool_bar = Clickable(panel.guard(self._use_tool), "ak-tools")
        self._reset_pages()
        # `.ak-play` takes the room that there is, and its shape picks the layout of what it holds.
        self._layout = box(
            "ak-layout",
            box("ak-head", parts["status"], self._tool_bar, panel.switch),
            self.drawer.tabs,
            self.drawer,
            *(parts[name] for name in ("row", "sites", "track")),
            self._result,
            *(parts[name] for name in ("news", "prompt")),
            box("ak-own", parts["hand"], parts["play-area"]),
            parts["board"],
        )
        super().__init__((self._layout,), _dom_classes=("ak-play",))

    def open_session(self, session: Session) -> None:
        """Takes up another game, with the same widgets."""
        self.coaching.forget()
        self.controller.open(session)
        self._reset_pages()

    def _replay(self, game: Game) -> None:
        """Seats the same players at an earlier position, as a game of its own."""
        session = self.controller.session.with_game(game)
        session.start_autosave()
        self.coaching.game_changed()
        self.controller.open(session)
        self._reset_pages()

    def open_rule(self, rule: str) -> None:
        """Where each refusal, log line and search answer leads."""
        self._search.show_rule(rule)
        self.drawer.turn_to("rules")

    def redraw(self, can_resume: bool) -> None:
        session = self.controller.session
        shows_result = session.game.over and self._wants_result and not self.controller.scene
        set_shown(self._result, shows_result)
        set_class(self._result, "ak-open", shows_result)
        if shows_result:
            self._result.redraw()
        self._can_resume = can_resume
        self._follow_action()
        for board in BOARDS:
            set_class(self._layout, f"ak-at-{board}", board == self.drawer.board)
        lit = set(map(home_of, self.controller.lit()))
        changed = {
            home_of(element)
            for element, (_, seat) in marks(self.controller.news).items()
            if seat != self.controller.view.seat
        }
        self.drawer.redraw(shows_result, lit, changed)
        label = say("table.tool.label")
        self._tool_bar.show(tag("div", self._tools(), "ak-line", role="group", aria_label=label))
        for name, part in self._parts.items():
            set_class(part, "ak-marked", name in self.controller.mode.marked)
            part.redraw()

    def _follow_action(self) -> None:
        """Where one board is shown at a time, turns to the one that a choice or a mark is on."""
        controller = self.controller
        answers = controller.elements_of(controller.answers() if controller.takes_clicks else [])
        wanted = answers or set(controller.mode.marked)
        boards = [board for board in BOARDS if board in map(home_of, wanted)]
        if wanted != self._wanted and boards and self.drawer.board not in boards:
            self.drawer.board = boards[0]
        self._wanted = wanted

    def _tools(self) -> list[str]:
        session = self.controller.session
        # Running a cell again, as after a dead kernel, may have put a fresh game here.
        labels = {"games": "resume"} if self._can_resume and not session.game.history else {}
        able = {"undo": session.can_undo, "hint": self.coaching.can_hint}
        return [
            button(
                name,
                say(f"table.tool.{labels.get(name, name)}"),
                "ak-button" if name in able else "ak-button ak-rare",
                disabled=not able.get(name, True),
                data_repeat=name == "undo",
            )
            for name in self.tools
            if name != "review" or self.coaching.has_review
        ]

    def _make_drawer(self) -> Drawer:
        controller = self.controller

        def parts(*names: str) -> list[Callable[[], ipywidgets.Widget]]:
            return [partial(make_part, controller, name) for name in names]

        drawer = Drawer(controller.panel, lambda: self._show_result(False))
        drawer.add_page("deck", "card", *parts("deck", "odds"))
        drawer.add_page("buy", "coin", partial(PurchasesPage, controller))
        drawer.add_page("scores", "points", *parts("scores"))
        drawer.add_page("log", "notebook", *parts("log"))
        hide_hands = partial(_HideHands, controller)
        drawer.add_page("players", "archaeologist", *parts("supply", "players"), hide_hands)
        drawer.add_page("moves", "free", *parts("moves"))
        drawer.add_page("rules", "glass", lambda: self._search)
        drawer.add_page("legend", "compass", Legend)
        drawer.add_page("save", None, partial(SaveBox, controller))
        drawer.add_page(MENU, None, lambda: Menu(drawer, self._tools, self._use_tool))
        return drawer

    @cached_property
    def _search(self) -> SearchPart:
        return SearchPart(self.controller)

    def _use_tool(self, name: str) -> None:
        if self.drawer.page == MENU:
            self.drawer.shut()
        self.tools[name]()

    def _reset_pages(self) -> None:
        self.drawer.shut()
        self._show_result(True)

    def _show_result(self, wanted: bool) -> None:
        self._wants_result = wanted
        if self.controller.game.over:
            self.drawer.shut()

    def _game_changed(self) -> None:
        self._show_result(True)
        self.coaching.game_changed()

    def _moved(self, _move: Move) -> None:
        # Someone who plays from the list of moves stays there; anyone else needs the boards.
        if self.drawer.page != "moves":
            self.drawer.shut()


class _HideHands(ipywidgets.Checkbox):  # type: ignore[misc]
    def __init__(self, controller: Controller) -> None:
        super().__init__(indent=False)
        self._controller = controller
        field(
            controller.panel,
            "table.form.hide_hands",
            self,
            lambda hidden: controller.session.set_hide_hands(hidden),
        )

    def redraw(self) -> None:
        session = self._controller.session
        self.value, self.disabled = session.hide_hands, len(session.people) < 2
