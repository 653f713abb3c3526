"""Who plays whom, on which seed and in which seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from arnak_nb.engine.luck import derived_seed
from arnak_nb.simulation.matches import deal_seed

# The games that two processes play before new ones take over. It doesn't depend on `jobs`, so
# neither does anything that a bot leaves behind in its process.
_SERIES = 4


class Pairing(NamedTuple):
    """One game. `labels` is by seat."""

    number: int
    seed: int
    labels: tuple[str, str]


@dataclass(frozen=True)
class Schedule:
    """Each pair has deals of its own, which follow from its labels, and plays each deal twice.

    So deals are independent evidence, and a late entry changes no other pair's games.
    """

    labels: Sequence[str]
    games: int
    seed: int

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        return list(combinations(sorted(self.labels), 2))

    @property
    def count(self) -> int:
        return len(self.pairs) * self.games

    def pairing(self, number: int) -> Pairing:
        at, game = divmod(number, self.games)
        first, second = self.pairs[at]
        seed = deal_seed(derived_seed(self.seed, f"{first}\n{second}"), game // 2 + 1)
        # The seed says who starts, so that with an odd number of games no label is favoured.
        return Pairing(number, seed, (second, first) if (seed + game) % 2 else (first, second))

    def series(self) -> Iterator[list[Pairing]]:
        """In rounds, so that when a tournament is stopped all have played about as often."""
        places = {label: place for place, label in enumerate(sorted(self.labels))}
        rounds = [(places[first] + places[second]) % len(places) for first, second in self.pairs]
        for begin in range(0, self.games, _SERIES):
            games = range(begin, min(begin + _SERIES, self.games))
            for at in sorted(range(len(rounds)), key=rounds.__getitem__):
                yield [self.pairing(at * self.games + game) for game in games]
