"""The game that users hold: typed moves, refusals in words, undo, positions and saves."""
