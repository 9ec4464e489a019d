"""A sheet as rows of clean text, whatever file it came from, and how large it may be."""

from __future__ import annotations

import unicodedata

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000
MOST_ROWS = 2_000
MOST_COLUMNS = 100
MOST_LINES = 10 * MOST_ROWS  # empty rows and notes are free, within reason

Grid = list[list[str]]

TYPOGRAPHY = str.maketrans(
    "\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"", "\ufeff\u200b\u00ad\u2060"
)


class Doubtful(str):
    """A cell that may not hold what was typed. That matters on a card, but not in a note."""

    reason: str


def doubtful(text: str, reason: str) -> Doubtful:
    cell = Doubtful(text)
    cell.reason = reason
    return cell


def failed_formula(code: str) -> Doubtful:
    return doubtful(code, "is the error of a formula. Mend it, or type text after an apostrophe.")


def clean(cell: object) -> str:
    """One line of text with plain quotes and single spaces."""
    text = "" if cell is None else str(cell)
    return " ".join(unicodedata.normalize("NFC", text.translate(TYPOGRAPHY)).split())
