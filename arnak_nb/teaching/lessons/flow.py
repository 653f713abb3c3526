"""How a task goes on between the learner's moves: the other seats, and the limit on turns."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from arnak_nb.engine import referee
from arnak_nb.engine.errors import ArnakError
from arnak_nb.engine.moves import END, PASS, SKIP, Move
from arnak_nb.engine.state import State
from arnak_nb.engine.steps import KeepCards
from arnak_nb.game.verdicts import move_meant
from arnak_nb.teaching.lessons.tasks import Do, PlayedTask, Try


class Moment(NamedTuple):
    """A state, the turns that the learner has finished, and the moves that others have made."""

    state: State
    turns: int = 0
    scripted: int = 0


def moment_after(task: PlayedTask, state: State, made: Iterable[tuple[int, Move]]) -> Moment:
    """The moment at this state, to which those seats' moves have led."""
    turns = scripted = 0
    for seat, move in made:
        turns += seat == task.seat and move in (END, PASS)
        scripted += seat != task.seat
    return Moment(state, turns, min(scripted, len(task.script)))


def others_move(task: PlayedTask, moment: Moment) -> Move | None:
    """The next move of the script if it is legal, else the idlest. `None` on the learner's go."""
    state = moment.state
    if state.over or state.to_move == task.seat:
        return None
    if moment.scripted < len(task.script):
        with suppress(ArnakError):
            return move_meant(task.script[moment.scripted], state)
    legal = referee.legal_moves(state)
    return next((move for move in (SKIP, END, PASS) if move in legal), legal[0])


def advance(task: PlayedTask, moment: Moment, move: Move) -> Moment:
    """The moment after a legal move of the learner's, and the others' moves that follow it."""
    state = moment.state.copy()
    referee.apply(state, move)
    moment = Moment(state, moment.turns + (move in (END, PASS)), moment.scripted)
    while theirs := others_move(task, moment):
        referee.apply(state, theirs)
        moment = moment._replace(scripted=min(moment.scripted + 1, len(task.script)))
    return moment


def out_of_turns(task: PlayedTask, moment: Moment) -> bool:
    """Whether the learner may move no more. Choosing what to keep between rounds is no turn."""
    state = moment.state
    if state.over or task.turns == "game":
        return state.over
    if task.turns == "round":
        return state.round > task.start.round
    is_between = bool(state.steps) and isinstance(state.steps[0], KeepCards)
    return moment.turns >= task.turns and not is_between


def arrived(task: PlayedTask, moment: Moment) -> bool:
    """Whether a goal holds here, or the move to try would be refused for the right reason."""
    if isinstance(task, Do):
        return task.goal.holds(task.view(moment.state))
    return isinstance(task, Try) and move_to_try(task, moment) is not None


def move_to_try(task: Try, moment: Moment) -> Move | None:
    if not out_of_turns(task, moment):
        for move in task.attempts:
            objection = referee.objection(moment.state, move)
            if objection and objection.rule == task.refused_by:
                return move
    return None
