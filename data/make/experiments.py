"""Remakes the tables in data/experiments, which `ak.load_experiment` reads.

    python -m data.make.experiments [ID ...] [--jobs J]

Run it after any change to the rules or to a bot, then store the outputs of notebooks 41 to 47
and check their prose. Each table also holds a `trial`: the same figures for the first few games
of the same run, which tests/simulation/test_recorded.py plays again.
"""

import argparse
import time
import warnings
from typing import Any

import pandas as pd

import arnak_nb as ak
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.shipped import shipped
from arnak_nb.simulation.giving import appraisable
from arnak_nb.storage.spreadsheets import write_table
from data.make.strong_play import Quick, actions, points, purchases

SEED = 1
FOLDER = shipped("data") / "experiments"

STRATEGIES: dict[str, dict[str, Any]] = {
    "more-research": {"weights": {"glass": 6, "notebook": 6}},
    "less-research": {"weights": {"glass": -1, "notebook": -1}},
    "no-research": {"forbid": ["research"]},
    "more-exploring": {"weights": {"discovery": 6}},
    "less-exploring": {"weights": {"discovery": -4}},
    "no-exploring": {"forbid": ["discover"]},
    "no-cards": {"forbid": ["buy"]},
}


def first_player(trial: bool, jobs: int) -> pd.DataFrame:
    sizes = {2: 4000, 3: 1500, 4: 1200}
    tables = {
        players: ak.simulate(["greedy"] * players, 2 if trial else games, SEED, jobs=jobs).summary(
            by="seat"
        )
        for players, games in sizes.items()
    }
    return pd.concat(tables, names=["players"])


def strategies(trial: bool, jobs: int) -> pd.DataFrame:
    rows = []
    for strategy, changes in STRATEGIES.items():
        changed = ak.bot("greedy", **changes)
        bots: dict[str, Any] = {strategy: changed, "greedy": "greedy"}
        summary = ak.simulate(bots, 2 if trial else 400, SEED, jobs=jobs).summary()
        rows.append(summary.loc[[strategy]].rename_axis("strategy").assign(call=repr(changed)))
    return pd.concat(rows)


def buyers(trial: bool, jobs: int) -> pd.DataFrame:
    return ak.simulate(["greedy"] * 2, 1 if trial else 2000, SEED, jobs=jobs).summary(by="card")


def gifts(trial: bool, jobs: int) -> pd.DataFrame:
    things, games = (appraisable(SHIPPED)[::20], 2) if trial else (appraisable(SHIPPED), 80)
    return ak.appraise(things, [1, 3, 5], games, seed=SEED, jobs=jobs)


def quick_first_player(trial: bool, jobs: int) -> pd.DataFrame:
    sizes = {2: 1} if trial else {2: 500, 3: 300, 4: 240}
    tables = {
        players: ak.simulate([Quick()] * players, games, SEED, jobs=jobs).summary(by="seat")
        for players, games in sizes.items()
    }
    return pd.concat(tables, names=["players"])


def quick_strategies(trial: bool, jobs: int) -> pd.DataFrame:
    rows = []
    for strategy in ("no-research", "no-exploring", "no-cards")[: 1 if trial else None]:
        bots = {strategy: Quick(forbid=tuple(STRATEGIES[strategy]["forbid"])), "quick": Quick()}
        summary = ak.simulate(bots, 1 if trial else 120, SEED, jobs=jobs).summary()
        rows.append(summary.loc[[strategy]].rename_axis("strategy"))
    return pd.concat(rows)


def quick_gifts(trial: bool, jobs: int) -> pd.DataFrame:
    """The gifts of which notebook 44 speaks: the best cards, and two of the assistants."""
    first = ak.load_experiment("gifts").query("round == 1").sort_values("gain", ascending=False)
    first = first.droplevel("round")
    items, artifacts, assistants = (
        list(first.index[first["kind"] == kind]) for kind in ("item", "artifact", "assistant")
    )
    things = [*items[:3], *artifacts[:2], assistants[0], assistants[-1]]
    if trial:
        return ak.appraise(things[0], 5, 1, Quick(), SEED)
    return ak.appraise(things, [1, 3, 5], 60, Quick(), SEED, jobs=jobs)


RECIPES = {
    "first-player": first_player,
    "strategies": strategies,
    "buyers": buyers,
    "gifts": gifts,
    "points": points,
    "actions": actions,
    "purchases": purchases,
    "quick-first-player": quick_first_player,
    "quick-strategies": quick_strategies,
    "quick-gifts": quick_gifts,
}


def rows_of(id: str, run: str, jobs: int = 1) -> pd.DataFrame:
    """The `full` or the `trial` rows of a table, as they are stored."""
    table = RECIPES[id](run == "trial", jobs).drop(columns="name", errors="ignore")
    return table.round(4).reset_index().assign(run=run)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(RECIPES), help=", ".join(RECIPES))
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.ids) - set(RECIPES):
        parser.error(f"there is no table {', '.join(unknown)}")
    # A run that is interrupted, or loses a game, must not be stored as the whole.
    warnings.simplefilter("error", UserWarning)
    for id in options.ids:
        began = time.monotonic()
        table = pd.concat([rows_of(id, run, options.jobs) for run in ("full", "trial")])
        write_table(
            FOLDER / f"{id}.csv", list(table.columns), table.itertuples(index=False), replace=True
        )
        print(f"{id}: {len(table)} rows in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
