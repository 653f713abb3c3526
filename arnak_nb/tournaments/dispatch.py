"""Hands work to referees through joblib, keeps what they finish, and ends them afterwards."""

import secrets
import threading
import warnings
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from itertools import count
from typing import Any, TypeVar

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend

from arnak_nb.simulation.child_process import Child

Result = TypeVar("Result")
Task = Callable[[], Iterable[Result]]

# Set in a referee's process, and so in every bot's.
IN_A_TOURNAMENT = "ARNAK_IN_A_TOURNAMENT"
_VARIABLES = {
    IN_A_TOURNAMENT: "1",
    # Sets of strings then have the same order in every process.
    "PYTHONHASHSEED": "0",
    # numpy starts no threads: each bot has one core, and the referee can be forked.
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
}


class _Referees:
    """One tournament's referees in one process: the caller's, or a Dask worker's."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started: list[Child] = []
        self._idle: list[Child] = []
        self._results: dict[int, list[Any]] = {}
        self._is_stopped = False

    def run(self, number: int, task: Task[Result]) -> list[Result]:
        with self._lock:
            if self._is_stopped:
                return []
            if not self._idle:
                self._idle.append(Child(_VARIABLES, detached=True))
                self._started.append(self._idle[0])
            referee, results = self._idle.pop(), self._results.setdefault(number, [])
        try:
            for result in referee.results(task):
                results.append(result)
        except Exception:
            if not self._is_stopped:
                raise
        else:
            self._idle.append(referee)
        return results

    def stop(self) -> dict[int, list[Any]]:
        """Ends the referees, and gives all that they have finished."""
        with self._lock:
            self._is_stopped = True
        while self._started:
            self._started.pop().stop()
        self._idle.clear()
        results, self._results = self._results, {}
        return results


# By the id of their tournament. Stopped ones stay, to turn away tasks that come late.
_referees: dict[str, _Referees] = {}


def _run(id: str, number: int, task: Task[Result]) -> tuple[int, list[Result]]:
    return number, _referees.setdefault(id, _Referees()).run(number, task)


def _stop(id: str) -> dict[int, list[Any]]:
    return _referees.setdefault(id, _Referees()).stop()


class Dispatcher:
    """Runs a tournament's tasks, and ends its referees when it is closed.

    Each job is a thread that waits on a referee, unless `joblib.parallel_config` names a backend.
    """

    def __init__(self, jobs: int) -> None:
        self._id, self._jobs, self._numbers = secrets.token_hex(), jobs, count()

    def run(
        self, tasks: Iterable[Task[Result]], advance: Callable[[int], object] = bool
    ) -> tuple[list[Result], BaseException | None]:
        """What the tasks yield, and the interrupt or the failure that cut them short, if any.

        `advance` is told how many results have come in.
        """
        first, stopped_by = next(self._numbers), None
        results: dict[int, list[Result]] = {}
        parallel = Parallel(self._jobs, prefer="threads", return_as="generator_unordered")
        calls = (delayed(_run)(self._id, next(self._numbers), task) for task in tasks)
        try:
            with warnings.catch_warnings():
                # joblib warns of the tasks that an interrupt cancels; the notice says it better.
                warnings.filterwarnings("ignore", module="joblib.parallel")
                with closing(parallel(calls)) as stream:
                    for number, finished in stream:
                        results[number] = finished
                        advance(len(finished))
        except (KeyboardInterrupt, Exception) as caught:
            stopped_by, results = caught, results | self.close()
        return [one for at in sorted(results) if at > first for one in results[at]], stopped_by

    def close(self) -> dict[int, list[Any]]:
        """Gives all that the referees have finished, of unfinished tasks too."""
        results = _stop(self._id)
        if client := getattr(get_active_backend()[0], "client", None):
            # The stop button may have ended the cluster too.
            with suppress(Exception):
                for on_worker in client.run(_stop, self._id).values():
                    results |= on_worker
        return results
