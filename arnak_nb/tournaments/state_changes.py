"""Sends a seat's imagined state as its changes from the last one: most moves change little."""

from collections.abc import Iterable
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
# The fields that `imagined` neither reads nor changes. The mover's own hand is one more.
_OPEN_ON_TABLE = {"acted", "spare", "steps", "options", "standing", "guardians", "temple_stacks"}
_OPEN_OF_PLAYER = {
    "play_area", "coins", "compasses", "tablets", "arrowheads", "jewels", "idols", "slotted",
    "sites", "notebook", "temple_tiles", "assistants", "guardians", "passed",
}  # fmt: skip
# The face-down piles that are nobody's, emptied. They are most of the work of imagining.
_NO_SUPPLY: dict[str, Any] = {
    "item_deck": (), "artifact_deck": (), "guardian_stack": (), "site_tiles": {},
    "assistant_stacks": (), "rescue_stack": (), "bonus": {},
}  # fmt: skip
_UNSENT = object()


class StateWriter:
    """For one seat of a game for two. All its states are imagined from the same seed.

    So a pile is imagined as before until it changes, or what the seat knows of it does.
    """

    def __init__(self, seat: int, seed: int) -> None:
        self._seat, self._seed = seat, seed
        self._open = _places(_OPEN_ON_TABLE, _OPEN_OF_PLAYER) | _places((), ["hand"], [seat])
        self._supply = _places(_NO_SUPPLY)
        self._about_supply = _places([*_NO_SUPPLY, "seen", "bonus_taken"], ["glass"], [seat])
        self._real: list[Any] = [_UNSENT] * (len(_TABLE) + 2 * len(_PLAYER))
        self._sent = self._real[:]

    def changes(self, real: State) -> Changes:
        before, self._real = self._real, _values(real)
        changes = _differences(before, self._real)
        if not self._about_supply.isdisjoint(changes):
            changes = self._imagined(real)
        elif not self._open.issuperset(changes):
            changes = self._imagined(_without_supply(real))
            changes = {at: value for at, value in changes.items() if at not in self._supply}
        for at, value in changes.items():
            self._sent[at] = value
        return changes

    def _imagined(self, real: State) -> Changes:
        return _differences(self._sent, _values(imagined(real, self._seat, self._seed)))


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


def _places(
    on_table: Iterable[str], of_player: Iterable[str] = (), seats: Iterable[int] = (0, 1)
) -> set[int]:
    starts = [len(_TABLE) + seat * len(_PLAYER) for seat in seats]
    own = {start + _PLAYER.index(name) for name in of_player for start in starts}
    return own | set(map(_TABLE.index, on_table))


def _without_supply(state: State) -> State:
    state = state.copy()
    for name, empty in _NO_SUPPLY.items():
        setattr(state, name, empty)
    return state


def _values(state: State) -> list[Any]:
    return list(sum(map(_of_player, state.players), _of_table(state)))


def _differences(before: list[Any], now: list[Any]) -> Changes:
    return {at: now[at] for at in compress(count(), map(ne, before, now))}
