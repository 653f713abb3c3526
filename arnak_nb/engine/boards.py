"""The two sides of the board: travel costs, research track and temple costs."""

from dataclasses import dataclass
from typing import Any, Literal

from arnak_nb.engine.components import CAMP_SPACES, CAMPS
from arnak_nb.engine.effect_reader import read_effects
from arnak_nb.engine.effects import Effects, Origin, Rescue
from arnak_nb.engine.goods import NOTHING, Goods, Icons, read_cost
from arnak_nb.engine.shipped import read_data

ResearchToken = Literal["glass", "notebook"]

TOKENS: tuple[ResearchToken, ...] = ("glass", "notebook")
START = "start"
TEMPLE = "temple"


@dataclass(frozen=True, slots=True, eq=False)
class Space:
    """A space of the research track. `effect` and `points` are its row's, for each token."""

    id: str
    row: int
    below: tuple[str, ...]
    above: tuple[str, ...]
    cost: Goods
    # For each bonus tile, the least number of players at which it is laid.
    bonus: tuple[int, ...]
    effect: dict[ResearchToken, Effects]
    points: dict[ResearchToken, int]


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    """One side of the board. `travel` has, for each site, the cost of each of its spaces."""

    id: str
    travel: dict[str, tuple[Icons, ...]]
    spaces: dict[str, Space]
    temple_costs: dict[str, Goods]
    assistant_stacks: tuple[int, ...]
    rescue_space: str | None

    def __reduce__(self) -> tuple[Any, ...]:
        return _board_named, (self.id,)


def _board_named(board: str) -> Board:
    return BOARDS[board]


def _space(space: str, data: dict[str, Any]) -> Space:
    row = 0 if space == START else len(data["rows"]) + 1 if space == TEMPLE else int(space[:-1])
    entry = data["spaces"].get(space, {})
    rewards = {token: data["rows"].get(str(row), {}).get(token, {}) for token in TOKENS}
    origin = Origin("row", str(row), "research.reward")
    return Space(
        space,
        row,
        below=tuple(entry.get("from", ())),
        above=tuple(other for other, its in data["spaces"].items() if space in its["from"]),
        cost=read_cost(entry.get("cost", "")).goods,
        bonus=tuple(entry.get("bonus", ())),
        effect={token: read_effects(of.get("effect", []), origin) for token, of in rewards.items()},
        points={token: of.get("points", 0) for token, of in rewards.items()},
    )


def _board(board: str) -> Board:
    data = read_data(f"components/{board}")
    spaces = {space: _space(space, data) for space in (START, *data["spaces"])}
    travel = dict.fromkeys(CAMPS, CAMP_SPACES)
    travel |= {site: (read_cost(cost).travel,) for site, cost in data["travel"].items()}
    costs = {side: read_cost(cost).goods for side, cost in data["temple_costs"].items()}
    temple_costs = {
        stack: sum((costs[side] for side in entry["costs"]), NOTHING)
        for stack, entry in read_data("components/tokens")["temple_stacks"].items()
    }
    rescues = (
        space.id
        for space in spaces.values()
        if any(isinstance(effect, Rescue) for effect in space.effect["glass"])
    )
    stacks = tuple(data["assistant_stacks"])
    return Board(board, travel, spaces, temple_costs, stacks, next(rescues, None))


BOARDS = {board: _board(board) for board in ("bird", "snake")}
