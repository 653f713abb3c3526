"""Lessons, puzzles, exercises and marking, with no screen."""
