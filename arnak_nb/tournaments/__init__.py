"""Tournaments between bots, in which each runs in a process of its own."""
