"""Plain plotly figures of a game: the same ones that the table shows."""

from arnak_nb.figures.piles import deck
from arnak_nb.figures.sites import site_graph
from arnak_nb.figures.track import research_track

__all__ = ["deck", "research_track", "site_graph"]
