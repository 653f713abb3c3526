"""How `greedy` decides: it makes the most pressing of the moves that give more than they cost."""

from functools import lru_cache

from arnak_nb.bots import choices
from arnak_nb.bots.appraisal import Appraisal
from arnak_nb.bots.kinds import allowed, deeds_of
from arnak_nb.bots.prices import Prices
from arnak_nb.bots.weights import Change, Weights, by_round
from arnak_nb.engine.moves import END, Move, Moves
from arnak_nb.engine.referee import is_main, legal_moves
from arnak_nb.engine.state import State

# A move is worth making only above this, which is what passing, ending and declining are worth.
_SLIGHT = 1e-6
# An open choice is answered before any free action, unless no answer is worth anything.
_DURING_A_CHOICE = 1e-3
_LEAST_HURRY = 1e-2


class Greed:
    """One set of weights and of forbidden moves, ready to decide."""

    __slots__ = ("_hurry", "_prices", "forbidden")

    def __init__(self, changes: tuple[Change, ...] = (), kinds: tuple[str, ...] = ()) -> None:
        self.forbidden = deeds_of(kinds)
        weights = by_round(changes)
        self._prices = [Prices(its, self.forbidden) for its in weights]
        self._hurry = [_hurries(its) for its in weights]

    def open_moves(self, state: State) -> Moves:
        """The legal moves that the bot considers."""
        if state.acted and not (state.steps or state.spare or state.players[state.to_move].passed):
            # Every free action can wait for the next turn, when more is known.
            return (END,)
        return allowed(legal_moves(state), self.forbidden)

    def choose(self, state: State) -> Move:
        moves = self.open_moves(state)
        if len(moves) == 1:
            return moves[0]
        urges = self.urges(state, moves)
        return moves[urges.index(max(urges))]

    def urges(self, state: State, moves: Moves) -> list[float]:
        """For each move, its worth, and if that is above nothing, times the hurry to make it."""
        seen = Appraisal(self._prices[state.round - 1], state)
        if state.steps:
            return [self._urge_in_choice(seen, move) for move in moves]
        hurry, found = self._hurry[state.round - 1], []
        for move in moves:
            worth = seen.action(move)
            if move.action not in hurry:
                worth = _SLIGHT
            elif worth > _SLIGHT:
                worth *= hurry[move.action][move.action in ("play", "use") and is_main(move)]
            found.append(worth)
        return found

    def _urge_in_choice(self, seen: Appraisal, move: Move) -> float:
        if move not in seen.state.options:
            worth = seen.action(move)
            return worth * _DURING_A_CHOICE if worth > 0 else -float("inf")
        return choices.answer(seen, seen.state.steps[0], move) or _SLIGHT * (move.action == "skip")


def _hurries(w: Weights) -> dict[str, tuple[float, float]]:
    """By action, and by whether a card or an assistant takes the main action. A dig has 1."""
    plain = {
        "dig": 1.0,
        "discover": w.hurry_discover,
        "overcome": w.hurry_overcome,
        "buy": w.hurry_buy,
        "research": w.hurry_research,
        "temple": w.hurry_temple,
        "slot": w.hurry_slot,
    }
    found = {action: (hurry, hurry) for action, hurry in plain.items()}
    found |= dict.fromkeys(("play", "use"), (w.hurry_free, w.hurry_play))
    return {
        action: (max(free, _LEAST_HURRY), max(main, _LEAST_HURRY))
        for action, (free, main) in found.items()
    }


@lru_cache(maxsize=32)
def greed_with(changes: tuple[Change, ...] = (), kinds: tuple[str, ...] = ()) -> Greed:
    """The same, made once, so that its price lists are too."""
    return Greed(changes, kinds)
