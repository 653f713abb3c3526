"""The coach: hints for the next move, and the review of a game. Both rest on the expert."""

from arnak_nb.teaching.coach.advice import Hint, hinting, hints
from arnak_nb.teaching.coach.hindsight import Judged, Review, reviewed, reviewing

__all__ = ["Hint", "Judged", "Review", "hinting", "hints", "reviewed", "reviewing"]
