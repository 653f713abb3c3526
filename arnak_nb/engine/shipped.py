"""Finds the folders that ship with the package."""

import tomllib
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent.parent


def shipped(folder: str) -> Path:
    """`data` or `notebooks`: inside the package when installed, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def read_data(name: str) -> dict[str, Any]:
    """The content of `data/NAME.toml`."""
    return tomllib.loads((shipped("data") / f"{name}.toml").read_text(encoding="utf-8"))
