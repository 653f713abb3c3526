"""How `expert` decides: a small network judges positions, and a search looks for the best line."""
