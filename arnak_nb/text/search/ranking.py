"""Scores documents by the features that they share with a question."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import hypot, log


class Index:
    """TF-IDF: a feature weighs more the fewer documents have it, and likeness is a cosine."""

    def __init__(self, documents: Mapping[str, Iterable[str]]) -> None:
        counts = {key: Counter(features) for key, features in documents.items()}
        holders = Counter(feature for features in counts.values() for feature in features)
        self._rarity = {feature: log(1 + len(counts) / held) for feature, held in holders.items()}
        self._postings: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for key, features in counts.items():
            for feature, weight in self._unit_vector(features).items():
                self._postings[feature].append((key, weight))

    def __contains__(self, feature: str) -> bool:
        return feature in self._rarity

    def likeness(self, features: Iterable[str]) -> dict[str, float]:
        """From 0 to 1, for each document that has any of these features."""
        known = Counter(feature for feature in features if feature in self)
        scores: dict[str, float] = defaultdict(float)
        for feature, asked in self._unit_vector(known).items():
            for key, weight in self._postings[feature]:
                scores[key] += asked * weight
        return scores

    def _unit_vector(self, counts: Counter[str]) -> dict[str, float]:
        weights = {
            feature: (1 + log(count)) * self._rarity[feature] for feature, count in counts.items()
        }
        length = hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def best_first(scores: Mapping[str, float]) -> list[str]:
    """The keys from the highest score down; equal scores go by key, so the order is stable."""
    return sorted(scores, key=lambda key: (-scores[key], key))
