"""How far one move is ahead of another, and how sure the coach can be of that."""

from math import fsum, hypot, sqrt

from arnak_nb.bots.expert.search import Trial
from arnak_nb.maths.intervals import Estimate, Z

NONE = Estimate(0.0, 0.0, 0.0)
# In points: how much a gap usually differs between deals, since a few deals can't show that.
_USUAL_SPREAD = 0.8
# In points: the network's own error, which no number of deals would make smaller.
_ALLOWANCE = 0.5


def gap(one: Trial, other: Trial, is_alone: bool) -> Estimate:
    """The first's lead on the deals that both met. `is_alone` is as the search has it."""
    leads = [mine - theirs for mine, theirs in zip(one.scores, other.scores, strict=True)]
    lead, count = fsum(leads) / len(leads), len(leads)
    has_luck = any(line.reveals for line in (*one.lines, *other.lines))
    squares = fsum((each - lead) ** 2 for each in leads) + has_luck * _USUAL_SPREAD**2
    reach = hypot(Z * sqrt(squares) / count, 0.0 if is_alone else _ALLOWANCE)
    return Estimate(lead, lead - reach, lead + reach)
