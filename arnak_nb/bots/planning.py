"""How `planner` decides: it plays its likeliest moves out to the end of its round.

Every move is tried on the same imagined deals, with `greedy` making all the later moves, and is
judged by the final score to be expected from there. Poor moves are dropped as the deals go by.
"""

from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from arnak_nb.bots.evaluation import expected_score
from arnak_nb.bots.greedy import GreedyPolicy, greedy_policy
from arnak_nb.bots.seeding import seed_for
from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.moves import END, PASS, Move, Moves
from arnak_nb.engine.referee import apply
from arnak_nb.engine.state import State

# The positions that one decision may visit, give or take a deal.
BUDGET = 3_000
MOST_DEALS = 24
MOST_MOVES = 16
# Of the ways to pay for one thing, only the cheapest few are tried.
_PAYMENTS = 2
# A move is dropped once it trails by this many points, over the root of the deals so far.
_HOPELESS = 3.5
_FIRST_DEALS = 2


class Playout(NamedTuple):
    """One way that the round could go: the score then expected, and the seat's own moves."""

    score: float
    line: list[Move]
    positions: int


class Trial:
    """A move, and its playouts: one for each deal, in the order of the deals."""

    __slots__ = ("move", "playouts")

    def __init__(self, move: Move) -> None:
        self.move = move
        self.playouts: list[Playout] = []

    def score(self, deals: int | None = None) -> float:
        """The mean over its first so many deals."""
        scores = [playout.score for playout in self.playouts[:deals]]
        return fsum(scores) / len(scores)


def plan(state: State, policy: GreedyPolicy, seed: int) -> Move:
    moves = likeliest(state, policy, policy.open_moves(state))
    return moves[0] if len(moves) == 1 else tried(state, policy, moves, seed, BUDGET)[0].move


def likeliest(state: State, policy: GreedyPolicy, moves: Moves) -> list[Move]:
    """The moves that deserve a trial, in `greedy`'s order of liking."""
    if len(moves) == 1:
        return list(moves)
    priorities = policy.priorities(state, moves)
    found: list[Move] = []
    ways: dict[tuple[str, str], int] = {}
    for at in sorted(range(len(moves)), key=lambda at: -priorities[at]):
        aim = moves[at].action, moves[at].target
        ways[aim] = ways.get(aim, 0) + 1
        if ways[aim] <= _PAYMENTS:
            found.append(moves[at])
    # A second way to pay has to wait behind every first.
    first = {(move.action, move.target): move for move in reversed(found)}
    found.sort(key=lambda move: first[move.action, move.target] is not move)
    return found[:MOST_MOVES]


def tried(
    state: State, policy: GreedyPolicy, moves: Iterable[Move], seed: int, budget: int
) -> list[Trial]:
    """A trial of each move, best first."""
    seat, luck = state.to_move, seed_for(state, seed)
    running = [Trial(move) for move in moves]
    dropped: list[Trial] = []
    for deals in range(1, MOST_DEALS + 1):
        deal = imagined(state, seat, luck + deals)
        for trial in running:
            trial.playouts.append(play_out(deal, trial.move, policy))
            budget -= trial.playouts[-1].positions
        # The sort is stable, so between equals `greedy`'s liking decides.
        ranked = sorted(running, key=lambda trial: -trial.score())
        if deals >= _FIRST_DEALS:
            out = [trial for trial in ranked[1:] if _trails(trial, ranked[0], deals)]
            running = [trial for trial in running if trial not in out]
            dropped = out + dropped
            if budget <= 0 or len(running) == 1:
                break
    return [trial for trial in ranked if trial in running] + dropped


def _trails(trial: Trial, best: Trial, deals: int) -> bool:
    gap = best.score() - trial.score()
    return gap * gap * deals > _HOPELESS * _HOPELESS


def ends_round(state: State, move: Move) -> bool:
    """Whether this is the mover's last move of the round, the cards to keep aside."""
    return move is PASS or (move is END and state.players[state.to_move].passed)


def play_out(deal: State, move: Move, policy: GreedyPolicy) -> Playout:
    """Make the move on a copy, and play on until the mover's round is over."""
    state, seat, others = deal.copy(), deal.to_move, greedy_policy(deal.content)
    line: list[Move] = []
    positions = 1
    while state.to_move != seat or not ends_round(state, move):
        if state.to_move == seat:
            line.append(move)
        apply(state, move)
        move = (policy if state.to_move == seat else others).choose(state)
        positions += 1
    return Playout(expected_score(state, seat), line, positions)
