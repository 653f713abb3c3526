"""Weighs the likeliest moves by the best lines that follow them, on a few imagined deals."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import fsum
from typing import NamedTuple

from arnak_nb.bots.expert import beam
from arnak_nb.bots.expert.beam import Beam, Line
from arnak_nb.bots.expert.lookahead import Lookahead, Option, is_keeping, worth_weighing
from arnak_nb.bots.expert.network import UNIT, shipped_network
from arnak_nb.bots.greedy import GreedyPolicy
from arnak_nb.bots.seeding import seed_for
from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.moves import PASS, Move, Moves
from arnak_nb.engine.numbers import ROUNDS
from arnak_nb.engine.referee import is_main
from arnak_nb.engine.state import State

# The positions for one decision, by round. Later rounds have longer lines. More gains nothing.
BUDGETS = (2_000, 3_000, 3_000, 4_000, 4_000)
# A look that is under way is given up at so many times the budget.
OVERRUN = 2
# A move is tried if the network puts it within so many points of the best.
_MARGIN = 2.0
_MOST_FREE = 2
# A move is dropped once its lines are so many points behind.
_DROP = 1.5
# However small the budget, the first look may take so many positions.
_FIRST_LOOK = 12_000
_FIRST_WIDTH = 2
_MOST_LOOKS = 8
_CUTS = 10
_CUTS_TO_KEEP = 24


class Effort(NamedTuple):
    """The positions to visit, the moves that must last to the end, and the moves to begin with."""

    budget: int
    least: int = 1
    most: int = 6


@dataclass(eq=False, slots=True)
class Trial:
    """The ways to make one move, and the best line after it on each deal so far."""

    first: list[Option]
    lines: list[Line] = field(default_factory=list)

    @property
    def scores(self) -> list[float]:
        """The final score to be expected on each deal, in points."""
        return [line.score / UNIT for line in self.lines]

    @property
    def score(self) -> float:
        return fsum(self.scores) / len(self.lines)

    @property
    def move(self) -> Move:
        """The move, with the payment that most of its lines begin with."""
        firsts = [line.steps[0].moves[0] for line in self.lines]
        return max(firsts, key=firsts.count)


def decide(state: State, policy: GreedyPolicy, seed: int) -> Move:
    moves = worth_weighing(state, policy)
    if len(moves) == 1:
        return moves[0]
    search = Search(state, policy, moves, seed, Effort(BUDGETS[state.round - 1]))
    if only := search.only_move():
        return only
    for _ in search.run():
        pass
    return search.trials[0].move


class Search:
    """After `run`, `trials` holds the moves that lasted through every look, best first.

    A move that was `made` lasts besides, as `own`. Nothing depends on what the mover can't know.
    """

    def __init__(
        self,
        state: State,
        policy: GreedyPolicy,
        moves: Moves,
        seed: int,
        effort: Effort,
        made: Move | None = None,
    ) -> None:
        self._state, self._seed, self._effort = state, seed_for(state, seed), effort
        self._ahead = ahead = Lookahead(shipped_network(), policy)
        deal, cuts = self._deal(0), _CUTS_TO_KEEP if is_keeping(state) else _CUTS
        self.trials = _likeliest(deal, ahead.options(deal, moves, cuts), effort)
        self.own = Trial(ahead.options(deal, [made], cuts)) if made else None

    def only_move(self) -> Move | None:
        """The move that the network puts so far ahead that no search is needed, if there is one."""
        moves = {step.moves[0] for trial in self.trials for _, step in trial.first}
        return moves.pop() if len(moves) == 1 else None

    @property
    def is_alone(self) -> bool:
        """Whether the game's last moves are all the mover's, so that a line's end is certain."""
        state = self._state
        others = (one for seat, one in enumerate(state.players) if seat != state.to_move)
        rival_plays = state.rival is not None and bool(state.rival.stack)
        return state.round == ROUNDS and not rival_plays and all(one.passed for one in others)

    def run(self) -> Iterator[None]:
        """Does the work, and yields after each line, so that the caller can pause."""
        ahead, trust = self._ahead, 1.0 if self.is_alone else beam.TRUST
        ahead.most_positions = max(int(OVERRUN * self._effort.budget), _FIRST_LOOK)
        searcher, width, is_new_deal = Beam(ahead, trust), _FIRST_WIDTH, True
        for look in range(1, _MOST_LOOKS + 1):
            running, lines = self._running(), []
            for trial in running:
                lines.append(searcher.best_line(trial.first, width))
                yield
            if ahead.is_spent and look > 1:
                return
            for trial, line in zip(running, lines, strict=True):
                if is_new_deal:
                    trial.lines.append(line)
                elif line.score > trial.lines[-1].score:
                    trial.lines[-1] = line
            self._drop(look)
            running = self._running()
            is_done = len(running) == 1 or is_keeping(self._state)
            if is_done or ahead.positions > self._effort.budget:
                return
            # Where no luck is involved, another deal would tell nothing new.
            is_new_deal = any(line.reveals for trial in running for line in trial.lines)
            width = width + 1 if is_new_deal else 2 * width
            if is_new_deal:
                searcher, deal = Beam(ahead, trust), self._deal(look)
                for trial in running:
                    trial.first = self._on_deal(deal, trial.first)

    def _running(self) -> list[Trial]:
        return [*self.trials, self.own] if self.own else self.trials

    def _deal(self, look: int) -> State:
        return imagined(self._state, self._state.to_move, self._seed + look)

    def _on_deal(self, deal: State, first: list[Option]) -> list[Option]:
        """The same moves on another deal. Each keeps the value that it had on an average one."""
        found: list[Option] = []
        values = {step.moves[0]: value for value, step in reversed(first)}
        for move, known in values.items():
            options = self._ahead.options(deal, [move], 1)
            shift = known - options[0].value if options[0].step.reveals else 0.0
            found += [Option(value + shift, step) for value, step in options]
        return sorted(found, key=lambda option: -option.value)

    def _drop(self, look: int) -> None:
        ranked = sorted(self.trials, key=lambda trial: -trial.score)
        close = [trial for trial in ranked if ranked[0].score - trial.score < _DROP]
        room = max(2, self._effort.most - 1 - look)
        self.trials = ranked[: max(self._effort.least, min(len(close), room))]


def _likeliest(state: State, options: list[Option], effort: Effort) -> list[Trial]:
    by_move: dict[tuple[str, str], list[Option]] = {}
    for option in options:
        move = option.step.moves[0]
        by_move.setdefault((move.action, move.target), []).append(option)
    # Free actions mostly lead to the same lines in another order, so only a few come first.
    free = [key for key in by_move if key[0] in ("play", "use") and not is_main(state, Move(*key))]
    later = () if state.steps else free[_MOST_FREE:]
    ranked = sorted(by_move, key=later.__contains__)[: effort.most]
    margin = _MARGIN * UNIT
    # A pass can't be made good later, so other moves are always tried before it.
    least = effort.most if options[0].step.moves[0] is PASS else effort.least
    return [
        Trial([one for one in ways if one.value >= ways[0].value - margin])
        for place, ways in enumerate(map(by_move.__getitem__, ranked))
        if place < least or ways[0].value >= options[0].value - margin
    ]
