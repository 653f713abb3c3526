"""A progress bar with the time left, for a notebook or a terminal. It leaves nothing behind."""

import math
import shutil
import sys
from html import escape
from time import monotonic
from typing import Any

from arnak_nb.text.catalogue import say
from arnak_nb.text.words import number

_PAUSE = 0.25
_WIDTH = 20


class Progress:
    """Shows how many of `total` games are done."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._due = monotonic() + _PAUSE
        # The pace is timed from the first game back, so the workers' start doesn't count.
        self._first: tuple[float, int] | None = None
        self._screen = _screen()
        self._screen.draw(0, self._text(0, None))

    def show(self, done: int) -> None:
        now = monotonic()
        since, before = self._first = self._first or (now, done)
        if now >= self._due:
            self._due = now + _PAUSE
            left = (now - since) / (done - before) * (self._total - done) if done > before else None
            self._screen.draw(done / self._total, self._text(done, left))

    def close(self) -> None:
        self._screen.clear()

    def _text(self, done: int, left: float | None) -> str:
        text = say("experiments.progress.done", done=number(done), total=number(self._total))
        return text if left is None else f"{text} · {time_left(left)}"


def time_left(seconds: float) -> str:
    if seconds < 90:
        return say("experiments.progress.seconds", seconds=math.ceil(seconds))
    hours, minutes = divmod(round(seconds / 60), 60)
    key = "experiments.progress.hours" if hours else "experiments.progress.minutes"
    return say(key, hours=hours, minutes=minutes)


class _Screen:
    """Where nobody watches, as in a pipe or a log, nothing is drawn."""

    def draw(self, share: float, text: str) -> None:
        pass

    def clear(self) -> None:
        pass


class _Terminal(_Screen):
    def __init__(self) -> None:
        self._drawn = 0

    def draw(self, share: float, text: str) -> None:
        bar = ("#" * round(share * _WIDTH)).ljust(_WIDTH, "-")
        # A line that wraps can't be drawn over.
        line = f"[{bar}] {text}"[: shutil.get_terminal_size().columns - 1]
        print("\r" + line.ljust(self._drawn), end="", file=sys.stderr, flush=True)
        self._drawn = len(line)

    def clear(self) -> None:
        print("\r" + " " * self._drawn, end="\r", file=sys.stderr, flush=True)


class _Notebook(_Screen):
    """An output that begins and ends empty, so a saved notebook is the same however long it ran."""

    def __init__(self, display: Any) -> None:
        self._output = display({}, raw=True, display_id=True)

    def draw(self, share: float, text: str) -> None:
        label = escape(say("experiments.progress.label"))
        bar = f'<progress value="{share:.3f}" aria-label="{label}" style="width:16em"></progress>'
        self._output.update({"text/html": f"{bar} {escape(text)}"}, raw=True)

    def clear(self) -> None:
        self._output.update({}, raw=True)


def _screen() -> _Screen:
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        return _Notebook(sys.modules["IPython.display"].display)
    return _Terminal() if sys.stderr and sys.stderr.isatty() else _Screen()
