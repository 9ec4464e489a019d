"""The worksheets of an xlsx file, as grids."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter
from openpyxl.utils.escape import unescape

from midway.cards.problems import PackError
from midway.cards.sheets.grid import (
    LARGEST_FILE,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Grid,
    clean,
    doubtful,
    failed_formula,
)
from midway.cards.sheets.xlsx_archive import Archive, Element

MOST_WORKSHEETS = 100
MOST_TEXT = 2 * LARGEST_FILE  # a string is stored once, however many cells show it
LOCAL_DATES = [*range(27, 37), *range(50, 59)]  # East Asian formats, which openpyxl lacks
RETYPE = "Format the cell as text and type it again."


def read_xlsx(data: bytes) -> list[Grid]:
    try:
        return _Workbook(Archive(data)).grids()
    except PackError:
        raise
    except Exception as error:  # zipfile, zlib and expat report damage in a dozen ways
        raise PackError(
            f"This is not a readable .xlsx file ({clean(error)[:80]}). Save it as .xlsx or .csv."
        ) from None


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.part = dict(archive.links("").values())["officeDocument"]
        self.links = archive.links(self.part)
        parts = dict(self.links.values())
        self.strings = [*self._strings(parts["sharedStrings"])] if "sharedStrings" in parts else []
        self.disguises = self._disguises(parts["styles"]) if "styles" in parts else {}
        self.lines = self.text = 0

    def grids(self) -> list[Grid]:
        tabs = [
            self.links[value]
            for element in self.archive.elements(self.part)
            if element.tag == "sheet"
            for key, value in element.attributes.items()
            if key.endswith(":id")
        ]
        if len(tabs) > MOST_WORKSHEETS:
            raise PackError(f"This file has more than the limit of {MOST_WORKSHEETS} worksheets.")
        return [self._grid(part) if kind == "worksheet" else [] for kind, part in tabs]

    def _strings(self, part: str) -> Iterator[str]:
        runs: list[str] = []
        for element in self.archive.elements(part):
            if _is_text(element):
                runs.append(element.text)
            elif element.tag == "si":
                yield "".join(runs)
                runs.clear()

    def _disguises(self, part: str) -> dict[int, str | None]:
        """By style, what it makes of a number, if that is no longer what was typed."""
        formats = {id: _disguise(code) for id, code in BUILTIN_FORMATS.items()}
        formats |= dict.fromkeys(LOCAL_DATES, _disguise("d"))
        styles = []
        for element in self.archive.elements(part):
            id = int(element.attributes.get("numFmtId", 0))
            if element.parent == "numFmts":
                formats[id] = _disguise(element.attributes.get("formatCode", ""))
            elif element.parent == "cellXfs":
                styles.append(formats.get(id))
        return dict(enumerate(styles))

    def _grid(self, part: str) -> Grid:
        grid: Grid = []
        row, column = 1, 0
        inside: dict[str, str] = {}
        for element in self.archive.elements(part):
            attributes = element.attributes
            if element.tag == "c":
                # A cell that does not say where it is follows the one before.
                row, column = _place(attributes["r"]) if "r" in attributes else (row, column + 1)
                if inside and (cell := self._cell(attributes, inside)):
                    self._put(grid, row, column, cell)
                inside.clear()
            elif element.tag == "row":
                row, column = int(attributes.get("r", row)) + 1, 0
            elif element.tag == "mergeCell":
                self._merge(grid, attributes["ref"])
            elif element.parent == "c" or _is_text(element):
                inside[element.tag] = inside.get(element.tag, "") + element.text
        return grid

    def _cell(self, attributes: dict[str, str], inside: dict[str, str]) -> str:
        kind = attributes.get("t", "n")
        value = inside.get("t", inside.get("v", ""))
        if not value:
            if "f" not in inside or (kind == "str" and "v" in inside):
                return ""
            reason = "is a formula with no saved result. Open and save the file in a spreadsheet."
            return doubtful(clean(f"={inside['f']}"), reason)
        if kind == "e":
            return failed_formula(clean(value))
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "d":
            return doubtful(clean(value), f"is stored as a date or a time. {RETYPE}")
        if kind == "n":
            number = f"{float(value):.15g}"  # as Excel shows it, without a formula's rounding error
            disguise = self.disguises.get(int(attributes.get("s", 0)))
            return doubtful(number, f"is shown as {disguise}. {RETYPE}") if disguise else number
        text = self.strings[int(value)] if kind == "s" else value
        self._count(text)
        return clean(unescape(text))

    def _count(self, text: str) -> None:
        self.text += len(text)
        if self.text > MOST_TEXT:
            raise PackError(f"This file has more than the limit of {MOST_TEXT:,} characters.")

    def _put(self, grid: Grid, row: int, column: int, cell: str) -> None:
        added = max(0, row - len(grid))
        self.lines += added
        if self.lines > MOST_LINES or column > MOST_COLUMNS:
            limit = f"{MOST_COLUMNS} columns" if column > MOST_COLUMNS else f"{MOST_ROWS:,} rows"
            raise PackError(f"Cell {get_column_letter(column)}{row} is past the limit of {limit}.")
        grid += [[] for _ in range(added)]
        cells = grid[row - 1]
        cells += [""] * (column - len(cells))
        cells[column - 1] = cell

    def _merge(self, grid: Grid, span: str) -> None:
        """A value merged downwards is each row's. Merged across, its column is anyone's guess."""
        corners = span.split(":")
        (top, left), (bottom, right) = _place(corners[0]), _place(corners[-1])
        if top > len(grid) or left > len(grid[top - 1]) or not (cell := grid[top - 1][left - 1]):
            return
        across = doubtful(cell, f"is merged across columns, in {span}. Unmerge the cells.")
        rows = range(top, min(bottom, len(grid)) + 1)
        for row, column in product(rows, range(left, min(right, MOST_COLUMNS) + 1)):
            self.archive.spend(1)
            self._count(cell)
            if grid[row - 1]:
                self._put(grid, row, column, cell if column == left else across)


def _place(name: str) -> tuple[int, int]:
    row, column = coordinate_to_tuple(name)
    if row < 1:
        raise ValueError(f"there is no cell {name}")
    return row, column


def _is_text(element: Element) -> bool:
    return element.tag == "t" and element.parent != "rPh"  # which is a guide to pronunciation


def _disguise(code: str) -> str | None:
    bare = re.sub(r'"[^"]*"|\\.|General', "", code[:60], flags=re.IGNORECASE)
    return "a date or a time" if is_date_format(bare) else "a percentage" if "%" in bare else None
