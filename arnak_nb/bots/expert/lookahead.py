"""One step of look-ahead: each move worth a thought, with the choices that it opens made too."""

import sys
from operator import itemgetter
from typing import NamedTuple

from arnak_nb.bots.expert.network import UNIT, Network
from arnak_nb.bots.greedy import GreedyPolicy
from arnak_nb.bots.move_kinds import allowed
from arnak_nb.engine import effects as fx
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.components import FEAR, FEAR_TILE, SITES
from arnak_nb.engine.moves import END, PASS, SKIP, Move, Moves, Payment, choose
from arnak_nb.engine.referee import apply
from arnak_nb.engine.state import Pile, State
from arnak_nb.engine.steps import KeepCards, PutBack
from arnak_nb.engine.travel import SPARE

# Once a move has led to so many ends, `greedy` answers its further choices.
_MOST_ENDS = 24
# A step that is this far behind on one deal isn't tried on others.
_MOST_LUCK = 3 * UNIT
_PLAIN_EXILES = [choose(f"{card} from play-area") for card in (FEAR_TILE, FEAR)]
_LIKELY_EXILES = {SKIP, choose(f"{FEAR} from hand")}
_LIKELY_EXILES |= {choose(f"{card} from play-area") for card in SHIPPED.starting_deck}
_REVEALING = frozenset(("draw", "lay_tile", "wake", "top_tile", "show", "arrive"))
_OFTEN_DECLINED = (fx.Upgrade, fx.ComeHome, PutBack)


class Step(NamedTuple):
    """A move with the answers to its choices, the table after them, and the network's value.

    A `pass`, an `end` or the keeping of a card is not yet made on that table, as other seats
    would move. `reveals` says whether the moves turned up something hidden.
    """

    value: int
    moves: tuple[Move, ...]
    state: State
    reveals: bool


class Option(NamedTuple):
    """A step's value on an average deal, and the step as it went on this one."""

    value: float
    step: Step


by_value, _kind = itemgetter(0), itemgetter(1)


def turned_up(state: State) -> bool:
    """Whether the latest move showed something that was hidden."""
    return not _REVEALING.isdisjoint(map(_kind, state.log))


def is_keeping(state: State) -> bool:
    """Whether the round is over, and the mover is choosing the cards to keep."""
    return bool(state.steps) and isinstance(state.steps[0], KeepCards)


def redealt(state: State, cut: int) -> State:
    """A copy with each pile that the mover could turn up cut at this place. It is quickly made."""

    def after_cut(pile: Pile) -> Pile:
        at = cut % len(pile) if pile else 0
        return pile[at:] + pile[:at]

    state = state.copy()
    state.seed += cut
    state.guardian_stack = after_cut(state.guardian_stack)
    state.site_tiles = {level: after_cut(tiles) for level, tiles in state.site_tiles.items()}
    mover = state.players[state.to_move]
    mover.deck = tuple(map(after_cut, mover.deck))
    # An open choice may have the top card of a deck on show.
    if not state.steps:
        state.item_deck = after_cut(state.item_deck)
        state.artifact_deck = after_cut(state.artifact_deck)
    return state


def worth_weighing(state: State, policy: GreedyPolicy) -> Moves:
    """The moves to try. Free actions can wait a turn, but for one that uses a spare icon."""
    moves = policy.open_moves(state)
    if state.acted and not (state.steps or state.players[state.to_move].passed):
        return [move for move in moves if move is END or SPARE in move.payment]
    return moves


