"""The tables of the large runs that ship in `data/experiments`, for notebooks to read."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from arnak_nb.engine.shipped import shipped
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import say
from arnak_nb.text.words import name, player_name

if TYPE_CHECKING:
    import pandas as pd


def _seat_name(players: int, seat: int) -> str:
    return say("experiments.recorded.seat", players=players, player=player_name("", seat))


def _part_name(part: str) -> str:
    return say(f"estimates.measure.{'score' if part == 'total' else part}")


# Each table's index, and how a row's name follows from it.
_TABLES: dict[str, tuple[list[str], Callable[[Any], str]]] = {
    "first-player": (["players", "seat"], lambda key: _seat_name(*key)),
    "strategies": (["strategy"], lambda strategy: say(f"experiments.recorded.{strategy}")),
    "gifts": (["gift", "round"], lambda key: name(key[0])),
    "buyers": (["card"], name),
    "points": (["bot", "part", "round"], lambda key: _part_name(key[1])),
    "actions": (["bot", "action", "round"], lambda key: say(f"experiments.recorded.{key[1]}")),
    "purchases": (["bot", "card"], lambda key: name(key[1])),
}
_TABLES |= {f"quick-{id}": _TABLES[id] for id in ("first-player", "strategies", "gifts")}


def load_experiment(id: str) -> "pd.DataFrame":
    """The table of a large seeded run, too long to repeat in a notebook.

    Of `greedy`: `"first-player"` has each seat of 2, 3 and 4 players; `"strategies"`, changed bots
    against the plain one; `"gifts"`, every card and assistant as `appraise` values it; and
    `"buyers"`, how the buyers of each card fared. With `"quick-"` before it, each of the first
    three is of the expert with no search. `"points"`, `"actions"` and `"purchases"` set the
    expert's own games beside `greedy`'s.
    """
    import pandas as pd

    id = Field(id, "id").id(_TABLES)
    index, name_of = _TABLES[id]
    rows = pd.read_csv(shipped("data") / "experiments" / f"{id}.csv", index_col=index)
    # The other rows sum up the run's first few games, which a test plays again.
    table = rows[rows["run"] == "full"].drop(columns="run")
    table.insert(0, "name", [name_of(key) for key in table.index])
    return table
