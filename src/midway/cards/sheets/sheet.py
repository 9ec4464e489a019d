"""Sheet files, as people save them, to rows of clean text and back."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from midway.cards.problems import PackError
from midway.cards.sheets.bundle import LARGEST_BUNDLE, NO_SHEET, NUMBERS, OLD, ZIP, bundle_of
from midway.cards.sheets.csv_file import csv_bytes, read_csv
from midway.cards.sheets.grid import (
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Cell,
    Grid,
    Worksheet,
    clean,
)
from midway.support.files import write_atomically

__all__ = [
    "LARGEST_FILE",
    "LARGEST_UNPACKED",
    "MOST_COLUMNS",
    "MOST_LINES",
    "MOST_ROWS",
    "Grid",
    "clean",
    "parse_sheet",
    "read_file",
    "read_sheet",
    "sheet_bytes",
    "workbook_bytes",
    "write_file",
]


def read_sheet(path: Path) -> list[Worksheet]:
    return parse_sheet(read_file(path), path.name)


def read_file(path: Path) -> bytes:
    """A sheet or a zip, up to just past its limit."""
    if path.suffix == ".numbers" and path.is_dir():
        raise PackError(NUMBERS)
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
            more = data.startswith(ZIP) and len(data) > LARGEST_FILE
            return data + file.read(LARGEST_BUNDLE - LARGEST_FILE) if more else data
    except OSError as error:
        raise PackError(f"Cannot read {path}: {error.strerror}.") from None


def parse_sheet(data: bytes, name: str) -> list[Worksheet]:
    """Each worksheet of an xlsx file, or the one table of a CSV file. Either may be in a zip."""
    if bundle := bundle_of(data):
        data, name = bundle.read_sheet(), "The sheet in this zip"
    if len(data) > LARGEST_FILE:
        raise PackError(f"{name} is larger than the limit of {LARGEST_FILE // 10**6} MB.")
    if data.startswith(ZIP):
        from midway.cards.sheets.xlsx_reader import read_xlsx

        return read_xlsx(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise PackError(OLD)
    if data.startswith((b"%PDF-", b"\x89PNG", b"\xff\xd8\xff")):
        raise PackError(NO_SHEET)
    return [read_csv(data)]


def write_file(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise PackError(f"Cannot write {path}: {error.strerror}.") from None


def sheet_bytes(grid: Grid, suffix: str) -> bytes:
    """The content of a ".csv" or an ".xlsx" file. A plain grid's first row is its header."""
    sheet = grid if isinstance(grid, Worksheet) else Worksheet(grid, "cards", 0)
    if suffix.lower() == ".csv":
        return csv_bytes(_cleaned(sheet))
    if suffix.lower() == ".xlsx":
        return workbook_bytes([sheet])
    raise PackError(f"A sheet's name ends in .csv, .xlsx or .zip, not in {suffix!r}.")


def workbook_bytes(worksheets: Sequence[Worksheet]) -> bytes:
    from midway.cards.sheets.xlsx_writer import xlsx_bytes

    return xlsx_bytes([*map(_cleaned, worksheets)])


def _cleaned(sheet: Worksheet) -> Worksheet:
    """Or a space could hide a formula."""
    rows = ([cell if isinstance(cell, Cell) else clean(cell) for cell in row] for row in sheet)
    return Worksheet(rows, sheet.title, sheet.header)
