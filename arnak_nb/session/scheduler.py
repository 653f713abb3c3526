"""Runs background work: on a thread, or as an asyncio task where Python has no threads."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from threading import Event, Thread

HAS_THREADS = sys.platform not in ("emscripten", "wasi")

# A generator that works a little at a time, and yields the seconds to pause before it goes on.
Steps = Iterator[float]
# Gives the context in which shared state may change: a lock at least. A panel's also shows errors
# and redraws.
Changing = Callable[[], AbstractContextManager[object]]


class Job:
    """Starts on the steps without blocking its caller. Their error is raised in `changing`."""

    def __init__(self, steps: Steps, changing: Changing) -> None:
        self._steps = steps = _reporting(steps, changing)
        self._cancelled = Event()
        self._worker: Thread | asyncio.Task[None]
        if HAS_THREADS:
            self._worker = Thread(target=self._run, args=(steps,), daemon=True)
            self._worker.start()
        else:
            self._worker = asyncio.create_task(self._run_as_task(steps))

    def cancel(self) -> None:
        """Ends the work at its next pause. A step under way must see for itself that it is late."""
        self._cancelled.set()

    def wait(self) -> None:
        """Blocks until the work has ended. A task can't be waited for in this way."""
        if isinstance(self._worker, asyncio.Task):
            raise RuntimeError("waiting would block the event loop that runs the job")
        self._worker.join()

    def finish(self) -> None:
        """Like `wait`, but what a task has left to do is done here, with no pauses."""
        if isinstance(self._worker, asyncio.Task):
            deque(self._steps, maxlen=0)
        else:
            self._worker.join()

    def _run(self, steps: Steps) -> None:
        for pause in steps:
            if self._cancelled.wait(pause):
                return

    async def _run_as_task(self, steps: Steps) -> None:
        # What led to this job is shown first, since a step holds up all else.
        await asyncio.sleep(0)
        while not self._cancelled.is_set() and (pause := next(steps, None)) is not None:
            await asyncio.sleep(pause)


def _reporting(steps: Steps, changing: Changing) -> Steps:
    try:
        yield from steps
    except Exception:
        with changing():
            raise
