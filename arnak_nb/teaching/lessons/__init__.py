"""Lessons and puzzles as data, and their judge. docs/tasks.md describes the files."""
