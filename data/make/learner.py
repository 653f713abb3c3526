"""Fits the expert's network, in floating point, to the TD(lambda) returns of recorded games."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arnak_nb.bots.expert.network import UNIT
from arnak_nb.engine.numbers import ROUNDS
from data.make.self_play import Record, Weights

Array = NDArray[Any]

HIDDEN = 64
BATCH = 512
# About how many points are still to come in each round, to start from.
TO_COME = (65, 58, 46, 32, 14)
# The direct biases are kept in tens of points, so that they can move as far as they must.
BIAS_UNIT = 10


class Samples(NamedTuple):
    """A `Record` as arrays."""

    amounts: Array
    round: Array
    points: Array
    regret: Array
    final: Array


def samples_of(record: Record) -> Samples:
    rounds, *others = np.array(record.facts, np.float32).T
    amounts = np.frombuffer(record.amounts, np.uint8).reshape(len(rounds), -1)
    return Samples(amounts, rounds.astype(int), *others)


class Learner:
    """The inputs are centred and scaled, the steps are Adam's, and `average` smooths them.

    A row of `weights` has a direct weight for each round, one for all rounds, and the hidden ones.
    The last row holds the biases.
    """

    def __init__(self, names: list[str], amounts: Array) -> None:
        self.names, self.random = names, np.random.default_rng(0)
        some = amounts.astype(np.float32)
        self.mean = some.mean(axis=0)
        present = np.sqrt((some**2).sum(axis=0) / np.maximum(1, (some > 0).sum(axis=0)))
        self.scale = (1 / np.maximum(1, present)).astype(np.float32)[:, None]
        shape = (len(names) + 1, ROUNDS + 1 + HIDDEN)
        self.weights = (0.03 * self.random.standard_normal(shape)).astype(np.float32)
        self.weights[:, : ROUNDS + 1] = 0
        self.weights[-1, :ROUNDS] = np.array(TO_COME) / BIAS_UNIT
        self.signs = np.repeat(np.array([0.25, -0.25], np.float32), HIDDEN // 2)
        self.moments = np.zeros((2, *shape), np.float32)
        self.steps = 0
        self.average = self.weights.copy()

    def plain(self, weights: Array) -> tuple[Array, Array]:
        """The weights on the amounts as they come, and the biases."""
        scaled = weights[:-1] * self.scale
        bias = weights[-1].copy()
        bias[:ROUNDS] *= BIAS_UNIT
        return scaled, bias - self.mean @ scaled

    def forward(self, weights: Array, amounts: Array, rounds: Array) -> tuple[Array, Array]:
        """The points to come, and the hidden units."""
        scaled, bias = self.plain(weights)
        sums = amounts @ scaled + bias
        hidden = np.maximum(sums[:, ROUNDS + 1 :], 0)
        return sums[np.arange(len(sums)), rounds] + sums[:, ROUNDS] + hidden @ self.signs, hidden

    def returns(self, samples: Samples, trace: float) -> Array:
        """The final score to aim at from each position, had the seat made no blurred choice."""
        to_come, _ = self.forward(self.average, samples.amounts.astype(np.float32), samples.round)
        values, regrets = (samples.points + to_come).tolist(), samples.regret.tolist()
        found = samples.final.tolist()
        for at in reversed(range(len(found))):
            if math.isnan(found[at]):
                found[at] = regrets[at + 1] + trace * found[at + 1] + (1 - trace) * values[at + 1]
        return np.array(found, np.float32)

    def fit(self, memory: list[Samples], trace: float, pace: float, decay: float) -> None:
        """One pass over these positions. With no `decay`, it would learn single games' luck."""
        amounts = np.concatenate([part.amounts for part in memory])
        rounds = np.concatenate([part.round for part in memory])
        targets = np.concatenate([self.returns(part, trace) - part.points for part in memory])
        order = self.random.permutation(len(targets))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            inputs = amounts[batch].astype(np.float32)
            self.step(self.gradient(inputs, rounds[batch], targets[batch]), pace, decay)

    def gradient(self, amounts: Array, rounds: Array, targets: Array) -> Array:
        """Of half the mean square error."""
        values, hidden = self.forward(self.weights, amounts, rounds)
        errors = (values - targets) / len(targets)
        slopes = np.zeros((len(errors), self.weights.shape[1]), np.float32)
        slopes[np.arange(len(errors)), rounds] = slopes[:, ROUNDS] = errors
        slopes[:, ROUNDS + 1 :] = (hidden > 0) * np.outer(errors, self.signs)
        total = slopes.sum(axis=0)
        of_amounts = (amounts.T @ slopes - np.outer(self.mean, total)) * self.scale
        return np.vstack([of_amounts, total])

    def step(self, gradient: Array, pace: float, decay: float) -> None:
        self.steps += 1
        first, second = self.moments
        first += np.float32(0.1) * (gradient - first)
        second += np.float32(max(0.003, 1 / self.steps)) * (gradient * gradient - second)
        self.weights -= np.float32(pace) * first / (np.sqrt(second) + np.float32(1e-4))
        self.weights[:-1] *= np.float32(1 - pace * decay)
        # Numbers near zero are slow to work with, and the decay would bring many there.
        if self.steps % 64 == 0:
            for array in (self.weights, self.moments, self.average):
                array[np.abs(array) < 1e-20] = 0
        share = max(0.002, 10 / (self.steps + 9))
        self.average += np.float32(share) * (self.weights - self.average)

    def whole_numbers(self) -> Weights:
        """The weights as `Network` takes them."""
        scaled, bias = self.plain(self.average)
        # Every position has this feature, so it carries the biases.
        scaled[self.names.index("round-1")] += bias
        direct = scaled[:, :ROUNDS] + scaled[:, ROUNDS, None]
        rows = np.hstack([direct, scaled[:, ROUNDS + 1 :] * np.abs(self.signs)])
        return dict(zip(self.names, np.rint(UNIT * rows).astype(int).tolist(), strict=True))
