"""The coach: hints for the next move, and the review of a game. Both rest on the planner."""

from arnak_nb.teaching.coach.advice import Hint, hints
from arnak_nb.teaching.coach.hindsight import Moment, Review, Slip, reviewed, reviewing

__all__ = ["Hint", "Moment", "Review", "Slip", "hints", "reviewed", "reviewing"]
