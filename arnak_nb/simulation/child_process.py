"""Calls a function in the main thread of another process.

A Dask worker is a daemon, and `multiprocessing` lets no daemon start a process.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")

_SECONDS_TO_END = 10
_this_thread = threading.local()


def call_in_child(function: Callable[[], Result]) -> Result:
    """Each calling thread keeps its child."""
    child = vars(_this_thread).pop("child", None) or Child()
    results: list[Result] = list(child.results(partial(_only_result, function)))
    # Only a child that has answered is used again.
    _this_thread.child = child
    return results[0]


class Child:
    """It ends on `stop`, with this object, or when its input closes with the parent process.

    `variables` are added to its environment. One that is `detached` gets no terminal's signals.
    """

    def __init__(self, variables: Mapping[str, str] | None = None, detached: bool = False) -> None:
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": path, **(variables or {})},
            start_new_session=detached,
        )
        self.stop = weakref.finalize(self, _stop, self._process)

    def results(self, function: Callable[[], Iterable[Result]]) -> Iterator[Result]:
        """What the function yields in the child, as it comes."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        try:
            pickle.dump(function, requests)
            requests.flush()
            while reply := pickle.load(replies):
                yield reply[0]
        except (EOFError, BrokenPipeError):
            raise ChildProcessError(f"exit status {self._process.wait()}") from None


def _only_result(function: Callable[[], Result]) -> list[Result]:
    return [function()]


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """The child gets a moment in which to end what it has started."""
    with suppress(BrokenPipeError), process:
        try:
            with suppress(subprocess.TimeoutExpired):
                process.terminate()
                process.wait(_SECONDS_TO_END)
        finally:
            process.kill()


def _serve() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # What the function prints must stay out of the replies.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if sys.platform != "win32":
        # A fork that kept the pipe open would hide this process's end from the parent.
        os.register_at_fork(after_in_child=replies.close)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt), replies:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        while True:
            for result in pickle.load(sys.stdin.buffer)():
                pickle.dump([result], replies)
                replies.flush()
            sys.stdout.flush()
            pickle.dump([], replies)
            replies.flush()
    # Python's own shutdown is under way, and would print the interrupt.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


if __name__ == "__main__":
    _serve()
