"""The tables on how the expert plays, beside `greedy`, for data/make/experiments.py."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import pairwise

import pandas as pd
from joblib import Parallel, delayed

import arnak_nb as ak
from arnak_nb.bots.expert.lookahead import worth_weighing
from arnak_nb.bots.expert.search import Effort, Search
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.bots.roster import Expert
from arnak_nb.engine import referee, scoring
from arnak_nb.engine.moves import Move
from arnak_nb.engine.state import State
from arnak_nb.game.game import played, rewound, state_of
from arnak_nb.maths import intervals

GAMES = {"expert": 60, "greedy": 600}
# The events that are counted, by the name of their row.
ACTIONS = {
    "items": "buy_item",
    "artifacts": "buy_artifact",
    "discoveries": "discover",
    "guardians": "overcome",
    "steps": "research",
    "slots": "slot",
}
_TRIAL_MOVES = 12

Samples = dict[tuple[Hashable, ...], list[tuple[int, float]]]


class Quick(Expert):
    """The expert with no search: it makes the move that its network likes best."""

    def decide(self, state: State) -> Move:
        policy = greedy_policy(state.content, (), self.forbid)
        moves = worth_weighing(state, policy)
        if len(moves) == 1:
            return moves[0]
        search = Search(state, policy, moves, self.seed, Effort(0))
        return search.trials[0].first[0].step.moves[0]


def self_play(name: str, seed: int, trial: bool) -> ak.Game:
    """The same game as in tests/benchmarks/bots.py. In a trial `greedy` soon takes over."""
    game = ak.Game(2, seed=seed)
    while not game.over:
        is_relieved = trial and len(game.history) >= _TRIAL_MOVES
        game.play(ak.bot("greedy" if is_relieved else name, seed)(game))
    return game


@cache
def _games(name: str, trial: bool, jobs: int) -> list[ak.Game]:
    seeds = range(1 if trial else GAMES[name])
    return list(Parallel(jobs)(delayed(self_play)(name, seed, trial) for seed in seeds))


def _replays(trial: bool, jobs: int) -> Iterator[tuple[str, int, list[State]]]:
    """Each game's bot, its seed, and its table at the start and after each move."""
    for name in GAMES:
        for game in _games(name, trial, jobs):
            states = [state_of(rewound(game))]
            for one in played(game):
                states.append(states[-1].copy())
                referee.apply(states[-1], one.move)
            yield name, game.seed, states


def points(trial: bool, jobs: int) -> pd.DataFrame:
    """Each part of a player's score at the end of each round."""
    samples: Samples = defaultdict(list)
    for name, seed, states in _replays(trial, jobs):
        ends = {state.round - 1 + state.over: state for state in reversed(states)}
        for part in ("total", *scoring.CATEGORIES):
            for round in range(1, max(ends) + 1):
                scores = scoring.scores(ends[round])
                samples[name, part, round] += [(seed, getattr(one, part)) for one in scores]
    return _table(samples, ["bot", "part", "round"], "points")


def actions(trial: bool, jobs: int) -> pd.DataFrame:
    """How often a player does each thing in each round, by an action or by a card's effect."""
    samples: Samples = defaultdict(list)
    for name, seed, states in _replays(trial, jobs):
        counts = Counter(
            (event[1], before.round) for before, after in pairwise(states) for event in after.log
        )
        for action, kind in ACTIONS.items():
            for round in range(1, states[-1].round + 1):
                samples[name, action, round].append((seed, counts[kind, round] / 2))
    return _table(samples, ["bot", "action", "round"], "times")


def purchases(trial: bool, jobs: int) -> pd.DataFrame:
    """Of the games in which a card was in the row before round 5, the share with it bought then."""
    samples: Samples = defaultdict(list)
    for name, seed, states in _replays(trial, jobs):
        early = [state for state in states if state.round < states[-1].round]
        buys = (event for state in early for event in state.log if event[1].startswith("buy_"))
        bought = {event[3] for event in buys}
        for card in {card for state in early for card in state.artifacts + state.items}:
            samples[name, card].append((seed, card in bought))
    return _table(dict(sorted(samples.items())), ["bot", "card"], "bought")


def _table(samples: Samples, index: list[str], measure: str) -> pd.DataFrame:
    estimate = intervals.rate if measure == "bought" else intervals.mean
    rows = [
        dict(zip(index, key, strict=True))
        | {"games": len({seed for seed, _ in sample})}
        | estimate(sample).columns(measure)
        for key, sample in samples.items()
    ]
    return pd.DataFrame(rows).set_index(index)
