"""The best few moves for the player to move, judged from what that player knows."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from arnak_nb.bots.expert.search import Effort, Search, Trial
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.moves import Move
from arnak_nb.engine.referee import is_main, legal_moves
from arnak_nb.engine.state import State
from arnak_nb.game.game import Game, state_of
from arnak_nb.maths.intervals import Estimate
from arnak_nb.teaching.coach import gaps
from arnak_nb.teaching.coach.contrasts import contrast, difference
from arnak_nb.teaching.coach.follow_ups import FollowUp, follow_up
from arnak_nb.teaching.coach.lines import LineStep, line_of
from arnak_nb.teaching.coach.reasons import reason
from arnak_nb.text.catalogue import say
from arnak_nb.text.moves import move_text
from arnak_nb.text.words import amount, rounded

COUNT = 3
# Positions to visit for each move that is weighed to the end.
_BUDGET = 2_000
# So many more are weighed than are asked for, as some will be the same plan in another order.
_SPARE = 2


@dataclass(frozen=True, slots=True)
class Hint:
    """A move, the final score to be expected after it, and its `gain` over the `other` move.

    Its words are made when they are read, in the language spoken then.
    """

    move: Move
    expected: float
    gain: Estimate
    other: Move | None
    line: tuple[LineStep, ...] = field(repr=False, compare=False)
    follow_up: FollowUp | None = field(repr=False)
    difference: dict[str, int] = field(repr=False)

    @property
    def text(self) -> str:
        return self.line[0].text

    @property
    def reason(self) -> str:
        """What the move gives, and what it leads to."""
        return reason(self.line[0].state, self.move, self.follow_up)

    @property
    def contrast(self) -> str:
        """How its round would end, beside the other move's."""
        if self.other is None:
            return ""
        return contrast(self.difference, move_text(self.line[0].state, _intent(self)))

    @property
    def is_close(self) -> bool:
        """Whether the coach can't tell it from the other move."""
        return self.other is not None and self.gain.low <= 0 <= self.gain.high

    @property
    def standing(self) -> str:
        """How it stands among its hints, in whole points."""
        if self.other is None:
            return say("coach.hint.only")
        if self.is_close:
            return say("coach.hint.as_good")
        points = amount("point", max(1, int(rounded(abs(self.gain.mean)))))
        return say("coach.hint.ahead" if self.gain.mean > 0 else "coach.hint.behind", points=points)


def hints(game: Game, count: int = COUNT) -> tuple[Hint, ...]:
    """The best moves, best first, each with its best payment. None when the game is over.

    The first is compared with the second, and each of the others with the first.
    """
    *_, found = hinting(game, count)
    return found


def hinting(game: Game, count: int = COUNT) -> Iterator[tuple[Hint, ...]]:
    """Nothing, again and again while the work goes on, and at last the hints."""
    yield ()
    if game.over:
        return
    state, least = own_view(state_of(game)), max(COUNT, count) + _SPARE
    effort = Effort(_BUDGET * least, least, least + _SPARE)
    search = Search(state, greedy_policy(state.content), legal_moves(state), 0, effort)
    for _ in search.run():
        yield ()
    best, *others = _most_different(state, search.trials, max(2, count))
    first = hint_of(state, best, others[0] if others else None, search.is_alone)
    yield (first, *(hint_of(state, one, best, search.is_alone) for one in others[: count - 1]))


def _most_different(state: State, ranked: list[Trial], count: int) -> list[Trial]:
    """The best trials, in order. One that only reorders a better one is taken last."""
    plans: list[Trial] = []
    for trial in ranked:
        if not any(_is_reordering(state, trial, better) for better in plans):
            plans.append(trial)
    chosen = [*plans, *(trial for trial in ranked if trial not in plans)][:count]
    return [trial for trial in ranked if trial in chosen]


def _is_reordering(state: State, one: Trial, other: Trial) -> bool:
    """Whether each line makes the other's first move too, and one of those takes no turn."""

    def makes(trial: Trial, move: Move) -> bool:
        later = ((step.action, step.target) for step in trial.lines[0].moves)
        return (move.action, move.target) in later

    is_free = not state.steps and not (is_main(state, one.move) and is_main(state, other.move))
    return is_free and makes(one, other.move) and makes(other, one.move)


def own_view(state: State) -> State:
    """The table with no secret left in it that the mover doesn't share."""
    return imagined(state, state.to_move, 0)


def hint_of(view: State, trial: Trial, other: Trial | None, is_alone: bool) -> Hint:
    return Hint(
        trial.move,
        trial.score,
        gaps.gap(trial, other, is_alone) if other else gaps.NONE,
        other.move if other else None,
        line_of(trial, view),
        follow_up(view, trial.move, [line.moves for line in trial.lines]),
        difference(trial, other) if other else {},
    )


def _intent(hint: Hint) -> Move:
    """The other move, with its payment only if that is where the two differ."""
    assert hint.other is not None
    intent = Move(hint.other.action, hint.other.target)
    return hint.other if intent is Move(hint.move.action, hint.move.target) else intent
