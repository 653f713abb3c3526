"""The research track and the island's sites, as networkx graphs."""

from arnak_nb.graphs.island import sites
from arnak_nb.graphs.track import research

__all__ = ["research", "sites"]
