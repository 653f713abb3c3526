"""Sends a seat's imagined state as its changes from the last one: most moves change little."""

from dataclasses import fields
from itertools import compress, count
from operator import attrgetter, ne
from typing import Any

from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.state import Player, State

# New values, by their places among the fields of the table and then of each player.
Changes = dict[int, Any]

_TABLE = [field.name for field in fields(State) if field.name not in ("players", "log")]
_PLAYER = [field.name for field in fields(Player)]
_of_table, _of_player = attrgetter(*_TABLE), attrgetter(*_PLAYER)
_PLAYERS_AT = [field.name for field in fields(State)].index("players")
# The fields that `imagined` neither reads nor changes, for the seat to move.
_OPEN_ON_TABLE = {"acted", "spare", "steps", "options", "standing", "guardians", "temple_stacks"}
_OPEN_OF_PLAYER = {
    "play_area", "coins", "compasses", "tablets", "arrowheads", "jewels", "idols", "slotted",
    "sites", "notebook", "temple_tiles", "assistants", "guardians", "passed",
}  # fmt: skip
_UNSENT = object()


class StateWriter:
    """For one seat of a game for two. All its states are imagined from the same seed."""

    def __init__(self, seat: int, seed: int) -> None:
        self._seat, self._seed = seat, seed
        is_open = [name in _OPEN_ON_TABLE for name in _TABLE]
        for other in (0, 1):
            own = {"hand"} if other == seat else set()
            is_open += [name in _OPEN_OF_PLAYER | own for name in _PLAYER]
        self._open = {at for at, answer in enumerate(is_open) if answer}
        self._real: list[Any] = [_UNSENT] * len(is_open)
        self._sent = self._real[:]

    def changes(self, real: State) -> Changes:
        before, self._real = self._real, _values(real)
        changes = _differences(before, self._real)
        if not changes.keys() <= self._open:
            changes = _differences(self._sent, _values(imagined(real, self._seat, self._seed)))
        for at, value in changes.items():
            self._sent[at] = value
        return changes


class StateReader:
    def __init__(self) -> None:
        self._received: Changes = {}

    def state(self, changes: Changes) -> State:
        self._received.update(changes)
        values = list(self._received.values())
        starts = range(len(_TABLE), len(values), len(_PLAYER))
        table = values[: len(_TABLE)]
        table.insert(_PLAYERS_AT, [Player(*values[at : at + len(_PLAYER)]) for at in starts])
        return State(*table)


def _values(state: State) -> list[Any]:
    return list(sum(map(_of_player, state.players), _of_table(state)))


def _differences(before: list[Any], now: list[Any]) -> Changes:
    return {at: now[at] for at in compress(count(), map(ne, before, now))}
