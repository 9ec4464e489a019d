"""The worksheets of an xlsx file, as grids."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter
from openpyxl.utils.escape import unescape

from midway.cards.problems import PackError
from midway.cards.sheets.failures import ENGLISH, PICTURE, failed_formula, is_error
from midway.cards.sheets.grid import (
    LARGEST_FILE,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    MOST_WORKSHEETS,
    Cell,
    Grid,
    Worksheet,
    clean,
    doubtful,
    rich,
    typed,
)
from midway.cards.sheets.xlsx_archive import Archive, Element, damaged
from midway.cards.sheets.xlsx_numbers import RETYPE, number_cell

MOST_TEXT = 2 * LARGEST_FILE  # a string is stored once, however many cells show it
LOCAL_DATES = [*range(27, 37), *range(50, 59)]  # East Asian formats, which openpyxl lacks
PLACED = re.compile(r"(_xlfn\.)?(IMAGE|DISPIMG)\(", re.IGNORECASE)
LINKED = re.compile(r'HYPERLINK\("([^"]+)"', re.IGNORECASE)
# What Excel puts before a threaded comment, for older programs.
THREADED = re.compile(r"\A\[Threaded comment\].*?\nComment:", re.DOTALL)


def read_xlsx(data: bytes) -> list[Worksheet]:
    try:
        return _Workbook(Archive(data)).grids()
    except PackError:
        raise
    except Exception:  # zipfile, zlib and expat report damage in a dozen ways
        raise damaged() from None


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.part = dict(archive.links("").values())["officeDocument"]
        self.links = archive.links(self.part)
        parts = {kind: part for kind, part in self.links.values() if part in archive}
        self.strings = [*self._strings(parts["sharedStrings"])] if "sharedStrings" in parts else []
        self.formats = self._formats(parts["styles"]) if "styles" in parts else {}
        self.lines = self.text = 0
        self.from_1904 = False

    def grids(self) -> list[Worksheet]:
        tabs = []
        for element in self.archive.elements(self.part):
            if element.tag == "workbookPr":
                self.from_1904 = element.attributes.get("date1904") in ("1", "true")
            elif element.tag == "sheet" and (link := _link_id(element)):
                tabs.append((clean(element.attributes.get("name")), *self.links[link]))
        if len(tabs) > MOST_WORKSHEETS:
            raise PackError(f"This file has more than the limit of {MOST_WORKSHEETS} worksheets.")
        read = [
            self._grid(title, part) if kind == "worksheet" else (Worksheet([], title), [])
            for title, kind, part in tabs
        ]
        # These come last, so that no fault of theirs keeps the cards from being read.
        for (sheet, links), (_, _, part) in zip(read, tabs, strict=True):
            try:
                self._annotate(sheet, part, links)
            except Exception:
                sheet.remarks.append("Some of this workbook's comments or links cannot be read.")
        return [sheet for sheet, _ in read]

    def _strings(self, part: str) -> Iterator[str]:
        runs: list[str] = []
        for element in self.archive.elements(part):
            if _is_text(element):
                runs.append(element.text)
            elif element.tag == "si":
                yield "".join(runs)
                runs.clear()

    def _formats(self, part: str) -> dict[int, str]:
        """By style, how it shows a number."""
        formats = {**BUILTIN_FORMATS, **dict.fromkeys(LOCAL_DATES, "yyyy-mm-dd")}
        styles = []
        for element in self.archive.elements(part):
            id = int(element.attributes.get("numFmtId", 0))
            if element.parent == "numFmts":
                formats[id] = element.attributes.get("formatCode", "")[:255]
            elif element.parent == "cellXfs":
                styles.append(formats.get(id, ""))
        return dict(enumerate(styles))

    def _grid(self, title: str, part: str) -> tuple[Worksheet, list[Element]]:
        grid, links = Worksheet([], title), []
        row, column = 1, 0
        inside: dict[str, str] = {}
        for element in self.archive.elements(part):
            attributes = element.attributes
            if element.tag == "c":
                # A cell that does not say where it is follows the one before.
                row = _row(element.outer, row)
                row, column = _place(attributes["r"]) if "r" in attributes else (row, column + 1)
                if inside and (cell := self._cell(attributes, inside)):
                    if linked := LINKED.match(inside.get("f", "")):
                        cell = rich(cell)
                        cell.link = linked[1]
                    self._put(grid, row, column, cell)
                inside.clear()
            elif element.tag == "row":
                row, column = _row(attributes, row) + 1, 0
            elif element.tag == "mergeCell":
                self._merge(grid, attributes["ref"])
            elif element.tag == "hyperlink":
                links.append(element)
            elif element.parent == "c" or _is_text(element):
                inside[element.tag] = inside.get(element.tag, "") + element.text
        return grid, links

    def _annotate(self, sheet: Worksheet, part: str, links: list[Element]) -> None:
        related = self.archive.links(part)
        parts = dict(related.values())
        sheet.drawn = "drawing" in parts
        for link in links:
            place = link.attributes.get("location", "")
            page = related[key][1] if (key := _link_id(link)) else ""
            self._count(page + place)
            self._rich(sheet, link).link = f"{page}#{place}" if place else page
        runs: list[str] = []
        for element in self.archive.elements(parts["comments"]) if "comments" in parts else ():
            if _is_text(element):
                runs.append(element.text)
            elif element.tag == "comment":
                self._count(text := THREADED.sub("", unescape("".join(runs))).strip())
                self._rich(sheet, element).comment = text
                runs.clear()

    def _rich(self, grid: Grid, element: Element) -> Cell:
        """The cell that a link or a comment is on, which may be an empty one."""
        row, column = _place(element.attributes["ref"].split(":")[0])
        cell = rich("")
        with suppress(IndexError):
            cell = rich(grid[row - 1][column - 1])
        self._count(cell)
        self._put(grid, row, column, cell)
        return cell

    def _cell(self, attributes: dict[str, str], inside: dict[str, str]) -> str:
        kind = attributes.get("t", "n")
        value = inside.get("t", inside.get("v", ""))
        pictured = "vm" in attributes or PLACED.match(inside.get("f", ""))
        if not value:
            if "f" not in inside or (kind == "str" and "v" in inside):
                return ""
            reason = "is a formula with no saved result. Open and save the file in a spreadsheet."
            return doubtful(clean(f"={inside['f']}"), PICTURE if pictured else reason)
        if kind == "e":
            return doubtful(value, PICTURE) if pictured else failed_formula(clean(value))
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "d":
            return doubtful(clean(value), f"is stored as a date or a time. {RETYPE}")
        style = attributes.get("s", "0")
        form = self.formats.get(int(style), "") if style.isdecimal() else ""
        if kind == "n":
            with suppress(ValueError):  # or else it is text that was not marked as such
                return number_cell(float(value), form, self.from_1904)
        text = self.strings[int(value)] if kind == "s" else value
        self._count(text)
        cell = typed(unescape(text))
        # Google Sheets saves its own errors as text, and so does pasting another language's.
        if form != "@" and is_error(cell) and not ENGLISH.fullmatch(cell):
            return failed_formula(cell)
        return cell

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
        across.shown, across.number = "", None  # it is written once, in the first of them
        rows = range(top, min(bottom, len(grid)) + 1)
        for row, column in product(rows, range(left, min(right, MOST_COLUMNS) + 1)):
            self.archive.spend(1)
            self._count(cell)
            if grid[row - 1]:
                self._put(grid, row, column, cell if column == left else across)


def _place(name: str) -> tuple[int, int]:
    row, column = coordinate_to_tuple(name.replace("$", ""))
    if row < 1:
        raise ValueError(f"there is no cell {name}")
    return row, column


def _row(attributes: dict[str, str], otherwise: int) -> int:
    return max(1, int(float(attributes.get("r", otherwise))))


def _link_id(element: Element) -> str:
    return next((value for key, value in element.attributes.items() if key.endswith(":id")), "")


def _is_text(element: Element) -> bool:
    return element.tag == "t" and element.parent != "rPh"  # which is a guide to pronunciation
