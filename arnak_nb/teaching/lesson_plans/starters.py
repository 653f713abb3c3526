"""The Python file that a plan gives its students to begin from."""

from typing import NamedTuple

from arnak_nb.engine.shipped import read_data
from arnak_nb.text.catalogue import current_language


class Starter(NamedTuple):
    file: str
    code: str


def read_starter(plan: str) -> Starter | None:
    """The plan's `[starter]`, if it has one, with its comments in the language spoken."""
    table, language = read_data(f"plans/{plan}").get("starter"), current_language()
    if not table:
        return None
    comments = {key: texts[language] for key, texts in table["comments"].items()}
    return Starter(table["file"], table["code"].format(language=language, **comments))
