"""A sheet as rows of clean text, whatever file it came from, and how large it may be."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000
MOST_ROWS = 2_000
MOST_COLUMNS = 100
MOST_WORKSHEETS = 100
MOST_LINES = 10 * MOST_ROWS  # empty rows and notes are free, within reason

Grid = list[list[str]]

TYPOGRAPHY = str.maketrans(
    "\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"", "\ufeff\u200b\u00ad\u2060"
)


class Worksheet(list[list[str]]):
    """A grid with what its file says of it. That of a CSV file has no title."""

    def __init__(self, rows: Iterable[list[str]] = (), title: str = "", header: int = -1) -> None:
        super().__init__(rows)
        self.title = title
        self.header = header  # the index of the row to write as one
        self.remarks: list[str] = []  # on how it was read
        self.drawn = False  # whether pictures or charts float over it


class Cell(str):
    """Clean text, with what else there is to the cell. Most cells are plain strings."""

    __slots__ = ("comment", "doubt", "link", "number", "shown")
    shown: str  # as the spreadsheet shows it, with its line breaks
    number: tuple[float, str] | None  # as it is stored, and its format
    doubt: str  # why it may not be what was typed. That matters on a card, but not in a note
    link: str
    comment: str


def rich(text: str, like: str | None = None) -> Cell:
    """A new cell, with all that there is to `text`, or else with the link and comment of `like`."""
    cell, old = Cell(clean(text)), text if like is None else like
    cell.shown, cell.number, cell.doubt = shown(text), getattr(text, "number", None), doubt(text)
    cell.link, cell.comment = getattr(old, "link", ""), getattr(old, "comment", "")
    return cell


def typed(text: str) -> str:
    """Clean, but still able to say how it was typed."""
    cell = clean(text)
    return rich(text.strip()) if cell and cell != text.strip() else cell


def doubtful(text: str, reason: str) -> Cell:
    cell = rich(text)
    cell.doubt = reason
    return cell


def shown(cell: str) -> str:
    return cell.shown if isinstance(cell, Cell) else cell


def doubt(cell: str) -> str:
    return cell.doubt if isinstance(cell, Cell) else ""


def asides(cells: Mapping[str, str]) -> str:
    """A row's links and comments as a note, for where cells can have neither."""
    return "\n".join(
        f"{title}: {aside}" if title else aside
        for title, cell in cells.items()
        if isinstance(cell, Cell)
        for aside in (cell.link, cell.comment)
        if aside and aside != cell
    )


def clean(cell: object) -> str:
    """One line of text with plain quotes and single spaces."""
    text = "" if cell is None else str(cell)
    return " ".join(unicodedata.normalize("NFC", text.translate(TYPOGRAPHY)).split())
