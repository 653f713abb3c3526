"""The part of a line that can be shown: it stops where something hidden would decide the rest."""

from typing import NamedTuple

from arnak_nb.bots.expert.beam import next_turn
from arnak_nb.bots.expert.lookahead import is_keeping, turned_up
from arnak_nb.bots.expert.search import Trial
from arnak_nb.engine import referee
from arnak_nb.engine.moves import END, PASS, Move
from arnak_nb.engine.state import State
from arnak_nb.text.moves import move_text


class LineStep(NamedTuple):
    """A move, the table just before it, and whether the other seats have had a turn meanwhile."""

    move: Move
    state: State
    is_new_turn: bool

    @property
    def text(self) -> str:
        return move_text(self.state, self.move)


def line_of(trial: Trial, view: State) -> tuple[LineStep, ...]:
    """The steps of the trial's most thorough line, on the mover's `view` of the table."""
    line = [line for line in trial.lines if line.moves[0] is trial.move][-1]
    hidden, state, is_new_turn = _hidden(view), view, False
    steps: list[LineStep] = []
    for move in line.moves:
        if steps and not state.steps and move not in referee.legal_moves(state):
            state, is_new_turn = next_turn(state), True
        if steps and (move.target in hidden or move not in referee.legal_moves(state)):
            break
        if move is not END or not steps:
            steps.append(LineStep(move, _without(state, hidden), is_new_turn))
        if move is PASS or is_keeping(state) or (move is END and _has_passed(state)):
            break
        if move is END:
            state, is_new_turn = next_turn(state), True
            continue
        state, is_new_turn = state.copy(), False
        referee.apply(state, move)
        if turned_up(state):
            break
    return tuple(steps)


def ends_in_luck(steps: tuple[LineStep, ...]) -> bool:
    """Whether the line stops before the round does."""
    last = steps[-1]
    return not (last.move is PASS or _has_passed(last.state))


def _has_passed(state: State) -> bool:
    return state.players[state.to_move].passed


def _hidden(state: State) -> frozenset[str]:
    """The cards and the assistants that could come into view without a move that turns them up."""
    covered = [stack[1:] for stack in (state.rescue_stack, *state.assistant_stacks)]
    on_offer = {move.target for move in state.options}
    return frozenset(state.item_deck).union(state.artifact_deck, *covered) - {
        *state.seen,
        *on_offer,
    }


def _without(state: State, hidden: frozenset[str]) -> State:
    """With a gap wherever one of these was imagined to come into view."""
    state = state.copy()
    state.items = tuple(card for card in state.items if card not in hidden)
    state.artifacts = tuple(card for card in state.artifacts if card not in hidden)
    state.assistant_stacks = tuple(
        () if stack and stack[0] in hidden else stack for stack in state.assistant_stacks
    )
    return state
