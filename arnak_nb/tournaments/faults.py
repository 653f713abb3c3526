"""What a bot did wrong, and at which line of its own code."""

import linecache
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal["error", "illegal", "time", "exit", "output"]

_PACKAGE = str(Path(__file__).parents[1])
_LONGEST_CODE = 120


class Frame(NamedTuple):
    file: str
    line: int
    function: str


class Line(NamedTuple):
    """`location` is `FILE:LINE` in a student's files, and `FUNCTION:LINE` elsewhere."""

    location: str = ""
    code: str = ""


class Fault(NamedTuple):
    kind: Kind
    error: str
    line: Line = Line()


class Forfeited(Exception):
    """The bot loses its game."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def own_line(stack: Iterable[Frame], folder: Path) -> Line:
    """The innermost line of the bot's own in this stack, which runs from the outside in.

    That is a line of a file in `folder`, or else of the first file outside this package.
    """
    foreign = [frame for frame in stack if not frame.file.startswith((_PACKAGE, "<frozen"))]
    in_folder = [frame for frame in foreign if Path(frame.file).is_relative_to(folder)]
    own = in_folder or [frame for frame in foreign if frame.file == foreign[0].file]
    if not own:
        return Line()
    file, line, function = own[-1]
    name = Path(file).relative_to(folder).as_posix() if in_folder else function
    return Line(f"{name}:{line}", linecache.getline(file, line).strip()[:_LONGEST_CODE])
