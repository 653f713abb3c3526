"""The home page: a live table, under a bar that leads to everything else."""

from arnak_nb.art.icons import icon
from arnak_nb.game import Game
from arnak_nb.session.saves import read_session, unfinished_games
from arnak_nb.teaching.lessons.paths import path_followed
from arnak_nb.teaching.lessons.progress import progress_here
from arnak_nb.text.catalogue import say
from arnak_nb.text.course import AddressOf, notebook_address, notebook_numbered
from arnak_nb.widgets.clickable import Clickable
from arnak_nb.widgets.markup import button, tag
from arnak_nb.widgets.play import Table
from arnak_nb.widgets.progress_watch import watch_progress

# Each menu's icon and pages. A page that is a notebook has that notebook's number.
MENUS: dict[str, tuple[str, dict[str, int | str | None]]] = {
    "learn": (
        "notebook",
        {"tonight": 10, "guided-game": "10b", "course": 11, "puzzles": 24, "look-up": None},
    ),
    "play": ("archaeologist", {"table": 1, "companion": 25}),
    "analyse": (
        "glass",
        {"python": 30, "deck-maths": 31, "experiments": 41, "workshop": 46, "game-ai": 48},
    ),
    "teach": ("temple", {"demonstrations": 50, "lesson-plans": 51, "homework": None}),
}
# The deal that the README and the notebooks speak of.
_FIRST_SEED = 7


class Home(Table):
    """`address_of` gives the address of a page of `MENUS`, or of `lesson/ID`.

    It is asked in the page's language. A page with no address is left out.
    """

    styles = (*Table.styles, "home.css")

    def __init__(self, address_of: AddressOf) -> None:
        self._address_of = address_of
        self._unfinished = next(iter(unfinished_games()), None)
        self._progress = progress_here()
        is_newcomer = not (self._unfinished or self._progress.solved)
        super().__init__(Game(2, seed=_FIRST_SEED if is_newcomer else None), {1: "greedy"})
        self.add_class("ak-home")
        self._bar = Clickable(self.guard(lambda _action: self._resume()), "ak-home-bar")
        self.on_redraw(self._draw_bar)
        self.refresh()
        self.children = (self._bar, *self.children)
        watch_progress(self, self._progress)

    def title(self) -> str:
        return say("home.title")

    def _draw_bar(self) -> None:
        menus = tag("nav", map(self._menu, MENUS), aria_label=say("home.menus"))
        offers = tag("div", [self._game_offer(), self._lesson_offer()], "ak-offers")
        self._bar.show(tag("h1", self.title()) + menus + offers)

    def _menu(self, menu: str) -> str:
        picture, pages = MENUS[menu]
        links = [
            tag("a", _described(f"home.page.{page}"), href=address)
            for page in pages
            if (address := self._address_of(page))
        ]
        if not links:
            return ""
        id = f"ak-{menu}-{self.model_id}"
        label = [icon(picture, ""), say(f"home.menu.{menu}")]
        opener = tag("button", label, "ak-button", type="button", popovertarget=id)
        return opener + tag("div", links, "ak-home-menu", id=id, popover=True)

    def _game_offer(self) -> str:
        # Once a move is made, the game to go on with is the one on the table.
        if not self._unfinished or (self.game and self.game.history):
            return ""
        words = _described("home.offer.game", round=self._unfinished.session.game.round)
        return button("resume", words, "ak-button ak-primary")

    def _lesson_offer(self) -> str:
        if not self._progress.solved:
            page, words = "tonight", _described("home.offer.begin")
        elif lesson := path_followed(self._progress).next_lesson(self._progress):
            page = f"lesson/{lesson.id}"
            words = _described("home.offer.lesson", lesson=lesson.heading())
        else:
            return ""
        address = self._address_of(page)
        return tag("a", words, "ak-button ak-primary", href=address) if address else ""

    def _resume(self) -> None:
        offered, self._unfinished = self._unfinished, None
        if offered:
            self._change_game(read_session(offered.path), offered.path)


def home() -> Home:
    """The page on which `arnak lab` opens: a game against a bot, and links to the notebooks."""
    return Home(_notebook_of)


def _described(key: str, **values: object) -> list[str]:
    return [tag("b", say(f"{key}.name")), tag("span", say(f"{key}.about", **values))]


def _notebook_of(page: str) -> str | None:
    if page.startswith("lesson/"):
        return notebook_address(page)
    number = {name: number for _, pages in MENUS.values() for name, number in pages.items()}[page]
    return None if number is None else notebook_numbered(number)
