"""The review of a game: each seat's expected score over time, and the moves that cost most.

A move is judged by what its player knew then, never by how the cards turned out to lie.
"""

from collections.abc import Collection, Generator, Iterator
from dataclasses import dataclass, field

from arnak_nb.bots.expert.search import Effort, Search
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.engine import referee
from arnak_nb.engine.moves import Move
from arnak_nb.engine.state import State
from arnak_nb.game.game import Game, played, rewound, state_of
from arnak_nb.maths.intervals import Estimate
from arnak_nb.teaching.coach import gaps
from arnak_nb.teaching.coach.advice import Hint, hint_of, own_view
from arnak_nb.teaching.coach.outlook import Moment, outlook, turn_times
from arnak_nb.teaching.coach.topics import lesson_for
from arnak_nb.text.events import seat_name
from arnak_nb.text.moves import move_text

MOST_SLIPS = 5
# A move that cost less than this many points is not worth a learner's time.
LEAST_COST = 1.5

_FIRST_LOOK = Effort(budget=0, most=3)
_SECOND_LOOK = Effort(budget=10_000, most=4)
_LEAST_SUSPECT = 1.0
_SUSPECTS_A_SEAT = 12


@dataclass(frozen=True, slots=True)
class Judged:
    """A move that was made after so many `moves`, and the `better` one, if the coach saw any.

    It is a slip if a second look, on fresh deals, found that it clearly cost points.
    """

    moves: int
    seat: int
    round: int
    move: Move
    better: Hint | None
    is_slip: bool
    _state: State = field(repr=False, compare=False)

    @property
    def cost(self) -> Estimate:
        return self.better.gain if self.better else gaps.NONE

    @property
    def text(self) -> str:
        return move_text(self._state, self.move)

    @property
    def lesson(self) -> str:
        """The id of the rule whose lesson fits, if there is a better move."""
        return lesson_for(self._state, self.move, self.better.move) if self.better else ""


@dataclass(slots=True)
class Review:
    """A review, as far as it has got. `slips` are the costliest of the `judged` moves, in order."""

    game: Game
    seats: tuple[int, ...]
    done: float = 0.0
    moments: list[Moment] = field(default_factory=list)
    judged: list[Judged] = field(default_factory=list)
    slips: list[Judged] = field(default_factory=list)

    def names(self) -> list[str]:
        return [seat_name(state_of(self.game), seat) for seat in range(state_of(self.game).seats)]

    def position(self, slip: Judged) -> Game:
        """A game that stands just before that move, with the same luck to come."""
        return rewound(self.game, slip.moves)


def reviewed(game: Game, seats: Collection[int] | None = None) -> Review:
    """The finished review of these seats' moves; of every player's, if none are named."""
    *_, review = reviewing(game, seats)
    return review


def reviewing(game: Game, seats: Collection[int] | None = None) -> Iterator[Review]:
    """The same review again and again, a little further on each time. `done` ends at 1.

    The expected scores are as the first of the seats could see them.
    """
    review = Review(game.copy(), tuple(sorted(seats or range(len(state_of(game).players)))))
    return _work_on(review)


def _work_on(review: Review) -> Iterator[Review]:
    moves = [one.move for one in played(review.game)]
    states = _states(review.game, moves)
    own = [at for at in range(len(moves)) if states[at].to_move in review.seats]
    choices = [at for at in own if len(referee.legal_moves(states[at])) > 1]
    yield review
    moments = []
    for at, time in turn_times(states, moves).items():
        moments.append(Moment(at, time, outlook(states[at], review.seats[0])))
        yield review
    review.moments = moments
    # The two looks take about as long as each other.
    judged = {}
    for at in choices:
        judged[at] = yield from _look(review, states[at], at, moves[at], _FIRST_LOOK)
        review.done += 0.5 / len(choices)
    suspects = [one for one in judged.values() if one.cost.mean >= _LEAST_SUSPECT]
    suspects = sorted(suspects, key=_by_cost)[: _SUSPECTS_A_SEAT * len(review.seats)]
    for at in (one.moves for one in suspects):
        judged[at] = yield from _look(review, states[at], at, moves[at], _SECOND_LOOK)
        review.done += 0.49 / len(suspects)
    review.judged = list(judged.values())
    review.slips = _costliest([one for one in review.judged if one.is_slip])
    review.done = 1.0
    yield review


def _look(
    review: Review, state: State, at: int, made: Move, effort: Effort
) -> Generator[Review, None, Judged]:
    # The best of many rough lines owes much to luck, so the second look has deals of its own.
    is_second, view = effort is _SECOND_LOOK, own_view(state)
    policy = greedy_policy(view.content)
    search = Search(view, policy, referee.legal_moves(view), int(is_second), effort, made)
    for _ in search.run():
        yield review
    best, own = search.trials[0], search.own
    assert own is not None
    is_bettered = best.move is not made and best.score > own.score
    better = hint_of(view, best, own, search.is_alone) if is_bettered else None
    cost = better.gain if better else gaps.NONE
    is_slip = is_second and cost.mean >= LEAST_COST and cost.low > 0
    return Judged(at, view.to_move, view.round, made, better, is_slip, view)


def _by_cost(one: Judged) -> float:
    return -one.cost.mean


def _costliest(slips: list[Judged]) -> list[Judged]:
    """A chance that was missed turn after turn counts once."""
    chances: dict[tuple[int, int, str, str], Judged] = {}
    for slip in sorted(slips, key=_by_cost):
        assert slip.better is not None
        better = slip.better.move
        chances.setdefault((slip.seat, slip.round, better.action, better.target), slip)
    return list(chances.values())[:MOST_SLIPS]


def _states(game: Game, moves: list[Move]) -> list[State]:
    """The table before each move, and after the last."""
    states = [state_of(rewound(game))]
    for move in moves:
        states.append(states[-1].copy())
        referee.apply(states[-1], move)
    return states
