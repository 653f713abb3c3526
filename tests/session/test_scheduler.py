import asyncio
import threading
import time
from contextlib import contextmanager

import pytest

from arnak_nb import Game, load
from arnak_nb.session import bot_seats, scheduler
from arnak_nb.session.scheduler import Job
from arnak_nb.session.session import Session


@pytest.fixture(params=[True, False], ids=["threads", "asyncio"])
def run(request, monkeypatch):
    """Calls `start`, which returns what has a `wait`, and lets the work that it began end."""
    monkeypatch.setattr(scheduler, "HAS_THREADS", request.param)
    if request.param:
        return lambda start: start().wait()
    monkeypatch.delattr(scheduler, "Thread")

    async def in_a_loop(start):
        start()
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.gather(*tasks)

    return lambda start: asyncio.run(in_a_loop(start))


def test_a_cancelled_job_ends_at_its_pause(run):
    done, cancelled = [], threading.Event()

    def steps():
        assert cancelled.wait(30)
        yield 0
        done.append("late")

    def start():
        job = Job(steps(), threading.Lock)
        job.cancel()
        cancelled.set()
        return job

    run(start)
    assert done == []


def test_a_jobs_error_is_raised_in_its_owners_context(run):
    caught = []

    @contextmanager
    def changing():
        with pytest.raises(ZeroDivisionError) as fault:
            yield
        caught.append(fault.type)

    run(lambda: Job((1 / number for number in (1000, 0)), changing))
    assert caught == [ZeroDivisionError]


def test_bots_play_a_whole_game_in_the_background_and_it_is_autosaved(run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bot_seats, "PAUSE", 0)
    session = Session(Game(seed=1), dict.fromkeys((0, 1), lambda game: game.legal_moves()[-1]))
    changes = []

    def start():
        session.start_autosave()
        session.start(lambda: changes.append(len(session.game.history)))
        return session.bots

    run(start)
    assert session.game.over
    assert changes == list(range(1, len(session.game.history) + 1))
    assert load(session.autosave.path).over


def test_a_bot_that_moves_before_its_job_is_recorded_is_still_waited_for(monkeypatch):
    class SlowToReturn(Job):
        def __init__(self, steps, changing):
            super().__init__(steps, changing)
            if threading.current_thread() is threading.main_thread():
                self._worker.join(0.2)

    def slow_bot(game):
        time.sleep(0.01)
        return game.legal_moves()[-1]

    monkeypatch.setattr(bot_seats, "PAUSE", 0)
    monkeypatch.setattr(bot_seats, "Job", SlowToReturn)
    session = Session(Game(seed=1), dict.fromkeys((0, 1), slow_bot))
    session.start(lambda: None)
    session.bots.wait()
    assert session.game.over
