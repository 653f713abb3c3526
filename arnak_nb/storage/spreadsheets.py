"""Writes a table for a spreadsheet program, in which nobody's text can become a formula."""

import csv
import io
import math
import os
import re
from collections.abc import Iterable, Sequence
from numbers import Integral, Real
from pathlib import Path

from arnak_nb.storage.files import FilePath, as_path, write_atomically
from arnak_nb.text.catalogue import error

Row = Sequence[object]
_Cell = str | int | float | None

MOST_SHEET_ROWS = 1_048_576
# A spreadsheet keeps 15 digits of a number, so a longer one is written as text.
_LONGEST_NUMBER = 10**15
_WIDEST_COLUMN = 50
# Where lists are parted by semicolons, as in Turkey, Excel begins a cell after each one too.
_FORMULA = re.compile(r"(^|[;\t\n])(?=[\s\"]*[=+\-@])")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def table_path(path: FilePath, *, replace: bool = False) -> Path:
    """The path, if a table may be written there. Long work asks before it begins."""
    file = as_path(path)
    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise error("spreadsheets.unknown_kind", path=file)
    return new_path(file, replace=replace)


def new_path(file: Path, *, replace: bool = False) -> Path:
    """The path, if nothing is in the way there and its folder may be written in."""
    if os.path.lexists(file) and not replace:
        raise error("spreadsheets.exists", path=file)
    folder = next(filter(os.path.exists, file.absolute().parents), file.parent)
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise error("spreadsheets.no_folder", path=file, folder=folder)
    return file


def write_table(path: FilePath, header: Row, rows: Iterable[Row], *, replace: bool = False) -> None:
    """Write CSV or xlsx, as the name ends. `None` and NaN are empty cells."""
    file = table_path(path, replace=replace)
    table = [[_cell(value) for value in row] for row in (header, *rows)]
    if file.suffix.lower() == ".csv":
        write_atomically(file, _csv(table))
    elif len(table) > MOST_SHEET_ROWS:
        raise error("spreadsheets.too_long", path=file)
    else:
        write_atomically(file, _xlsx(table))


def _cell(value: object) -> _Cell:
    if isinstance(value, Integral):
        return int(value) if abs(int(value)) < _LONGEST_NUMBER else str(value)
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else None
    return None if value is None else _UNPRINTABLE.sub(" ", str(value))


def _csv(table: list[list[_Cell]]) -> bytes:
    stream = io.StringIO()
    csv.writer(stream).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in table
    )
    text = stream.getvalue()
    # Excel reads UTF-8 only after a byte-order mark, which trips some other readers.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _xlsx(table: list[list[_Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    for row, values in enumerate(table, start=1):
        for column, value in enumerate(values, start=1):
            cell = sheet.cell(row, column, value)
            if isinstance(value, str):
                cell.data_type = "s"
                # This keeps it text even after someone has edited the cell.
                cell.quotePrefix = bool(_FORMULA.match(value))
    for column, cells in enumerate(sheet.iter_cols(), start=1):
        cells[0].font = Font(bold=True)
        widest = max(len(str(cell.value or "")) for cell in cells)
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 3, _WIDEST_COLUMN)
    sheet.freeze_panes = "A2"
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
