"""CSV files, in the encodings and dialects that spreadsheets save."""

from __future__ import annotations

import codecs
import csv
import io
import re

from midway.cards.problems import PackError
from midway.cards.sheets.grid import (
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Grid,
    clean,
    doubtful,
    failed_formula,
)

ERROR = re.compile(r"#(NAME\?|N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)$|Err:5\d\d$")
# A spreadsheet would take these for a formula or its error, but for an apostrophe before them.
FORMULA = re.compile(rf"'*([=+@]|-(?![1-9][0-9]*$)|{ERROR.pattern})")
# Nearly any bytes are valid Windows-1252, so another encoding shows only as unlikely spelling.
MISREAD = re.compile(
    r"""
      [a-z][À-ÖØ-ÞŠŒŽŸ] | [a-z]\u2018(?![st]\b)  # Mac Roman: cafŽ, opponentÕs
    | [ƒ\u02c6\u02dc] | [A-Za-z][\u201a„†‡‰\u2039\u203a¢£¤¥§¨±³¹¿][a-z]  # also DOS and Polish
    | [À-ÿ]{4}  # another alphabet
    | [ÂÃÄÅ][^\x00-\x7fÀ-ÿ] | â€ | ðŸ  # UTF-8 in a mixed file
    """,
    re.VERBOSE,
)
RESAVE = "Save the sheet as CSV UTF-8 or as .xlsx."


def read_csv(data: bytes) -> Grid:
    text, encoding = _decode(data)
    lines = io.StringIO(text.rstrip("\x1a"), newline=None)
    rows = csv.reader(lines, delimiter=_delimiter(text), skipinitialspace=True, strict=True)
    grid: Grid = []
    try:
        for row in rows:
            if len(grid) == MOST_LINES:
                raise PackError(f"This sheet has more than the limit of {MOST_ROWS:,} rows.")
            if clean("".join(row[MOST_COLUMNS:])):
                raise PackError(f"Row {len(grid) + 1} has more than {MOST_COLUMNS} columns.")
            cells = [cell and _cell(cell, encoding) for cell in row[:MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            grid.append(cells)
    except csv.Error as error:
        fault = "has a cell that is far too long" if "limit" in str(error) else "is not valid CSV"
        raise PackError(f"Row {len(grid) + 1} {fault}. Look for a stray quotation mark.") from None
    return grid


def csv_bytes(grid: Grid) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in grid
    )
    content = text.getvalue()
    # Without the mark, Excel reads accents in a legacy encoding.
    return content.encode("utf-8" if content.isascii() else "utf-8-sig", "replace")


def _decode(data: bytes) -> tuple[str, str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8"]
    elif data[:40].count(0) > 10:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding).removeprefix("\ufeff"), encoding
        except UnicodeDecodeError as error:
            line = len((data[: error.start] + b".").splitlines())
    raise PackError(f"Line {line} is in an unknown text encoding. {RESAVE}")


def _delimiter(text: str) -> str:
    """The character that sets "deck" and "name" apart. csv.Sniffer is misled by prose."""
    likeliest = None
    for line in text.casefold().splitlines()[:MOST_LINES]:
        for delimiter in ",;\t|":
            if delimiter in line and ("deck" in line or "name" in line):
                cells = line.split(delimiter, MOST_COLUMNS)
                found = {"deck", "name"} & {cell.strip("\"':* \t\xa0") for cell in cells}
                if len(found) == 2:
                    return delimiter
                if found:  # a misspelt header, or only a title
                    likeliest = likeliest or delimiter
    return likeliest or ","


def _cell(raw: str, encoding: str) -> str:
    cell = clean(raw)
    if encoding == "cp1252" and not raw.isascii() and MISREAD.search(raw):
        return doubtful(cell, f"seems to be in an encoding other than Windows-1252. {RESAVE}")
    if ERROR.match(cell):
        return failed_formula(cell)
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
