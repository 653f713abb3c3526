"""The rules of the game. Standard library only; it knows nothing of words or screens."""
