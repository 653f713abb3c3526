"""The game that users hold."""

import os
import secrets
import warnings
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from arnak_nb.content import Content, ContentSource, card_set_of, content_with
from arnak_nb.engine import imagining, numbers, scoring, setup
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.errors import ArnakError
from arnak_nb.engine.moves import Move
from arnak_nb.engine.position_key import position_key
from arnak_nb.engine.referee import apply, legal_moves
from arnak_nb.engine.scoring import Score
from arnak_nb.engine.state import State
from arnak_nb.game import saves, verdicts
from arnak_nb.game.past import in_order, moves_of, replayed
from arnak_nb.game.position_files import position_with_content, read_position_with_content
from arnak_nb.game.position_writer import view_of
from arnak_nb.game.records import Choice, Events, Played, PlayerView, Refusal, Setting
from arnak_nb.maths.deck import Deck
from arnak_nb.storage.fields import Field, faults_at
from arnak_nb.storage.files import FilePath, read_json, read_toml
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.events import seat_name
from arnak_nb.text.moves import prompt_text
from arnak_nb.text.words import name

if TYPE_CHECKING:
    from arnak_nb.maths.forecasting import Forecast
    from arnak_nb.maths.plans import TypedPlan
    from arnak_nb.maths.scenario import Assumed
    from arnak_nb.text.card_lists import Cards

_DRAWN_SEEDS = 10**9


class Game:
    """A game of Lost Ruins of Arnak.

    `players` is 1 to 4, or a list of names. One player means the solo game, against a rival of
    `difficulty` 0 to 5. `board` is `"bird"` or `"snake"`. The same `seed` gives the same game on
    every machine; with none, one is drawn and kept in `game.seed`.
    `content` holds cards of your own.
    """

    __slots__ = ("_earlier", "_legal", "_past", "_setting", "_start", "_state", "_watchers")

    def __init__(
        self,
        players: int | Sequence[str] = 2,
        board: str = "bird",
        seed: int | None = None,
        difficulty: int = 0,
        *,
        content: ContentSource | None = None,
    ) -> None:
        names = _names(Field(players, "players"))
        level = Field(difficulty, "difficulty")
        if level.whole(most=numbers.HARDEST_RIVAL) and len(names) > 1:
            raise level.fault("game.difficulty_not_solo")
        side = BOARDS[Field(board, "board").id(BOARDS)]
        seed = secrets.randbelow(_DRAWN_SEEDS) if seed is None else _seed(seed)
        self._begin(setup.new_game(side, card_set_of(content), seed, names, level.whole()))

    def _begin(
        self, start: State, moves: Sequence[Move] = (), earlier: Sequence[Move] = ()
    ) -> None:
        self._start = start
        self._state, self._past = replayed(start, moves)
        self._earlier = tuple(earlier)
        self._legal: list[Move] | None = None
        names = tuple([player.name for player in start.players])
        self._setting: Setting = (start.board, start.content, names)
        self._watchers: tuple[Callable[[], object], ...] = ()

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any] | FilePath,
        seed: int = 0,
        *,
        content: ContentSource | None = None,
    ) -> "Game":
        """A game from a position: a dict, or the path of a TOML file.

        `content` takes the place of any cards that the position holds.
        """
        seed, cards = _seed(seed), None if content is None else card_set_of(content)
        if not isinstance(position, str | os.PathLike):
            return game_at(read_position_with_content(position, seed, cards))
        table = read_toml(position)
        with faults_at(position):
            return game_at(read_position_with_content(table, seed, cards))

    # Playing

    def legal_moves(self) -> list[Move]:
        """Every legal move, once each, in a stable order. Empty only when the game is over."""
        if self._legal is None:
            self._legal = legal_moves(self._state)
        return self._legal[:]

    def play(self, move: Move | str) -> Events:
        """Make a move, and return the events that followed. A failed move changes nothing."""
        state = self._state
        if not isinstance(move, Move) or move not in (self._legal or legal_moves(state)):
            move = verdicts.move_meant(move, state)
        seat, self._legal = state.to_move, None
        try:
            apply(state, move)
        except BaseException:
            # An interrupt must not leave half a move on the table.
            self._state, self._past = replayed(self._start, moves_of(self._past))
            raise
        self._past = (seat, move, state.log, self._past)
        for watcher in self._watchers:
            watcher()
        return Events(state.log, self._setting)

    def why_not(self, move: Move | str) -> Refusal | None:
        """`None` if the rules allow the move; otherwise the rule that forbids it, and why."""
        return verdicts.refusal(move, self._state)

    def undo(self) -> None:
        """Take back one move. Making it again brings the same luck."""
        if self._past is None:
            raise error("game.earlier_moves" if self._earlier else "game.nothing_to_undo")
        self._state, self._past = replayed(self._start, moves_of(self._past[3]))
        self._legal = None
        for watcher in self._watchers:
            watcher()

    def copy(self) -> "Game":
        """An independent game with the same past and the same luck to come."""
        other = Game.__new__(Game)
        other._start, other._past, other._earlier = self._start, self._past, self._earlier
        other._legal, other._setting, other._watchers = self._legal, self._setting, ()
        other._state = self._state.copy()
        return other

    __copy__ = copy

    def after(self, move: Move | str) -> "Game":
        """A copy with the move made."""
        other = self.copy()
        other.play(move)
        return other

    def imagine(self, seat: int, seed: int = 0) -> "Game":
        """A copy, with no history, in which all that this seat can't know is dealt afresh."""
        return game_at(imagining.imagined(self._state, self._seat(seat), _seed(seed)))

    # Looking

    @property
    def seed(self) -> int:
        return self._state.seed

    @property
    def content(self) -> Content:
        """The cards that this game is played with."""
        return content_with(self._state.content)

    @property
    def to_move(self) -> int:
        """The seat that must decide now, between rounds too."""
        return self._state.to_move

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def pending(self) -> Choice | None:
        """The open choice, if there is one."""
        state = self._state
        return Choice(prompt_text(state), tuple(state.options)) if state.steps else None

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves so far."""
        return (*self._earlier, *moves_of(self._past))

    def scores(self) -> list[Score]:
        """Each seat's points now. In a solo game the rival is seat 1."""
        return scoring.scores(self._state)

    def winners(self) -> list[int]:
        """The seats that have won, or would if the game ended now."""
        return scoring.winners(self._state)

    def player(self, seat: int) -> PlayerView:
        """A read-only view of one player, hidden cards included."""
        seat = self._seat(seat)
        return view_of(self._state.players[seat], seat)

    def position(self) -> dict[str, Any]:
        """The whole table as plain data, hidden cards included."""
        return position_with_content(self._state)

    def key(self) -> Hashable:
        """A value that is equal for equal positions, hidden cards and an open choice included."""
        return position_key(self._state)

    def deck(self, seat: int) -> Deck:
        """The deck as its owner knows it: in layers."""
        return Deck.layered(*self._state.players[self._seat(seat)].deck, content=self.content)

    def forecast(
        self,
        seat: int,
        plan: "TypedPlan | None" = None,
        *,
        play: "Cards | None" = None,
        assume: "Assumed | None" = None,
        reshuffle: bool = False,
    ) -> "Forecast":
        """Follow this seat's cards from here to the game's end; see `arnak_nb.forecast`.

        What `assume` leaves out is taken from the game: the seat's pieces as they stand now.
        """
        from arnak_nb.maths.forecasting import forecast_from

        steps = {} if plan is None else plan
        return forecast_from(self._state, self._seat(seat), steps, play, assume, reshuffle)

    def save(self, path: FilePath) -> None:
        """Write the game to a JSON file, which `arnak_nb.load` opens."""
        saves.write_record(path, record_of(self))

    def _seat(self, seat: object) -> int:
        return Field(seat, "seat").whole(None, most=len(self._state.players) - 1)

    def __reduce__(self) -> tuple[Any, ...]:
        # The linked past is too deep for pickle, and watchers stay behind.
        return game_at, (self._start, moves_of(self._past), self._earlier)

    def __repr__(self) -> str:
        state = self._state
        key = "game.repr_over" if state.over else "game.repr"
        player = seat_name(state, state.to_move)
        return say(key, board=name(state.board.id), round=state.round, player=player)


