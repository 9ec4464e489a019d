"""CSV files, in the encodings and dialects that spreadsheets save."""

from __future__ import annotations

import csv
import io
import math
import re
from statistics import median

from midway.cards.problems import PackError
from midway.cards.sheets.failures import failed_formula, is_error
from midway.cards.sheets.grid import (
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Grid,
    Worksheet,
    clean,
    doubt,
    shown,
    typed,
)

NARROW = ["utf_8", "cp1252"]
WIDE = ["utf_16", "utf_16_le", "utf_16_be"]  # in which every comma and line break has a zero byte
DELIMITERS = ",;\t|"
SIGNED = re.compile(r"[=+@]|-(?![1-9][0-9]*$)")
RESAVE = "Save the sheet as CSV UTF-8 or as .xlsx."


def read_csv(data: bytes) -> Worksheet:
    from charset_normalizer import from_bytes

    # It judges by the start alone and rules nothing out, since cards are full of odd signs.
    among = NARROW + WIDE * (0 in data)
    found = from_bytes(data, steps=1, chunk_size=32, threshold=math.inf, cp_isolation=among).best()
    if found is None:
        raise PackError(f"This file is not text in an encoding that Midway knows. {RESAVE}")
    text = str(found).removeprefix("\ufeff")
    sheet = Worksheet(_rows(text))
    if not found.encoding.startswith("utf"):
        sheet.remarks.append(_not_unicode(sheet))
    return sheet


def csv_bytes(grid: Grid) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_written, row) for row in grid)
    content = text.getvalue()
    # Without the mark, Excel reads accents in a legacy encoding.
    return content.encode("utf-8" if content.isascii() else "utf-8-sig", "replace")


def _rows(text: str) -> Grid:
    lines = io.StringIO(text.rstrip("\x1a"), newline=None)
    rows = csv.reader(lines, delimiter=_delimiter(text), skipinitialspace=True, strict=True)
    grid: Grid = []
    try:
        for row in rows:
            if len(grid) == MOST_LINES:
                raise PackError(f"This sheet has more than the limit of {MOST_ROWS:,} rows.")
            if clean("".join(row[MOST_COLUMNS:])):
                raise PackError(f"Row {len(grid) + 1} has more than {MOST_COLUMNS} columns.")
            cells = [cell and _cell(cell) for cell in row[:MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            grid.append(cells)
    except csv.Error as error:
        fault = "has a cell that is far too long" if "limit" in str(error) else "is not valid CSV"
        raise PackError(f"Row {len(grid) + 1} {fault}. Look for a stray quotation mark.") from None
    return grid


def _not_unicode(grid: Grid) -> str:
    words = (word for row in grid for cell in row for word in cell.split())
    word = next((word[:40] for word in words if not word.isascii() and word.isprintable()), "")
    such = f', such as those of "{word}",' if word else ""
    return (
        "This file is not in Unicode, so it was read as Windows-1252, and its accents and signs"
        f"{such} may be wrong. {RESAVE}"
    )


def _delimiter(text: str) -> str:
    """The character that sets "deck" and "name" apart. csv.Sniffer is misled by prose."""
    likeliest = None
    lines = text.casefold().splitlines()[:MOST_LINES]
    for line in lines:
        for delimiter in DELIMITERS:
            if delimiter in line and ("deck" in line or "name" in line):
                cells = line.split(delimiter, MOST_COLUMNS)
                found = {"deck", "name"} & {cell.strip("\"':* \t\xa0") for cell in cells}
                if len(found) == 2:
                    return delimiter
                if found:  # a misspelt header, or only a title
                    likeliest = likeliest or delimiter
    filled = [line for line in lines if line] or [""]
    return likeliest or max(DELIMITERS, key=lambda each: median(s.count(each) for s in filled))


def _cell(raw: str) -> str:
    cell = typed(raw)
    if is_error(cell):
        return failed_formula(cell)
    if cell.startswith("'") and _is_formula(cell):
        return typed(shown(cell)[1:] if shown(cell).startswith("'") else cell[1:])
    return cell


def _written(cell: str) -> str:
    failed = doubt(cell) and is_error(cell)  # which must not come back as text
    return f"'{shown(cell)}" if _is_formula(clean(shown(cell))) and not failed else shown(cell)


def _is_formula(cell: str) -> bool:
    """Or its error, as a spreadsheet would have it, but for an apostrophe before it."""
    bare = cell.lstrip("'")
    return bool(SIGNED.match(bare)) or is_error(bare)
