"""Plays the games that the expert's network learns from."""

import gc
import math
import random
from typing import NamedTuple

from arnak_nb import Game
from arnak_nb.bots.expert.features import POINTS, Group, groups
from arnak_nb.bots.expert.lookahead import Lookahead, redealt
from arnak_nb.bots.expert.network import UNIT, Network, Sums
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.engine import referee, scoring
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.moves import END, PASS, Move
from arnak_nb.engine.numbers import ROUNDS
from arnak_nb.engine.state import State
from arnak_nb.engine.steps import KeepCards
from arnak_nb.game.game import state_of

Weights = dict[str, list[int]]

# The seeds count up from here. No test or benchmark uses them.
FIRST_SEED = 2_000_000
TABLES = [(2, "bird")] * 13 + [(2, "snake")] * 4
TABLES += [(players, board) for players in (1, 3, 4) for board in ("bird", "snake")]
# A seat's judgement is blurred by one of these, in points, so that poorer positions are met too.
BLURS = (0.05, 0.1, 0.1, 0.1, 0.2, 0.2, 0.3, 0.6)
CUTS = 3


class Seen(NamedTuple):
    """A position after one of a seat's moves. `regret` is what that move was thought to lose."""

    groups: list[Group]
    round: int
    points: int
    regret: float


class Record(NamedTuple):
    """Seats' positions in the order of play, and the scores at the first kind of table.

    A position has a byte for each feature in `amounts`. Its `facts` are its round from 0, its
    points, its regret, and the final score if it is the seat's last, or else NaN.
    """

    amounts: bytes
    facts: list[tuple[int, int, float, float]]
    scores: list[int]


def play(seed: int, network: Network | None) -> tuple[list[list[Seen]], list[int]]:
    """What each seat saw, and its score. With no network, `greedy` plays."""
    players, board = TABLES[seed % len(TABLES)]
    state = state_of(Game(players, board, seed, difficulty=seed % 6 if players == 1 else 0))
    policy, luck = greedy_policy(SHIPPED), random.Random(seed)
    blurs = [UNIT * luck.choice(BLURS) for _ in range(players)]
    seen: list[list[Seen]] = [[] for _ in range(players)]
    regret = 0.0
    while not state.over:
        seat = state.to_move
        keeping = state.steps and isinstance(state.steps[0], KeepCards)
        if not keeping and (not seen[seat] or seen[seat][-1].round < state.round):
            seen[seat].append(seen_by(state, seat, False, 0.0))
        if network is None or keeping:
            move = policy.choose(state)
        else:
            move, lost = blurred_choice(state, Lookahead(network, policy), luck, blurs[seat])
            regret += lost
        if move is PASS and state.round < ROUNDS:
            seen[seat].append(seen_by(state, seat, True, regret))
        referee.apply(state, move)
        if move not in (PASS, END) and not keeping and not state.steps:
            seen[seat].append(seen_by(state, seat, state.players[seat].passed, regret))
        regret = regret if state.steps and not keeping else 0.0
    return seen, [score.total for score in scoring.scores(state)[:players]]


def seen_by(state: State, seat: int, passed: bool, regret: float) -> Seen:
    points = scoring.player_score(state.board, state.content, state.players[seat]).total
    return Seen(groups(state, seat, passed), state.round, points, regret)


def blurred_choice(
    state: State, ahead: Lookahead, luck: random.Random, blur: float
) -> tuple[Move, float]:
    moves = state.options or ahead.policy.open_moves(state)
    if len(moves) == 1:
        return moves[0], 0.0
    options = ahead.options(redealt(state, luck.randrange(1000)), moves, CUTS)
    near = {step.moves[0]: value for value, step in reversed(options[:8])}
    move = max(near, key=lambda move: near[move] + luck.gauss(0, blur))
    return move, (options[0].value - near[move]) / UNIT


def recorded(seeds: range, weights: Weights | None, names: list[str]) -> Record:
    # The games make no cycles, and looking for some would take a tenth of the time.
    gc.disable()
    network = Network(weights) if weights else None
    # With a byte for each feature, the packed sum of a position's groups is its row of amounts.
    sums = Sums({name: 1 << 8 * column for column, name in enumerate(names)})
    rows, facts, scores = bytearray(), [], []
    for seed in seeds:
        seats, finals = play(seed, network)
        scores += finals if TABLES[seed % len(TABLES)] == TABLES[0] else []
        for seat, final in zip(seats, finals, strict=True):
            for one in seat:
                rows += sum(map(sums.__getitem__, one.groups)).to_bytes(len(names), "little")
                last = final if one is seat[-1] else math.nan
                facts.append((one.round - 1, one.points, one.regret, last))
    gc.enable()
    return Record(bytes(rows), facts, scores)


def feature_names(seeds: range) -> list[str]:
    """Every feature that comes up in these games of `greedy`."""
    sums = Sums({})
    for seed in seeds:
        for seat in play(seed, None)[0]:
            for one in seat:
                sum(map(sums.__getitem__, one.groups))
    return sorted(name for name in sums if isinstance(name, str) and name != POINTS)
