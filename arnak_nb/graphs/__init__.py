"""The research track and the island's sites, as networkx graphs."""

from arnak_nb.graphs.island import sites
from arnak_nb.graphs.routes import cheapest_routes, climb, sites_in_reach
from arnak_nb.graphs.track import research

__all__ = ["cheapest_routes", "climb", "research", "sites", "sites_in_reach"]