def load(path: FilePath) -> Game:
    """Open a game that `Game.save` wrote."""
    game, notice = from_record(read_json(path), path)
    if notice:
        warnings.warn(f"{path}: {notice}", stacklevel=2)
    return game


# For the package's own layers. These are functions, so that a game shows only what is promised.


def state_of(game: Game) -> State:
    """The engine's state, to be read and never changed."""
    return game._state


def watch(game: Game, watcher: Callable[[], object]) -> Callable[[], None]:
    """Call `watcher` after each move and each undo. Returns the function that stops it."""
    game._watchers += (watcher,)

    def stop() -> None:
        game._watchers = tuple(other for other in game._watchers if other is not watcher)

    return stop


def game_at(start: State, moves: Sequence[Move] = (), earlier: Sequence[Move] = ()) -> Game:
    """The game that begins at this state, which it takes over, and goes on by these legal moves."""
    game = Game.__new__(Game)
    game._begin(start, moves, earlier)
    return game


def rewound(game: Game, moves: int = 0) -> Game:
    """A copy of the game as it was after that many of the moves in `played(game)`."""
    return game_at(game._start, moves_of(game._past)[:moves], game._earlier)


def played(game: Game) -> list[Played]:
    """The moves that can be undone, oldest first, each with its seat and its events."""
    links = in_order(game._past)
    return [Played(seat, move, Events(log, game._setting)) for seat, move, log, _ in links]


def opening(game: Game) -> Events:
    """What happened before the first move of a new game: the draw, and the rival's first tile."""
    return Events(game._start.log, game._setting)


def record_of(game: Game) -> dict[str, Any]:
    """What a save holds. The table adds the key `table`, which a game ignores."""
    return saves.record_of(saves.Course(game._start, moves_of(game._past), game._earlier))


def from_record(record: object, path: object) -> tuple[Game, str]:
    """The saved game, and a notice for its owner if it isn't quite as it was saved."""
    with faults_at(path):
        course = saves.course_of(record)
    return game_at(course.start, course.moves, course.earlier), course.notice


def _seed(seed: object) -> int:
    return saves.read_seed(Field(seed, "seed"))


def _names(players: Field) -> list[str]:
    if isinstance(players.value, list | tuple) and players.value:
        return [name.text() for name in players.entries(numbers.MOST_PLAYERS)]
    try:
        return [""] * players.whole(None, least=1, most=numbers.MOST_PLAYERS)
    except ArnakError:
        raise players.fault("game.players") from None
