"""Finds what students sent in a folder, however it was renamed, nested or zipped."""

import re
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from arnak_nb.engine.errors import ArnakError
from arnak_nb.storage.files import decode
from arnak_nb.teaching.downloads import MOST_FILES, File, Unread, files_in
from arnak_nb.teaching.homework import hand_ins, keys
from arnak_nb.teaching.homework.assigning import HAND_OUT
from arnak_nb.teaching.homework.hand_ins import LARGEST_HAND_IN, HandIn, read_hand_in
from arnak_nb.teaching.homework.papers import paper_in_notebook
from arnak_nb.teaching.senders import name_in_receipt
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.words import number

_CODE = re.compile(r"student\W{1,8}([0-9a-f]{12})\b")
_NOTEBOOK = re.compile(rb'"cell_type"\s*:')

Kind = Literal["hand-in", "damaged", "not-opened", "notebook", "receipt", "other"]


class Found(NamedTuple):
    """A file, by its path under the folder.

    `note` says why it is no hand-in; for a course site's receipt, it is the receipt's text.
    `code` is the student's whose work it holds, if that could be made out.
    """

    path: PurePosixPath
    kind: Kind
    note: str = ""
    code: str = ""
    hand_in: HandIn | None = None
    time: float = 0


def collect(folder: Path) -> list[Found]:
    files = (file for file in files_in(folder) if file.path != PurePosixPath(keys.KEY_FILE))
    found = list(map(_found, islice(files, MOST_FILES + 1)))
    if len(found) > MOST_FILES:
        raise error("grading.too_many_files", folder=folder, most=MOST_FILES)
    return found


def _found(file: File | Unread) -> Found:
    if isinstance(file, Unread):
        return Found(file.path, "damaged" if file.is_damaged else "not-opened", file.note)
    try:
        return _identified(file.path, file.time, file.read(LARGEST_HAND_IN + 1))
    except ArnakError as mistake:
        return Found(file.path, "damaged", str(mistake))


def _identified(path: PurePosixPath, time: float, data: bytes) -> Found:
    other = Found(path, "other", say("grading.note.other_file", path=path))
    if _NOTEBOOK.search(data):
        # Reading a whole class's notebooks as they were handed out would tell nothing.
        code = "" if is_handed_out(path) else _code_in_notebook(data)
        return Found(path, "notebook", say("grading.note.notebook", path=path), code)
    is_meant, text = path.suffix.lower() == ".json" or "hand-in." in path.name.lower(), ""
    try:
        if len(data) > LARGEST_HAND_IN:
            raise error("files.too_large", path=path, limit=number(LARGEST_HAND_IN // 1000))
        text = decode(data, path)
        if name_in_receipt(path, text):
            return Found(path, "receipt", text)
        is_meant = is_meant or _declares(text, hand_ins.FORMAT)
        if not is_meant or _declares(text, keys.FORMAT):
            return other
        hand_in = read_hand_in(text, path)
        return Found(path, "hand-in", "", hand_in.code, hand_in, time)
    except ArnakError as mistake:
        who = _CODE.search(text)
        return Found(path, "damaged", str(mistake), who[1] if who else "") if is_meant else other


def is_handed_out(path: PurePosixPath) -> bool:
    """Whether it lies among the files that the teacher gave out, or in a zip of them."""
    return HAND_OUT in path.parts or f"{HAND_OUT}.zip" in path.parts


def _code_in_notebook(data: bytes) -> str:
    try:
        paper = paper_in_notebook(data)
    except ArnakError:
        return ""
    return paper.code if paper else ""


def _declares(text: str, format: str) -> bool:
    """The bare words won't do: an earlier gradebook's notes may hold them."""
    return bool(re.search(rf"format\W{{1,8}}{format}", text))
