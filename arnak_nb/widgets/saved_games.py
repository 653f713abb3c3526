"""Finds the saved games that a menu offers."""

from pathlib import Path

from arnak_nb.teaching.lessons.progress import FILE_NAME as PROGRESS


def saved_games() -> list[str]:
    """The files of the working folder that may be saved games."""
    return sorted(file.name for file in Path().glob("[!.]*.json") if file.name != PROGRESS)
