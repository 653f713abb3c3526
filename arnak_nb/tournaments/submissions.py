"""Finds the bots in a folder: whose each is, and which other files it needs."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.util import decode_source
from itertools import islice, takewhile
from pathlib import Path, PurePath
from typing import NamedTuple

from arnak_nb.engine.errors import ArnakError
from arnak_nb.storage.files import decode
from arnak_nb.teaching.downloads import MEGABYTE, MOST_FILES, File, Unread, files_in
from arnak_nb.teaching.senders import Upload, name_in_field, name_in_receipt, upload_at
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.words import number
from arnak_nb.tournaments.programs import Program

MOST_PYTHON_FILES = 2_000
LARGEST_PROGRAM = 20 * MEGABYTE
_LONGEST_RECEIPT = 100_000
_GENERATED = {"__pycache__", "site-packages", "venv"}
_DEFINES_BOT = re.compile(r"^(?:def bot\b|bot *[:=]|from .* as bot\b)", re.MULTILINE)
_MEANT_AS_CODE = re.compile(r"\.(?:ipynb|py\.\w+)$", re.IGNORECASE)
_IMPORT = re.compile(r"^[ \t]*(?:from|import) [^#\n]*", re.MULTILINE)
_STRING = re.compile(r"""(["'])([^"'\n]{1,255})\1""")


class Submission(NamedTuple):
    """`file` is the bot's path under the folder."""

    sender: str
    file: str
    program: Program


class Skipped(NamedTuple):
    """A file that takes no part. It has a `bot`, which is a label, if it was meant to."""

    file: str
    bot: str
    error: str
    location: str = ""
    code: str = ""


def read_submissions(folder: Path) -> tuple[list[Submission], list[Skipped]]:
    """The bots in a folder, a zip or one file, and the files that are of no use."""
    if not os.path.exists(folder):  # noqa: PTH110 - Path.exists raises on a long name
        raise error("tournaments.no_folder", folder=folder)
    found = list(islice(files_in(folder), MOST_FILES + 1))
    wanted = [one for one in found if _GENERATED.isdisjoint(one.path.parts)]
    files = [one for one in wanted if isinstance(one, File)]
    if len(found) > MOST_FILES or sum(map(_is_python, files)) > MOST_PYTHON_FILES:
        limits = {"files": number(MOST_FILES), "python": number(MOST_PYTHON_FILES)}
        raise error("tournaments.too_many_files", folder=folder, **limits)
    skipped = [Skipped(str(one.path), "", one.note) for one in wanted if isinstance(one, Unread)]
    submissions: list[Submission] = []
    for sender, sent in _by_attempt(files):
        for one in _Attempt(sender, sent).read():
            submissions.append(one) if isinstance(one, Submission) else skipped.append(one)
    return submissions, skipped


def _by_attempt(files: list[File]) -> list[tuple[str, dict[File, PurePath]]]:
    """Each sender, and the files that they sent together, with the paths that they gave them.

    Loose files have no sender, and are all one attempt.
    """
    uploads = {file: upload_at(file.path) for file in files}
    # A folder that holds all the bots, such as the download's own, names nobody.
    levels = zip(*(file.path.parent.parts for file in files if _is_python(file)), strict=False)
    shared = tuple([names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)])
    senders: dict[PurePath, str] = {}
    attempts: dict[PurePath, dict[File, PurePath]] = defaultdict(dict)
    for file, at_site in uploads.items():
        sender, attempt, own_path = at_site or _in_folder(file.path, shared)
        if full_name := _name_in_receipt(file):
            senders[attempt] = full_name
        else:
            senders.setdefault(attempt, sender)
            attempts[attempt][file] = own_path
    return [(senders[attempt], sent) for attempt, sent in attempts.items()]


def _in_folder(path: PurePath, shared: tuple[str, ...]) -> Upload:
    depth = len(shared) if path.parent.parts[: len(shared)] == shared else 0
    above, (first, *below) = path.parts[:depth], path.parts[depth:]
    if not below:
        return Upload("", PurePath(*above), PurePath(first))
    sender = name_in_field(re.sub(r"(?i)\.zip$", "", first))
    return Upload(sender, PurePath(*above, first), PurePath(*below))


def _name_in_receipt(file: File) -> str:
    if file.path.suffix == ".txt":
        with suppress(ArnakError):
            return name_in_receipt(file.path, decode(file.read(_LONGEST_RECEIPT), file.path))
    return ""


class _Attempt:
    """The files of one hand-in."""

    def __init__(self, sender: str, paths: Mapping[File, PurePath]) -> None:
        self._sender, self._paths = sender, paths

    def read(self) -> Iterator[Submission | Skipped]:
        sources: dict[File, bytes] = {}
        for file in filter(_is_python, self._paths):
            try:
                sources[file] = _as_source(_content(file, LARGEST_PROGRAM), file.path)
            except ArnakError as mistake:
                yield Skipped(str(file.path), self._sender_of(file), str(mistake))
        texts = {file: source.decode("utf-8-sig", "replace") for file, source in sources.items()}
        names = {file: _names_in(text) for file, text in texts.items()}
        bots = [file for file, text in texts.items() if _DEFINES_BOT.search(text)]
        # Among loose files, another bot is a classmate's.
        others = set() if self._sender else set(bots)
        needs = {file: self._needed_by(file, names, others | {file}) for file in sources}
        if not (bots and self._sender):
            # Any other file was meant as a bot, unless it is imported. Loading it tells.
            imported = {other for needed in needs.values() for other in needed}
            bots = [file for file in sources if file in bots or file not in imported]
        for file in bots:
            yield self._submission(file, needs[file], sources)
        used = {other for file in bots for other in (file, *needs[file])}
        for file in self._paths:
            if file not in used and (file in sources or not _is_python(file)):
                yield self._unused(file, is_alone=not bots)

    def _unused(self, file: File, is_alone: bool) -> Skipped:
        """A student who is left with no bot must not be lost among the other files."""
        if _is_python(file):
            return Skipped(str(file.path), "", say("tournaments.no_bot"))
        if is_alone and _MEANT_AS_CODE.search(file.path.name):
            return Skipped(str(file.path), self._sender, say("tournaments.wrong_type"))
        return Skipped(str(file.path), "", say("tournaments.not_python"))

    def _sender_of(self, file: File) -> str:
        return self._sender or name_in_field(file.path.stem)

    def _needed_by(
        self, main: File, names: Mapping[File, set[str]], barred: set[File]
    ) -> dict[File, PurePath]:
        """The files beside it that it imports or names, and those that they do."""
        home = self._paths[main].parent
        beside = {
            file: path.relative_to(home)
            for file, path in self._paths.items()
            if file not in barred and home in path.parents
        }
        needed: dict[File, PurePath] = {}
        named = names[main]
        while more := {
            file: path
            for file, path in beside.items()
            if file not in needed and {path.parts[0], path.parts[0].removesuffix(".py")} & named
        }:
            needed |= more
            named = named.union(*(names.get(file, ()) for file in more))
        return needed

    def _submission(
        self, main: File, needed: Mapping[File, PurePath], sources: Mapping[File, bytes]
    ) -> Submission | Skipped:
        name, files, room = self._paths[main].name, {}, LARGEST_PROGRAM
        try:
            for file, path in {**needed, main: PurePath(name)}.items():
                files[path.as_posix()] = sources.get(file) or _content(file, room)
                room -= len(files[path.as_posix()])
        except ArnakError as mistake:
            return Skipped(str(main.path), self._sender_of(main), str(mistake))
        return Submission(self._sender_of(main), str(main.path), Program(name, files))


def _is_python(file: File) -> bool:
    return file.path.suffix.lower() == ".py"


def _names_in(text: str) -> set[str]:
    """The modules that the source imports, and the files and folders that its strings name."""
    modules = set(re.findall(r"\w+", " ".join(_IMPORT.findall(text)))) - sys.stdlib_module_names
    paths = (re.split(r"[/\\]", string) for _, string in _STRING.findall(text))
    return {*modules, *(part for parts in paths for part in parts)}


def _content(file: File, most: int) -> bytes:
    content = file.read(max(most, 0) + 1)
    if len(content) > most:
        raise error("tournaments.too_large", most=LARGEST_PROGRAM // MEGABYTE)
    return content


def _as_source(content: bytes, path: PurePath) -> bytes:
    """As it is if Python can read it. Notepad may have saved it as UTF-16 or Windows-1254."""
    with suppress(SyntaxError, UnicodeError, LookupError):
        if not re.search("[\0\x1a]", decode_source(content)):
            return content
    return decode(content, path.name).encode()
