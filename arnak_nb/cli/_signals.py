"""Lets a long command finish its work when it is told to stop."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Event

# Windows has no SIGHUP.
_STOP_SIGNALS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def interrupted_once() -> Iterator[Event]:
    """A signal to stop acts as Ctrl+C, until the event is set: a second must not spoil the save."""
    stopping = Event()

    def interrupt(*_: object) -> None:
        if not stopping.is_set():
            stopping.set()
            raise KeyboardInterrupt

    with ExitStack() as afterwards:
        for one in _STOP_SIGNALS:
            # As under nohup, a signal that the caller ignores stays ignored.
            if signal.getsignal(one) is not signal.SIG_IGN:
                afterwards.callback(signal.signal, one, signal.signal(one, interrupt))
        yield stopping
