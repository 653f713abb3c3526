"""What a move leads to: an aim that can be played next, or after one step that is named."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arnak_nb.bots.expert.lookahead import is_keeping, turned_up
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.engine import referee
from arnak_nb.engine.moves import END, PASS, Move
from arnak_nb.engine.state import State

# The actions that a plan aims at. The others only gather what these need.
_AIMS = ("discover", "overcome", "research", "temple", "buy")
_STEPS = ("dig", "play", "use", "slot", *_AIMS)


class FollowUp(NamedTuple):
    """The move that usually follows, less its payment.

    It is playable right after the first move, or else after the step `between`.
    `made_possible` says that it was not playable before.
    """

    move: Move
    made_possible: bool
    between: Move | None = None


def follow_up(state: State, first: Move, lines: Sequence[Sequence[Move]]) -> FollowUp | None:
    """An aim that most of the lines go on to: one that their `first` move opens, if any is."""
    if is_keeping(state):
        return None
    lines = [line[1:] for line in lines]
    aims = _usual([_intent(move) for move in line if move.action in _AIMS] for line in lines)
    if not aims:
        return None
    before = _playable(state)
    after, is_certain = _after(state, first)
    playable = _playable(after) if is_certain else _playable(after) & before
    if next_aims := [aim for aim in aims if aim in playable]:
        aim = next((aim for aim in next_aims if aim not in before), next_aims[0])
        return FollowUp(aim, made_possible=aim not in before)
    steps = _usual([move for move in line if move.action in _STEPS] for line in lines)
    for step in steps if is_certain else ():
        if step in _moves(after):
            then, is_certain = _after(after, step)
            if is_certain and (opened := [aim for aim in aims if aim in _playable(then)]):
                return FollowUp(opened[0], made_possible=False, between=step)
    return None


def _usual(lines: Iterable[list[Move]]) -> list[Move]:
    """The moves that occur in more than half of the lines, earliest first."""
    distinct = [list(dict.fromkeys(line)) for line in lines]
    counts = Counter(move for line in distinct for move in line)
    return [move for move, count in counts.items() if 2 * count > len(distinct)]


def _after(state: State, move: Move) -> tuple[State, bool]:
    """The table once the move and its choices are made, and whether no luck played a part.

    What other seats do before the next turn is not foreseen, so the turn is never handed on.
    """
    after, is_certain = state.copy(), True
    while move not in (END, PASS):
        referee.apply(after, move)
        is_certain = is_certain and not turned_up(after)
        if not after.steps:
            break
        move = greedy_policy(state.content).choose(after)
    # An icon that is left over lasts only for this turn.
    after.spare = () if after.acted else after.spare
    return after, is_certain


def _moves(state: State) -> list[Move]:
    """What the mover could do with a fresh turn at this table."""
    player = state.players[state.to_move]
    if player.passed:
        return []
    return [*referee.main_moves(state, player), *referee.free_moves(state, player)]


def _playable(state: State) -> set[Move]:
    return set(map(_intent, _moves(state)))


def _intent(move: Move) -> Move:
    return Move(move.action, move.target)
