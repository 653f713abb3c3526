"""The best line that a seat can play to the end of its round, on one imagined deal.

It is a beam search over the seat's own moves. The other seats stand still; that they may get
somewhere first is left to the network, whose opinion of the early steps counts in a line's score.
"""

from typing import NamedTuple

from arnak_nb.bots.expert.lookahead import Lookahead, Option, Step, is_keeping, worth_weighing
from arnak_nb.engine.moves import END, PASS, Move
from arnak_nb.engine.state import State

# A line's score is a mean of the values along it. Each step leaves this share to the later ones.
# Judged by its end alone, a line puts off its races and its draws, and the bot gains nothing.
TRUST = 0.85
# How many ways a hidden pile is cut, to see how lucky the deal was.
_CUTS = 3
# A line is carried on with so many more steps than the beam is wide, as some will meet.
_SPARE_STEPS = 2
# Of two lines that reach the same position, the one with the better order goes on.
_ORDER = 0.05


class Line(NamedTuple):
    """Steps from the start of the search. `value` is what the last is worth on an average deal.

    `settled` is the earlier steps' part of the line's score, and `share` is what they leave of it.
    """

    value: float
    luck: float
    settled: float
    share: float
    steps: tuple[Step, ...]

    @property
    def score(self) -> float:
        return self.settled + self.share * self.value

    @property
    def reveals(self) -> bool:
        return any(step.reveals for step in self.steps)

    @property
    def moves(self) -> list[Move]:
        return [move for step in self.steps for move in step.moves]


class Beam:
    """Searches one deal. A position that several lines reach is looked into once."""

    def __init__(self, ahead: Lookahead, trust: float) -> None:
        self._ahead, self._trust = ahead, trust
        self._options: dict[object, list[Option]] = {}

    def best_line(self, first: list[Option], width: int) -> Line:
        """The best line that starts with one of these steps."""
        lines = [Line(value, step.value - value, 0.0, 1.0, (step,)) for value, step in first]
        finished: list[Line] = []
        while lines:
            longer: list[Line] = []
            met = set()
            for line in lines:
                last = line.steps[-1]
                if _ends_round(last) or self._ahead.is_spent:
                    finished.append(line)
                elif (key := _key(last)) not in met:
                    met.add(key)
                    longer += self._longer(line, key, width)
                    if len(met) == width:
                        break
            lines = sorted(longer, key=lambda line: -line.value - _ORDER * line.score)
        return max(finished, key=lambda line: line.score)

    def _longer(self, line: Line, key: object, width: int) -> list[Line]:
        if key not in self._options:
            last = line.steps[-1]
            state, moves = last.state, worth_weighing(last.state, self._ahead.policy)
            if last.moves[0] is END or (list(moves) == [END] and not _has_passed(state)):
                state = next_turn(state)
                moves = worth_weighing(state, self._ahead.policy)
            self._options[key] = self._ahead.options(state, moves, _CUTS)
        _, luck, settled, share, steps = line
        settled, share = settled + share * (1 - self._trust) * line.value, share * self._trust
        return [
            Line(value - luck, luck + step.value - value, settled, share, (*steps, step))
            for value, step in self._options[key][: width + _SPARE_STEPS]
        ]


def next_turn(state: State) -> State:
    """The table at the mover's next turn, if nobody else does anything."""
    state = state.copy()
    state.acted, state.spare = False, ()
    return state


def _has_passed(state: State) -> bool:
    return state.players[state.to_move].passed


def _ends_round(step: Step) -> bool:
    move = step.moves[0]
    return move is PASS or (move is END and _has_passed(step.state)) or is_keeping(step.state)


def _key(step: Step) -> object:
    """Equal for steps after which the mover stands in the same way, in one search."""
    state = step.state
    me = state.players[state.to_move]
    return (
        (step.value, step.moves[0] is END, state.acted, state.spare, state.artifacts, state.items),
        (me.coins, me.compasses, me.tablets, me.arrowheads, me.jewels, me.idols, me.slotted),
        (me.hand, me.glass, me.notebook, me.assistants, me.guardians, *sorted(me.sites)),
    )
