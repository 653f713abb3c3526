"""Counts a tournament's games into a row for each bot."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arnak_nb.figures.base import Spec
from arnak_nb.figures.ratings import Rated, ratings_spec
from arnak_nb.maths.intervals import Estimate
from arnak_nb.tournaments.ratings import Deal, rate
from arnak_nb.tournaments.refereeing import Outcome


class Standing(NamedTuple):
    """Bots with equal ratings share a `place`."""

    place: int
    label: str
    rating: Estimate
    games: int
    wins: float
    faults: int


class Standings:
    """`rows` has the best first. `wins` is by bot and opponent, for those that have met."""

    def __init__(self, labels: Sequence[str], outcomes: Iterable[Outcome]) -> None:
        labels = sorted(labels)
        self.wins: dict[tuple[str, str], float] = {}
        won: dict[str, list[float]] = {label: [] for label in labels}
        faults: Counter[str] = Counter()
        deals: dict[tuple[str, str, int], list[float]] = defaultdict(list)
        for outcome in outcomes:
            _, seed, pair = outcome.pairing
            for seat, (one, other) in enumerate((pair, pair[::-1])):
                self.wins[one, other] = self.wins.get((one, other), 0) + outcome.won(seat)
                won[one].append(outcome.won(seat))
                if one < other:
                    deals[one, other, seed].append(outcome.won(seat))
            faults[pair[outcome.loser]] += bool(outcome.fault)
        at = {label: at for at, label in enumerate(labels)}
        evidence = (
            Deal(at[one], at[other], len(shares), sum(shares))
            for (one, other, _), shares in deals.items()
        )
        ratings = rate(len(labels), evidence)
        rows = []
        for label, rating in zip(labels, ratings, strict=True):
            place = 1 + sum(other.mean > rating.mean for other in ratings)
            record = len(won[label]), float(sum(won[label])), faults[label]
            rows.append(Standing(place, label, rating, *record))
        self.rows = sorted(rows)

    def chart(self, *, narrow: bool = False) -> Spec:
        bots = [Rated(one.place, one.label, *one.rating) for one in self.rows]
        return ratings_spec(bots, narrow=narrow)
