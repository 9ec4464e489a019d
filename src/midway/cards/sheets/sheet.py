"""Sheet files, as people save them, to rows of clean text and back."""

from __future__ import annotations

from pathlib import Path

from midway.cards.problems import PackError
from midway.cards.sheets.csv_file import csv_bytes, read_csv
from midway.cards.sheets.grid import (
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Grid,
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
    "read_sheet",
    "sheet_bytes",
    "write_sheet",
]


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
        from midway.cards.sheets.xlsx_reader import read_xlsx

        return read_xlsx(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise PackError("This is an old or locked Excel file. Save it as .xlsx or .csv.")
    return [read_csv(data)]


def write_sheet(path: Path, grid: Grid) -> None:
    try:
        write_atomically(path, sheet_bytes(grid, path.suffix))
    except OSError as error:
        raise PackError(f"Cannot write {path}: {error.strerror}.") from None


def sheet_bytes(grid: Grid, suffix: str) -> bytes:
    """The content of a ".csv" or an ".xlsx" file."""
    grid = [[clean(cell) for cell in row] for row in grid]  # or a space could hide a formula
    if suffix.lower() == ".csv":
        return csv_bytes(grid)
    if suffix.lower() == ".xlsx":
        from midway.cards.sheets.xlsx_writer import xlsx_bytes

        return xlsx_bytes(grid)
    raise PackError(f"A sheet's name ends in .csv or .xlsx, not in {suffix!r}.")
