"""Each seat's expected final score through a game, as one seat could see it."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from arnak_nb.bots.expert.network import UNIT, shipped_network
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.engine import referee, scoring
from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.moves import END, PASS, Move
from arnak_nb.engine.numbers import ROUNDS
from arnak_nb.engine.state import State

_DEALS = 8


class Moment(NamedTuple):
    """Each seat's expected final score after so many moves. `time` 2.5 is half way in round 2."""

    moves: int
    time: float
    expected: tuple[float, ...]


def turn_times(states: Sequence[State], moves: Sequence[Move]) -> dict[int, float]:
    """When each turn began, by the number of moves before it; and when the last move ended."""
    turns: dict[int, list[int]] = {}
    for at, state in enumerate(states):
        is_new_turn = at == 0 or moves[at - 1] in (END, PASS) or state.round != states[at - 1].round
        if not state.over and ((is_new_turn and not state.steps) or at in (0, len(moves))):
            turns.setdefault(state.round, []).append(at)
    times = {at: round + its.index(at) / len(its) for round, its in turns.items() for at in its}
    return times | {len(moves): states[-1].round + 1.0} if states[-1].over else times


def outlook(state: State, viewer: int) -> tuple[float, ...]:
    if state.over:
        return tuple(float(score.total) for score in scoring.scores(state))
    # The same deals all through the game, so that the curve moves with the play and not the deals.
    deals = [_expected(imagined(state, viewer, deal)) for deal in range(_DEALS)]
    return tuple(map(fmean, zip(*deals, strict=True)))


def _expected(state: State) -> list[float]:
    greedy = greedy_policy(state.content)
    # The network judges only tables on which no choice is open.
    while state.steps:
        referee.apply(state, greedy.choose(state))
    is_last_round = state.round == ROUNDS
    found = [
        shipped_network().value(state, seat, player.passed) / UNIT
        for seat, player in enumerate(state.players)
    ]
    if not (state.rival or is_last_round):
        return found
    # Playing on gives the solo rival's score, and in the last round the least that a player's is.
    while not state.over:
        referee.apply(state, greedy.choose(state))
    finals = [float(score.total) for score in scoring.scores(state)]
    players = map(max, found, finals) if is_last_round else found
    return [*players, *finals[len(found) :]]
