"""The new-game form."""

from collections.abc import Callable

import ipywidgets

from arnak_nb.bots import NAMES as BOT_NAMES
from arnak_nb.content import Content, ContentSource
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.numbers import HARDEST_RIVAL, MOST_PLAYERS
from arnak_nb.game import Game
from arnak_nb.session.session import Session
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.quoting import quoted
from arnak_nb.text.words import name, player_name
from arnak_nb.widgets.controls import box, field, menu, push_button, set_shown
from arnak_nb.widgets.own_files import content_files
from arnak_nb.widgets.panel import Panel

_PERSON = "person"
# Beside the names of content files, which end in ".toml".
_SHIPPED, _IN_HAND = "shipped", "in_hand"
_LONGEST_SEED = 18


class NewGameForm(ipywidgets.Box):  # type: ignore[misc]
    """Asks who plays, on which side, with which cards and seed, and hands `on_start` that game."""

    def __init__(self, panel: Panel, on_start: Callable[[Session], object]) -> None:
        self._count = menu(panel, "table.form.players", _player_counts, value=2)
        self._board = menu(panel, "table.form.board", _boards)
        self._difficulty = menu(panel, "table.form.difficulty", _difficulties)
        seats = range(MOST_PLAYERS)
        self._names = [_blank() for _ in seats]
        self._kinds = [menu(panel, "table.form.played_by", _kinds) for _ in seats]
        self._seats = [box("ak-line", *pair) for pair in zip(self._names, self._kinds, strict=True)]
        self._contents: dict[str, ContentSource | None] = {_SHIPPED: None}
        self._cards = menu(panel, "table.form.cards", self._content_labels)
        self._seed = _blank()
        self._hide = field(panel, "table.form.hide_hands", ipywidgets.Checkbox(indent=False))
        start = push_button(panel, "table.form.start", lambda: on_start(self._read()), primary=True)
        choices = (self._count, *self._seats, self._difficulty, self._board, self._cards)
        super().__init__(
            (*choices, self._seed, self._hide, box("ak-line", start)),
            _dom_classes=("ak-stack", "ak-form"),
        )

    def look(self, in_hand: Content | None) -> None:
        """Offers the folder's content files. Own cards on the table are the first choice."""
        own = {_IN_HAND: in_hand} if in_hand not in (None, Content({})) else {}
        self._contents = {**own, _SHIPPED: None, **{file: file for file in content_files()}}
        self._cards.options = [(label, key) for key, label in self._content_labels().items()]
        self._cards.index = 0

    def _content_labels(self) -> dict[str, str]:
        words = {key: say(f"table.form.content.{key}") for key in (_SHIPPED, _IN_HAND)}
        return {key: words.get(key, key) for key in self._contents}

    def redraw(self) -> None:
        players = self._count.value
        for seat, line in enumerate(self._seats):
            set_shown(line, seat < players)
            self._names[seat].description = player_name("", seat)
            self._names[seat].placeholder = say("table.form.name")
        set_shown(self._difficulty, players == 1)
        set_shown(self._cards, len(self._contents) > 1)
        set_shown(self._hide, players - len(self._bots()) > 1)
        self._seed.description = say("table.form.seed")
        self._seed.placeholder = say("table.form.any_seed")

    def _bots(self) -> dict[int, str]:
        kinds = enumerate(kind.value for kind in self._kinds[: self._count.value])
        return {seat: kind for seat, kind in kinds if kind != _PERSON}

    def _read(self) -> Session:
        typed = self._seed.value.strip()
        if typed and not (typed.isdecimal() and len(typed) <= _LONGEST_SEED):
            raise error("table.form.bad_seed", seed=quoted(typed), digits=_LONGEST_SEED)
        names = [text.value.strip() for text in self._names[: self._count.value]]
        difficulty = self._difficulty.value if len(names) == 1 else 0
        seed, content = int(typed) if typed else None, self._contents[self._cards.value]
        game = Game(names, self._board.value, seed, difficulty, content=content)
        return Session(game, self._bots(), self._hide.value)


def _blank() -> ipywidgets.Text:
    """Sends its text whole, on leaving it. Sent key by key, it can arrive after the next click."""
    return ipywidgets.Text(continuous_update=False, _dom_classes=("ak-field",))


def _player_counts() -> dict[int, str]:
    counts = range(1, MOST_PLAYERS + 1)
    return {count: say("table.form.player_count", count=count) for count in counts}


def _boards() -> dict[str, str]:
    return {board: say(f"table.form.side.{board}", side=name(board)) for board in BOARDS}


def _difficulties() -> dict[int, str]:
    ends = {0: say("table.form.easiest"), HARDEST_RIVAL: say("table.form.hardest")}
    return {level: f"{level} {ends.get(level, '')}".strip() for level in range(HARDEST_RIVAL + 1)}


def _kinds() -> dict[str, str]:
    # A bot that moves at random is no opponent to start with, so it comes last.
    kinds = (_PERSON, *sorted(BOT_NAMES, key=lambda name: name == "random"))
    return {kind: say(f"table.form.kind.{kind}") for kind in kinds}
