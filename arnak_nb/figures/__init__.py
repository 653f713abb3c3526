"""Plain plotly figures of a game: the same ones that the table shows."""

from arnak_nb.figures.chances import distribution, draw_chances
from arnak_nb.figures.estimates import intervals
from arnak_nb.figures.piles import deck
from arnak_nb.figures.sites import site_graph
from arnak_nb.figures.track import research_track

__all__ = ["deck", "distribution", "draw_chances", "intervals", "research_track", "site_graph"]
