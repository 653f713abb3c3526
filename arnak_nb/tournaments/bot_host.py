"""What runs in a bot's process: it loads the bot, and answers the referee."""

import io
import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from os import _exit
from pathlib import Path
from threading import Thread, main_thread
from types import CodeType, FrameType
from typing import Any, NoReturn

from arnak_nb.engine.errors import ArnakError
from arnak_nb.engine.moves import Move, Payment
from arnak_nb.game.game import game_at
from arnak_nb.simulation.matches import error_text
from arnak_nb.simulation.participants import Decide
from arnak_nb.simulation.pickling import unpickled
from arnak_nb.simulation.seeding import seeded
from arnak_nb.text.catalogue import say, speaking
from arnak_nb.text.quoting import quoted
from arnak_nb.text.words import number
from arnak_nb.tournaments.faults import Fault, Frame, Kind, Line, own_line
from arnak_nb.tournaments.programs import Program
from arnak_nb.tournaments.state_changes import Changes, StateReader

# The bytes that a bot may print in one game.
MOST_OUTPUT = 1_000_000
_LONGEST_MOVE = 1_000

Stack = Iterable[tuple[FrameType, int]]


def serve(
    source: bytes | Program, folder: Path, language: str, requests: Connection, probe: Connection
) -> None:
    """Answers each request: a game's seed with `None`, and a state's changes with a move.

    The answer may be a `Fault` instead. `probe` answers at any time with the bot's `Line`.
    """
    if sys.platform != "win32":
        # What the bot starts is then in its group, and ends with it.
        os.setsid()
    os.chdir(folder)
    with speaking(language), suppress(EOFError, OSError):
        _Host(source, folder, requests).run(probe)
    _end_all()


def end_group(leader: int) -> None:
    """Kills all that a bot's process has started. Windows has no such groups."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def _end_all() -> NoReturn:
    """The referee is gone, and can't do it."""
    end_group(os.getpid())
    _exit(1)


class _Host:
    def __init__(self, source: bytes | Program, folder: Path, requests: Connection) -> None:
        self._source, self._folder, self._requests = source, folder, requests
        self._pid, self._output = os.getpid(), _Output(self._report_flood)
        self._seeding, self._states = ExitStack(), StateReader()
        self._decide: Decide | None = None
        # The frame of the bot's latest call, which still knows the line that returned.
        self._call: FrameType | None = None

    def run(self, probe: Connection) -> NoReturn:
        Thread(target=self._watch, args=[probe], daemon=True).start()
        self._output.capture()
        vars(os)["_exit"] = self._report_exit
        while True:
            request = pickle.loads(self._requests.recv_bytes())
            try:
                answer = self._move(request) if isinstance(request, dict) else self._load(request)
            except BaseException as caught:
                answer = self._fault(caught)
            self._requests.send_bytes(pickle.dumps(answer))

    def _load(self, seed: int) -> Any:
        self._seeding.close()
        self._seeding.enter_context(seeded(seed))
        self._states, self._output.count, self._call = StateReader(), 0, None
        if isinstance(self._source, bytes):
            self._decide = unpickled(self._source)
        else:
            if self._decide is None:
                self._source.install(self._folder)
            self._decide = self._source.load(self._folder)

    def _move(self, changes: Changes) -> tuple[str, str, Payment] | str | Fault:
        assert self._decide is not None
        game = game_at(self._states.state(changes))
        sys.setprofile(self._note_call)
        move: object = self._decide(game)
        if type(move) is Move:
            # Its parts pickle more quickly.
            return move.action, move.target, move.payment
        if isinstance(move, str):
            return str(move)[:_LONGEST_MOVE]
        return Fault("illegal", say("tournaments.not_a_move", value=quoted(move)), self._line(()))

    def _note_call(self, frame: FrameType, _event: str, _argument: object) -> None:
        self._call = frame
        sys.setprofile(None)

    def _fault(self, caught: BaseException) -> Fault:
        line = self._line(traceback.walk_tb(caught.__traceback__))
        text = error_text(caught)
        if isinstance(caught, SystemExit):
            return Fault("exit", say("tournaments.called_exit"), line)
        if isinstance(caught, SyntaxError) and str(self._folder) in (caught.filename or ""):
            line = self._own_line([Frame(caught.filename or "", caught.lineno or 1, "")])
            text = f"{type(caught).__name__}: {caught.msg}"
        elif type(caught) is ArnakError:
            text = text.removeprefix("ArnakError: ")
        return Fault("error", text.replace(f"{self._folder}{os.sep}", ""), line)

    def _report_flood(self) -> None:
        self._give_up("output", say("tournaments.flood", most=number(MOST_OUTPUT // 1000)))

    def _report_exit(self, status: int) -> NoReturn:
        self._give_up("exit", say("tournaments.called_exit"), status)

    def _give_up(self, kind: Kind, text: str, status: int = 1) -> NoReturn:
        """It ends the process, since the bot might catch an exception and carry on."""
        # A process that the bot has forked inherits all this, and must not speak for it.
        if os.getpid() == self._pid:
            with suppress(OSError):
                self._requests.send_bytes(pickle.dumps(Fault(kind, text, self._line_now())))
        _exit(status)

    def _watch(self, probe: Connection) -> None:
        """On a thread of its own, so that it answers while the bot hangs."""
        referee = multiprocessing.parent_process()
        assert referee
        with suppress(EOFError, OSError):
            while referee.sentinel not in wait([probe, referee.sentinel]):
                probe.recv()
                probe.send(self._line_now())
        _end_all()

    def _line_now(self) -> Line:
        innermost = sys._current_frames()[main_thread().ident or 0]
        frames = list(traceback.walk_stack(innermost))[::-1]
        # Between two moves, the stack holds the code that waits for the next request.
        is_busy = any(frame.f_code.co_name in ("_move", "_load") for frame, _ in frames)
        return self._line(frames if is_busy else ())

    def _line(self, stack: Stack) -> Line:
        """The bot's line in the stack; or else where it last returned, or where it is defined."""
        choices = [[_frame(frame.f_code, line) for frame, line in stack]]
        if self._call:
            choices.append([_frame(self._call.f_code, self._call.f_lineno)])
        if code := getattr(self._decide, "__code__", None):
            choices.append([_frame(code, code.co_firstlineno)])
        return next((line for line in map(self._own_line, choices) if line.location), Line())

    def _own_line(self, frames: list[Frame]) -> Line:
        # A forked process has the referee's stack above this module's frames.
        first = next((at for at, frame in enumerate(frames) if frame.file == __file__), 0)
        return own_line(frames[first:], self._folder)


class _Output(io.RawIOBase):
    """Counts what a bot prints, and keeps none of it."""

    name = os.devnull

    def __init__(self, on_flood: Callable[[], object]) -> None:
        self.count, self._on_flood = 0, on_flood

    def capture(self) -> None:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in range(3):
            os.dup2(nowhere, descriptor)
        text = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)
        vars(sys).update(dict.fromkeys(("stdout", "stderr", "__stdout__", "__stderr__"), text))

    def fileno(self) -> int:
        return 1

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.count += len(data)
        if self.count > MOST_OUTPUT:
            self._on_flood()
        return len(data)


def _frame(code: CodeType, line: int) -> Frame:
    return Frame(code.co_filename, line, code.co_name)
