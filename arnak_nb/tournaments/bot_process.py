"""The referee's end of a bot's process, which holds the bot to its time."""

import multiprocessing
import pickle
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from select import select
from typing import Any

from arnak_nb.engine.luck import derived_seed
from arnak_nb.engine.moves import Move
from arnak_nb.game.game import Game, state_of
from arnak_nb.text.catalogue import current_language, say
from arnak_nb.text.words import number
from arnak_nb.tournaments.bot_host import end_group, serve
from arnak_nb.tournaments.faults import Fault, Forfeited, Line
from arnak_nb.tournaments.programs import Program
from arnak_nb.tournaments.state_changes import StateWriter

# A fork is a hundred times as quick as a new interpreter, but is safe only on Linux.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# The time for loading a bot, which it has besides that for one move.
SECONDS_TO_LOAD = 10
_SECONDS_TO_ANSWER = 2
_INPUT = 0


class BotProcess:
    """A user's bot, in a new process and an empty folder. After a fault it must be closed."""

    def __init__(self, source: bytes | Program, seconds: float) -> None:
        self._seconds, self._states = seconds, StateWriter(0, 0)
        self._folder = tempfile.TemporaryDirectory(prefix="arnak-", ignore_cleanup_errors=True)
        context: Any = multiprocessing.get_context(START_METHOD)
        (self._requests, requests), (self._probe, probe) = context.Pipe(), context.Pipe()
        folder = Path(self._folder.name).resolve()
        arguments = (source, folder, current_language(), requests, probe)
        self._process = context.Process(target=serve, args=arguments)
        with requests, probe:
            self._process.start()

    def begin_game(self, seat: int, seed: int) -> None:
        """Loads the bot afresh. `seed` decides its luck, and how hidden cards are imagined."""
        self._states = StateWriter(seat, derived_seed(seed, "imagined"))
        self._ask(derived_seed(seed, "luck"), self._seconds + SECONDS_TO_LOAD, "slow_to_load")

    def __call__(self, game: Game) -> Move | str:
        """The bot's move. Only an imagined game ever reaches its process."""
        changes = self._states.changes(state_of(game))
        answer = self._ask(changes, self._seconds, "slow_to_move")
        return answer if isinstance(answer, str) else Move(*answer)

    def line(self) -> Line:
        """Where the bot is, or where it last returned."""
        with suppress(EOFError, OSError):
            self._probe.send(None)
            if self._probe.poll(_SECONDS_TO_ANSWER):
                line: Line = self._probe.recv()
                return line
        return Line()

    def close(self) -> None:
        end_group(self._process.pid)
        self._process.kill()
        self._process.join()
        for resource in (self._process, self._requests, self._probe):
            resource.close()
        self._folder.cleanup()

    def _ask(self, request: object, seconds: float, too_slow: str) -> Any:
        try:
            self._requests.send_bytes(pickle.dumps(request))
            if self._has_answered(seconds):
                answer = pickle.loads(self._requests.recv_bytes())
            else:
                text = say(f"tournaments.{too_slow}", seconds=seconds_text(seconds))
                answer = Fault("time", text, self.line())
        except (EOFError, OSError):
            self._process.join(_SECONDS_TO_ANSWER)
            answer = Fault("exit", say("tournaments.process_ended", status=self._process.exitcode))
        if isinstance(answer, Fault):
            raise Forfeited(answer)
        return answer

    def _has_answered(self, seconds: float) -> bool:
        if sys.platform == "win32":
            return self._requests.poll(seconds)
        ready = select([self._requests, _INPUT], [], [], seconds)[0]
        if _INPUT in ready:
            # The referee's input has closed: whoever began the tournament was killed.
            raise KeyboardInterrupt
        return bool(ready)


def seconds_text(seconds: float) -> str:
    """With the decimals that it has, as in 1 or 0.25."""
    return number(seconds, len(f"{seconds:f}".rstrip("0").partition(".")[2]))
