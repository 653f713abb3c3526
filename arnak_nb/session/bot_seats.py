"""The seats that bots play. A bot thinks in the background, so the kernel stays free."""

import time
from collections.abc import Callable, Mapping
from threading import Lock

from arnak_nb import bots as shipped
from arnak_nb.engine.moves import Move
from arnak_nb.game.game import Game
from arnak_nb.game.view import player_count
from arnak_nb.session.scheduler import Changing, Job, Steps
from arnak_nb.text.catalogue import error
from arnak_nb.text.quoting import quoted

Bot = Callable[[Game], Move | str]
Seating = Mapping[int, Bot | str]

# How long a move stays on show before a bot makes the next, in seconds.
PAUSE = 0.8


class BotSeats:
    """Makes the moves of the bots in one game, one at a time."""

    def __init__(self, game: Game, seating: Seating | None) -> None:
        self._game = game
        self.seated = _seated(game, seating)
        self.fault: Exception | None = None
        self.job: Job | None = None
        # A quick job may start the next before it is recorded itself, and must not replace it.
        self._recording = Lock()
        # Counts the times that thinking was stopped, so that a late answer is known as one.
        self._stops = 0

    @property
    def to_move(self) -> bool:
        """Whether the game waits for a bot."""
        return not self._game.over and self._game.to_move in self.seated

    def name_at(self, seat: int) -> str | None:
        """The name of the seat's bot, if it is a shipped one that plays as it does by default."""
        bot = self.seated.get(seat)
        return (
            bot.name if isinstance(bot, shipped.Bot) and not (bot.weights or bot.forbid) else None
        )

    def wake(self, changing: Changing) -> None:
        """Drops any thought about an earlier position, and starts on this one if it is a bot's."""
        self.stop()
        if self.to_move:
            seat, asked = self._game.to_move, self._moment()
            # The game's own seed would tell a bot how the cards lie.
            imagined = self._game.imagine(seat, len(self._game.history))
            steps = self._think(self.seated[seat], imagined, asked, changing)
            with self._recording:
                self.job = Job(steps, changing)

    def stop(self) -> None:
        """A bot that is thinking will make no move."""
        self._stops, self.fault = self._stops + 1, None
        if self.job:
            self.job.cancel()

    def wait(self) -> None:
        """Returns when no bot has a move to make, and the last is on show."""
        awaited = None
        while self.job and self.job is not awaited:
            awaited = self.job
            awaited.wait()

    def _moment(self) -> object:
        # A cell may have changed the game, and be busy telling another view of it.
        return self._stops, self._game.history

    def _think(self, bot: Bot, imagined: Game, asked: object, changing: Changing) -> Steps:
        ready_at = time.monotonic() + PAUSE
        answer: Move | str | Exception
        try:
            answer = bot(imagined)
        except Exception as fault:
            answer = fault
        except SystemExit as leaving:
            answer = RuntimeError(repr(leaving))
        yield 0.0 if str(answer) == "end" else max(0.0, ready_at - time.monotonic())
        with changing():
            if self._moment() == asked:
                self._make(answer)

    def _make(self, answer: Move | str | Exception) -> None:
        try:
            if isinstance(answer, Exception):
                raise answer
            self._game.play(answer)
        except Exception as fault:
            self.fault = fault


def _seated(game: Game, seating: Seating | None) -> dict[int, Bot]:
    """The bot of each seat that has one, or an error that says what is wrong."""
    if not isinstance(seating, Mapping | None):
        raise error("table.bots.not_a_dict", given=quoted(seating))
    seats = range(player_count(game))
    for seat in seating or {}:
        if seat not in seats:
            raise error("table.bots.no_seat", seat=quoted(seat), last=seats[-1])
    return {seat: _bot(given, seat) for seat, given in (seating or {}).items()}


def _bot(given: Bot | str, seat: int) -> Bot:
    if isinstance(given, str):
        return shipped.bot(given)
    if not callable(given):
        raise error("table.bots.not_a_bot", seat=seat, given=quoted(given))
    return given
