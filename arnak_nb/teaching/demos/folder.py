"""Finds a teacher's saved games, positions and task files in the working folder."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from arnak_nb.engine.errors import ArnakError
from arnak_nb.game.fields import Field
from arnak_nb.game.files import read_json, read_toml
from arnak_nb.game.saves import FORMAT

MOST_FILES = 36


def saved_games(*more_folders: str) -> list[Path]:
    """The saves here and in these folders, newest first."""
    files = [file for folder in ("", *more_folders) for file in Path(folder).glob("[!.]*.json")]
    return _newest(files, lambda file: Field(read_json(file))["format"].value == FORMAT)


def positions() -> list[Path]:
    return _toml_files(lambda table: "players" in table)


def task_files() -> list[Path]:
    return _toml_files(lambda table: "task" in table)


def _toml_files(fits: Callable[[dict[str, Any]], bool]) -> list[Path]:
    return _newest(list(Path().glob("[!.]*.toml")), lambda file: fits(read_toml(file)))


def _newest(files: list[Path], fits: Callable[[Path], bool]) -> list[Path]:
    def offered(file: Path) -> bool:
        try:
            return fits(file)
        except ArnakError:
            # Its owner may be looking for it, and opening it says what is wrong.
            return True

    dated = []
    for file in files:
        with suppress(OSError):
            if file.is_file():
                dated.append((-file.stat().st_mtime, file))
    return list(islice(filter(offered, (file for _, file in sorted(dated))), MOST_FILES))
