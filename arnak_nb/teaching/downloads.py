"""Lists the files in a folder from a course site, however they are nested or zipped."""

import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from time import mktime
from typing import NamedTuple

from arnak_nb.engine.errors import ArnakError
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.words import number

MOST_FILES = 20_000
LARGEST_ARCHIVE = 200_000_000
MOST_UNPACKED = 500_000_000
MEGABYTE = 1_000_000
_DEEPEST_ARCHIVE = 2
_OTHER_ARCHIVE_NAME = re.compile(r"\.(rar|7z|tar|t?gz|t?bz2?|t?xz|zst|zipx|z01|cab|sitx?)$")
_OTHER_ARCHIVE_START = re.compile(rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|(?s:.{257})ustar[\0 ]")
_SIGNATURE_BYTES = 512
_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800


class File(NamedTuple):
    """A file, by its path under the folder. `read` gives its first so many bytes."""

    path: PurePosixPath
    time: float
    read: Callable[[int], bytes]


class Unread(NamedTuple):
    """A file that is damaged, or an archive that was not opened. `note` says why."""

    path: PurePosixPath
    note: str
    is_damaged: bool = False


def files_in(folder: Path) -> Iterator[File | Unread]:
    """All but the hidden files, with those of each zip in its place. `folder` may be one file."""
    unpacker = _Unpacker()
    if folder.is_file():
        yield from unpacker.opened(_on_disk(folder, folder.parent))
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        for name in sorted(names):
            if not _is_hidden(name) and Path(root, name).is_file():
                yield from unpacker.opened(_on_disk(Path(root, name), folder))


class _Unpacker:
    """Zips are read in memory, and share one allowance of unpacked bytes."""

    def __init__(self) -> None:
        self._allowance = MOST_UNPACKED

    def opened(self, file: File, depth: int = 0) -> Iterator[File | Unread]:
        path, name = file.path, file.path.name.lower()
        try:
            start = file.read(_SIGNATURE_BYTES)
            # Office documents are zips too, so the content alone won't do.
            is_zip = start.startswith(b"PK") and (".zip" in name or not path.suffix)
            if _OTHER_ARCHIVE_START.match(start) or _OTHER_ARCHIVE_NAME.search(name):
                yield _not_opened(path, "kind")
            elif not is_zip and path.suffix.lower() != ".zip":
                yield file
            elif depth == _DEEPEST_ARCHIVE:
                yield _not_opened(path, "depth")
            else:
                yield from self._in_zip(path, file.read(LARGEST_ARCHIVE + 1), depth)
        except ArnakError as mistake:
            yield Unread(path, str(mistake), is_damaged=True)

    def _in_zip(self, path: PurePosixPath, data: bytes, depth: int) -> Iterator[File | Unread]:
        if len(data) > LARGEST_ARCHIVE:
            yield _not_opened(path, "size", most=LARGEST_ARCHIVE // MEGABYTE)
            return
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise error("grading.note.bad_archive", path=path) from None
        entries = archive.infolist()
        size = sum(entry.file_size for entry in entries)
        if any(entry.flag_bits & _HAS_PASSWORD for entry in entries):
            yield _not_opened(path, "password")
        elif size > self._allowance:
            megabytes = number(-(-size // MEGABYTE))
            yield _not_opened(path, "unpacked", size=megabytes, most=MOST_UNPACKED // MEGABYTE)
        else:
            self._allowance -= size
            for entry in entries:
                parts = list(filter(None, re.split(r"[/\\]", _entry_name(entry))))
                if parts and not entry.is_dir() and not any(map(_is_hidden, parts)):
                    inner, time = path.joinpath(*parts), mktime((*entry.date_time, 0, 0, -1))
                    read = partial(_read_entry, archive, entry, inner)
                    yield from self.opened(File(inner, time, read), depth + 1)


def _on_disk(file: Path, folder: Path) -> File:
    given = file.relative_to(folder).as_posix()
    path = PurePosixPath(_name(given.encode(errors="surrogateescape")))
    return File(path, file.stat().st_mtime, partial(_read, file))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _not_opened(path: PurePosixPath, reason: str, **values: object) -> Unread:
    return Unread(path, say(f"grading.not_opened.{reason}", path=path, **values))


def _name(raw: bytes) -> str:
    """macOS writes UTF-8 with the accents apart from their letters, and Turkish Windows cp857."""
    try:
        return unicodedata.normalize("NFC", raw.decode())
    except UnicodeDecodeError:
        return raw.decode("cp857", "replace")


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """`zipfile` takes a name for cp437 unless it is flagged as UTF-8."""
    return _name(
        entry.orig_filename.encode("utf-8" if entry.flag_bits & _NAME_IS_UTF8 else "cp437")
    )


def _read(file: Path, most: int) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(min(most, file.stat().st_size))
    except OSError as fault:
        raise error("files.unreadable", path=file, reason=fault.strerror) from None


def _read_entry(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: PurePosixPath, most: int
) -> bytes:
    try:
        with archive.open(entry) as stream:
            return stream.read(min(most, entry.file_size))
    except Exception:
        # Each way of packing has errors of its own.
        raise error("grading.note.bad_archive", path=path) from None
