"""Sheet files, as people save them, to rows of clean text and back."""

from __future__ import annotations

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from midway.cards.problems import PackError
from midway.engine.files import write_atomically

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000
MOST_ROWS = 2_000
MOST_COLUMNS = 100
MOST_LINES = 10 * MOST_ROWS  # empty rows are free, within reason

Grid = list[list[str]]

TYPOGRAPHY = str.maketrans(
    "\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"", "\ufeff\u200b\u00ad\u2060"
)
# A spreadsheet would run these as a formula, unless an apostrophe stands before them.
FORMULA = re.compile(r"'*[=+@-](?!\d+$)")


def clean(cell: object) -> str:
    """One line of text with plain quotes and single spaces."""
    text = "" if cell is None else str(cell)
    return " ".join(unicodedata.normalize("NFC", text.translate(TYPOGRAPHY)).split())


def read_sheet(path: Path) -> list[Grid]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise PackError(f"Cannot read {path}: {error.strerror}.") from None
    return parse_sheet(data, path.name)


def parse_sheet(data: bytes, name: str) -> list[Grid]:
    """Each worksheet of an xlsx file, or the one table of a CSV file."""
    if len(data) > LARGEST_FILE:
        raise PackError(f"{name} is larger than the limit of {LARGEST_FILE // 10**6} MB.")
    if data.startswith(b"PK\x03\x04"):
        return _read_xlsx(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise PackError("This is an old or locked Excel file. Save it as .xlsx or .csv.")
    return [_read_csv(_decode(data))]


def write_sheet(path: Path, grid: Grid) -> None:
    try:
        write_atomically(path, sheet_bytes(grid, path.suffix))
    except OSError as error:
        raise PackError(f"Cannot write {path}: {error.strerror}.") from None


def sheet_bytes(grid: Grid, suffix: str) -> bytes:
    """The content of a ".csv" or an ".xlsx" file."""
    writers = {".csv": _csv_bytes, ".xlsx": _xlsx_bytes}
    if suffix.lower() not in writers:
        raise PackError(f"A sheet's name ends in .csv or .xlsx, not in {suffix!r}.")
    return writers[suffix.lower()](grid)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data[:40].count(0) > 10:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding).rstrip("\x1a")
        except UnicodeDecodeError:
            continue
    raise PackError("This file's text encoding is unknown. Save it as CSV UTF-8 or as .xlsx.")


def _read_csv(text: str) -> Grid:
    delimiter = _delimiter(text)
    rows = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        grid = _grid(rows)
    except csv.Error as error:
        raise PackError(
            f"Line {rows.line_num} is not valid CSV ({error}). Look for a stray quotation mark."
        ) from None
    return [[_unguarded(cell) for cell in row] for row in grid]


def _delimiter(text: str) -> str:
    """The character that stands beside "deck" in the header. csv.Sniffer is misled by prose."""
    for line in text.splitlines()[:MOST_LINES]:
        for delimiter in ",;\t|":
            cells = {clean(cell).strip("\"' ").casefold() for cell in line.split(delimiter)}
            if len(cells) > 1 and {"deck", "name"} & cells:
                return delimiter
    return ","


def _read_xlsx(data: bytes) -> list[Grid]:
    import openpyxl

    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > LARGEST_UNPACKED:
            raise PackError(f"This file unpacks to more than {LARGEST_UNPACKED // 10**6} MB.")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # the stored size is often wrong
            return [
                _grid(sheet.iter_rows(max_col=MOST_COLUMNS + 1, values_only=True))
                for sheet in book.worksheets
            ]
    except PackError:
        raise
    except Exception as error:  # openpyxl reports a damaged file in a dozen ways
        raise PackError(f"This is not a readable .xlsx file ({error}).") from None


def _grid(rows: Iterable[Sequence[object]]) -> Grid:
    grid: Grid = []
    filled = 0
    for row in islice(rows, MOST_LINES + 1):
        cells = [clean(cell) for cell in row] if any(cell not in (None, "") for cell in row) else []
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise PackError(f"Row {len(grid) + 1} has more than {MOST_COLUMNS} columns.")
        grid.append(cells)
        filled += bool(cells)
        if filled > MOST_ROWS + 1 or len(grid) > MOST_LINES:
            raise PackError(f"This sheet has more than the limit of {MOST_ROWS:,} rows.")
    return grid


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _csv_bytes(grid: Grid) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in grid
    )
    content = text.getvalue()
    # Without the mark, Excel reads accents in a legacy encoding.
    return content.encode("utf-8" if content.isascii() else "utf-8-sig")


def _xlsx_bytes(grid: Grid) -> bytes:
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "cards"
    sheet.freeze_panes = "A2"
    for row, cells in enumerate(grid, 1):
        for column, text in enumerate(cells, 1):
            if re.fullmatch(r"0|-?[1-9]\d{0,8}", text):
                sheet.cell(row, column, int(text))
            elif text:
                sheet.cell(row, column, text).data_type = "s"
    for column, texts in enumerate(zip(*grid, strict=True), 1):
        letter = get_column_letter(column)
        sheet.column_dimensions[letter].width = min(80, 2 + max(map(len, texts)))
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