class Lookahead:
    """Values one seat's moves, and counts the positions that it visits."""

    def __init__(self, network: Network, policy: GreedyPolicy) -> None:
        self.network, self.policy = network, policy
        self.positions, self.most_positions = 0, sys.maxsize

    @property
    def is_spent(self) -> bool:
        return self.positions >= self.most_positions

    def options(self, state: State, moves: Moves, cuts: int) -> list[Option]:
        """The steps of these moves, best first, each on so many `cuts` of the hidden piles."""
        steps = sorted(self.steps(state, moves), key=by_value, reverse=True)
        lucks: dict[str, float] = {}
        found = []
        for step in steps:
            luck = 0.0
            if step.reveals:
                move = step.moves[0]
                # All sites of a level would turn up the same tile and guardian.
                kind = SITES[move.target].level if move.action == "discover" else move.target
                if kind not in lucks:
                    hopeless = step.value < steps[0].value - _MOST_LUCK
                    lucks[kind] = 0.0 if hopeless else self._luck(state, step, cuts)
                luck = lucks[kind]
            found.append(Option(step.value - luck, step))
        return sorted(found, key=by_value, reverse=True)

    def _luck(self, state: State, step: Step, cuts: int) -> float:
        total = step.value
        for cut in range(1, cuts):
            total += max(self.ends(redealt(state, cut), step.moves[0]), key=by_value).value
        return step.value - total / cuts

    def steps(self, state: State, moves: Moves) -> list[Step]:
        """What these moves lead to. Places that take the same payments share the best of them."""
        if len(moves) == 1:
            return self.ends(state, moves[0])
        found: list[Step] = []
        paid: dict[object, list[Move]] = {}
        for move in moves:
            if move.payment:
                paid.setdefault((move.action, move.target), []).append(move)
            else:
                found += self.ends(state, move)
        best: dict[tuple[Payment, ...], int] = {}
        sites = set()
        for ways in paid.values():
            payments, first = tuple([move.payment for move in ways]), ways[0]
            if first.action == "discover":
                # Two sites of a level, with the same idol and the same fare, are the same to all.
                site = first.target[:2], state.idols[first.target], payments
                if site in sites:
                    continue
                sites.add(site)
            if payments in best:
                found += self.ends(state, ways[best[payments]])
            else:
                tried = [step for move in ways for step in self.ends(state, move)]
                best[payments] = ways.index(max(tried, key=by_value).moves[0])
                found += tried
        return found

    def ends(self, state: State, move: Move) -> list[Step]:
        """A step for each way to answer the choices that the move opens."""
        if move is PASS or move is END:
            self.positions += 1
            seat = state.to_move
            if state.spare:
                state = state.copy()
                state.spare = ()
            passed = move is PASS or state.players[seat].passed
            return [Step(self.network.value(state, seat, passed), (move,), state, False)]
        if is_keeping(state):
            return [self._into_next_round(state, move)]
        found: list[Step] = []
        self._follow(state, (move,), False, found)
        return found

    def _into_next_round(self, state: State, move: Move) -> Step:
        self.positions += 1
        after = state.copy()
        apply(after, move)
        while after.steps:
            apply(after, self.policy.choose(after))
        return Step(self.network.value(after, state.to_move, False), (move,), state, True)

    def _follow(
        self, state: State, moves: tuple[Move, ...], reveals: bool, found: list[Step]
    ) -> None:
        self.positions += 1
        seat, state = state.to_move, state.copy()
        apply(state, moves[-1])
        reveals = reveals or turned_up(state)
        if not state.steps:
            value = self.network.value(state, seat, state.players[seat].passed)
            found.append(Step(value, moves, state, reveals))
            return
        answers = self._answers(state)
        if len(found) >= _MOST_ENDS:
            priorities = self.policy.priorities(state, answers)
            answers = [answers[priorities.index(max(priorities))]]
        if answers[0].payment and len(found) < _MOST_ENDS:
            found += [
                Step(value, moves + rest, after, reveals or its)
                for value, rest, after, its in self.steps(state, answers)
            ]
            return
        for answer in answers:
            self._follow(state, (*moves, answer), reveals, found)

    def _answers(self, state: State) -> Moves:
        """The answers that are worth foreseeing. When the choice comes, all are weighed."""
        step, options = state.steps[0], state.options
        if isinstance(step, fx.Exile):
            for exile in _PLAIN_EXILES:
                if exile in options:
                    return (exile,)
            return [move for move in options if move in _LIKELY_EXILES]
        answers = allowed(list(options), self.policy.forbidden)
        if len(answers) > 1 and answers[-1] is SKIP and not isinstance(step, _OFTEN_DECLINED):
            return answers[:-1]
        return answers
