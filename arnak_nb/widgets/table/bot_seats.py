"""The seats that bots play. A bot thinks on a thread of its own, so the kernel stays free."""

import time
from collections.abc import Callable, Mapping
from threading import Event, Thread, current_thread

from arnak_nb import bots as shipped
from arnak_nb.engine.moves import Move
from arnak_nb.game.game import Game, state_of
from arnak_nb.text.catalogue import error
from arnak_nb.text.matching import quoted
from arnak_nb.widgets.panel import Panel

Bot = Callable[[Game], Move | str]
Seating = Mapping[int, Bot | str]

# How long a move stays on show before a bot makes the next, in seconds.
PAUSE = 0.8


class BotSeats:
    """Makes the moves of the bots in one game, one at a time."""

    def __init__(self, panel: Panel, game: Game, seating: Seating | None) -> None:
        self._panel, self._game = panel, game
        self._bots = seated_bots(game, seating)
        # The shipped bots among them, which a save can name.
        self.names = {seat: name for seat, bot in self._bots.items() if (name := _name_of(bot))}
        self.fault: Exception | None = None
        self._thinker: Thread | None = None
        self._idle = Event()

    def __contains__(self, seat: int) -> bool:
        return seat in self._bots

    @property
    def to_move(self) -> bool:
        """Whether the game waits for a bot."""
        return not self._game.over and self._game.to_move in self._bots

    def wake(self) -> None:
        """Drops any thought about an earlier position, and starts on this one if it is a bot's."""
        if not self.to_move:
            self.stop()
            return
        seat, history = self._game.to_move, self._game.history
        # The game's own seed would tell a bot how the cards lie.
        imagined = self._game.imagine(seat, len(history))
        self._idle.clear()
        self.fault = None
        self._thinker = Thread(target=self._think, args=(seat, imagined, history), daemon=True)
        self._thinker.start()

    def stop(self, fault: Exception | None = None) -> None:
        """A bot that is thinking will make no move."""
        self._thinker, self.fault = None, fault
        self._idle.set()

    def hand_over(self) -> None:
        """Gives the seat to move to a person."""
        self.stop()
        self._bots.pop(self._game.to_move, None)
        self.names.pop(self._game.to_move, None)

    def wait(self) -> None:
        """Returns when no bot has a move to make, and the last is on show."""
        self._idle.wait()
        self._panel.refresh()

    def _think(self, seat: int, imagined: Game, history: tuple[Move, ...]) -> None:
        ready_at = time.monotonic() + PAUSE
        answer: Move | str | Exception
        try:
            answer = self._bots[seat](imagined)
        except Exception as fault:
            answer = fault
        except SystemExit as leaving:
            answer = RuntimeError(repr(leaving))
        if str(answer) != "end":
            time.sleep(max(0.0, ready_at - time.monotonic()))
        with self._panel.changing():
            # A cell may have changed the game, and be busy telling another view of it.
            if self._thinker is current_thread() and self._game.history == history:
                self._make(answer)

    def _make(self, answer: Move | str | Exception) -> None:
        try:
            if isinstance(answer, Exception):
                raise answer
            self._game.play(answer)
        except Exception as fault:
            self.stop(fault)


def seated_bots(game: Game, seating: Seating | None) -> dict[int, Bot]:
    """The bot of each seat that has one, or an error that says what is wrong."""
    if not isinstance(seating, Mapping | None):
        raise error("table.bots.not_a_dict", given=quoted(seating))
    seats = range(len(state_of(game).players))
    for seat in seating or {}:
        if seat not in seats:
            raise error("table.bots.no_seat", seat=quoted(seat), last=seats[-1])
    return {seat: _bot(given, seat) for seat, given in (seating or {}).items()}


def _name_of(bot: Bot) -> str:
    """The name of a shipped bot that plays as it does by default; empty for any other."""
    return bot.name if isinstance(bot, shipped.Bot) and not (bot.weights or bot.forbid) else ""


def _bot(given: Bot | str, seat: int) -> Bot:
    if isinstance(given, str):
        return shipped.bot(given)
    if not callable(given):
        raise error("table.bots.not_a_bot", seat=seat, given=quoted(given))
    return given
