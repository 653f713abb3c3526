"""Every pair of many bots, and the ratings that follow."""

import os
from contextlib import closing
from functools import partial
from numbers import Real
from typing import Any

from arnak_nb.engine.errors import ArnakError
from arnak_nb.game.saves import read_seed
from arnak_nb.simulation.dispatch import MOST_GAMES, read_games, read_jobs, warn
from arnak_nb.simulation.progress import progress_bar
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import current_language, error, say
from arnak_nb.text.words import number
from arnak_nb.tournaments.dispatch import IN_A_TOURNAMENT, Dispatcher
from arnak_nb.tournaments.entrants import Bots, Entries, read_entries
from arnak_nb.tournaments.refereeing import Outcome, play_series, try_loading
from arnak_nb.tournaments.report import skipped_lines
from arnak_nb.tournaments.results import Tournament
from arnak_nb.tournaments.schedule import Schedule
from arnak_nb.tournaments.submissions import Skipped

_LEAST_SECONDS, _MOST_SECONDS = 0.001, 3_600
_SLOW_TO_LOAD = 3  # seconds


def tournament(
    bots: Bots, games: int, *, seconds: float = 1, seed: int = 0, jobs: int = 1
) -> Tournament:
    """Let every pair of bots play `games` games, and return the ratings and the games.

    `bots` is a folder of `.py` files that each define `bot(game)`, as a course site gives it.
    Or it is a list, or a dict from label to bot, of names, functions, files and folders.
    Each deal is played twice, with the seats swapped.

    A bot loses a game if it raises an error, plays an illegal move, exits, floods its output or
    takes more than `seconds` for a move. `jobs` is the number of games played at once, or -1 for
    one on each core. An interrupt returns the games that are finished.

    This runs the bots' code with all your rights. It is no sandbox.
    """
    if os.environ.get(IN_A_TOURNAMENT):
        raise error("tournaments.nested")
    games, seconds, jobs = read_games(games), _read_seconds(seconds), read_jobs(jobs)
    seed, entries = read_seed(Field(seed, "seed")), read_entries(bots)
    _schedule(entries, games, seed)
    with closing(Dispatcher(jobs)) as dispatcher:
        entries = _loadable(entries, seconds, dispatcher)
        schedule = _schedule(entries, games, seed)
        outcomes, notices = _play(entries, schedule, seconds, dispatcher)
    notes = [*notices, *entries.notes, *[say("tournaments.odd_games")] * (games % 2)]
    results = Tournament(entries._replace(notes=notes), schedule, outcomes)
    warn([*notices, *results._report().warnings()])
    return results


def _read_seconds(seconds: object) -> float:
    given: Any = seconds
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if is_number and _LEAST_SECONDS <= given <= _MOST_SECONDS:
        return float(given)
    raise Field(seconds, "seconds").fault(
        "tournaments.not_seconds", least=_LEAST_SECONDS, most=_MOST_SECONDS
    )


def _schedule(entries: Entries, games: int, seed: int) -> Schedule:
    """It is refused if it has no games, or too many."""
    schedule = Schedule([entrant.label for entrant in entries.entrants], games, seed)
    if not schedule.count:
        too_few = say("tournaments.too_few", count=len(entries.entrants))
        raise ArnakError("\n".join([too_few, *skipped_lines(entries.skipped)]))
    if schedule.count > MOST_GAMES:
        counts = {"games": number(schedule.count), "most": number(MOST_GAMES)}
        raise error("experiments.too_many_trials", **counts)
    return schedule


def _loadable(entries: Entries, seconds: float, dispatcher: Dispatcher) -> Entries:
    """Without the bots that can't be loaded, which join the skipped files."""
    own = [entrant for entrant in entries.entrants if not entrant.is_shipped]
    tasks = [partial(try_loading, entrant, seconds, current_language()) for entrant in own]
    loadings, stopped_by = dispatcher.run(tasks)
    if stopped_by:
        raise stopped_by
    entrants, skipped, notes = entries.entrants[:], entries.skipped[:], entries.notes[:]
    for entrant, (taken, fault) in zip(own, loadings, strict=True):
        if fault:
            entrants.remove(entrant)
            skipped.append(Skipped(entrant.file, entrant.label, fault.error, *fault.line))
        elif taken > _SLOW_TO_LOAD:
            notes.append(say("tournaments.slow_load", bot=entrant.label, seconds=number(taken)))
    return Entries(entrants, skipped, notes)


def _play(
    entries: Entries, schedule: Schedule, seconds: float, dispatcher: Dispatcher
) -> tuple[list[Outcome], list[str]]:
    """The finished games, and a notice if they are not all."""
    by_label, language = {one.label: one for one in entries.entrants}, current_language()
    tasks = (
        partial(play_series, [by_label[one] for one in series[0].labels], series, seconds, language)
        for series in schedule.series()
    )
    with progress_bar(schedule.count) as advance:
        outcomes, stopped_by = dispatcher.run(tasks, advance)
    counts = {"finished": number(len(outcomes)), "planned": number(schedule.count)}
    if not isinstance(stopped_by, Exception):
        return outcomes, [say("experiments.interrupted", **counts)] if stopped_by else []
    if not outcomes:
        raise stopped_by
    return outcomes, [say("tournaments.breakdown", reason=type(stopped_by).__name__, **counts)]
