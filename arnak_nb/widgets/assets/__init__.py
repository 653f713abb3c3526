"""The scripts and style sheets of the widgets."""

from functools import cache
from pathlib import Path


@cache
def asset(name: str) -> str:
    """The text of a file in this folder."""
    return (Path(__file__).parent / name).read_text(encoding="utf-8")
