"""Many games, played by bots, to tables in which every mean has its interval."""
