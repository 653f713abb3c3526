"""Looks for the shortest way to finish a task, among the moves that it offers."""

from collections import deque
from collections.abc import Hashable
from dataclasses import fields
from operator import attrgetter
from typing import NamedTuple

from arnak_nb.engine.moves import END, Move
from arnak_nb.engine.referee import legal_moves
from arnak_nb.engine.state import Player, State
from arnak_nb.teaching.lessons.flow import Moment, advance, arrived, out_of_turns
from arnak_nb.teaching.lessons.tasks import PlayedTask

# Moves tried after a click. It is a count and not a time, so a verdict is the same everywhere.
BUDGET = 4_000

_APART = ("board", "seed", "players", "options", "log", "play_area")
_of_table = attrgetter(*(field.name for field in fields(State) if field.name not in _APART))
_of_player = attrgetter(*(field.name for field in fields(Player) if field.name not in _APART))


class Outlook(NamedTuple):
    """`way` is a way to finish, if one was found. `certain` is false if the budget ran out."""

    way: tuple[Move, ...] | None
    certain: bool = True

    @property
    def dead_end(self) -> bool:
        return self.way is None and self.certain


def counted(moves: tuple[Move, ...]) -> int:
    """The length of a way as a par counts it: ending a turn is no move."""
    return len(moves) - moves.count(END)


def search(task: PlayedTask, moment: Moment, budget: int = BUDGET) -> Outlook:
    """Finds a shortest way: breadth first, with `end` at no cost."""
    waiting: deque[tuple[Moment, tuple[Move, ...]]] = deque([(moment, ())])
    seen: set[Hashable] = set()
    while waiting:
        moment, way = waiting.popleft()
        if arrived(task, moment):
            return Outlook(way)
        if budget < 0 or out_of_turns(task, moment) or (key := key_of(moment)) in seen:
            continue
        seen.add(key)
        for move in legal_moves(moment.state):
            if task.offers(moment.state, move):
                budget -= 1
                add = waiting.appendleft if move is END else waiting.append
                add((advance(task, moment, move), (*way, move)))
    return Outlook(None, certain=budget >= 0)


def key_of(moment: Moment) -> Hashable:
    """Equal for moments with the same future. The order of a play area has no bearing on it."""
    state = moment.state
    table = [tuple(part.items()) if isinstance(part, dict) else part for part in _of_table(state)]
    players = [(_of_player(player), *sorted(player.play_area)) for player in state.players]
    return moment.turns, moment.scripted, *table, *players
