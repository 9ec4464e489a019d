"""An xlsx file that is pleasant to edit, and in which what is typed stays as it is."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from midway.cards.sheets.failures import is_error
from midway.cards.sheets.grid import Cell, Worksheet, doubt, shown

WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")
# What XML cannot hold is written as _x001B_, and so is the start of anything that looks like that.
ESCAPED = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
NOT_IN_TITLE = re.compile(r"[\\/*?:\[\]\x00-\x1f\ud800-\udfff\ufffe\uffff]|^'|'$")
LONGEST_TITLE = 31
WEB = re.compile(r"(https?://|mailto:)\S+", re.IGNORECASE)
WRAPPED = Alignment(vertical="top", wrap_text=True)
CENTRED = Alignment(vertical="top", horizontal="center")
WIDEST = 60


def xlsx_bytes(worksheets: Sequence[Worksheet]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for grid in worksheets:
        _fill(book.create_sheet(_title(grid.title, book.sheetnames)), grid)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _title(wanted: str, taken: Sequence[str]) -> str:
    title = stem = NOT_IN_TITLE.sub(" ", wanted[:LONGEST_TITLE]).strip() or "cards"
    count = 1
    while title.casefold() in map(str.casefold, taken):
        count += 1
        title = f"{stem[: LONGEST_TITLE - 5]} {count}"
    return title


def _fill(sheet: Any, grid: Worksheet) -> None:
    if grid.header >= 0:
        sheet.freeze_panes = f"A{grid.header + 2}"
    for place, texts in enumerate(zip_longest(*grid, fillvalue=""), 1):
        body = [text for text in texts[grid.header + 1 :] if text]
        numbers = bool(body) and all(WHOLE.fullmatch(text) for text in body)
        # The column's own style is for the rows yet to be typed: as text, 1-2 is not a date.
        column = sheet.column_dimensions[get_column_letter(place)]
        column.width = min(WIDEST, max(10, 3 + max(map(len, texts[max(grid.header, 0) :]))))
        column.number_format, column.alignment = style = (
            ("General", CENTRED) if numbers else ("@", WRAPPED)
        )
        for row, text in enumerate(texts, 1):
            if text or isinstance(text, Cell):
                cell = sheet.cell(row, place)
                cell.number_format, cell.alignment = style
                _put(cell, text, numbers or grid.header < 0)
        if grid.header >= 0:
            title = sheet.cell(grid.header + 1, place)
            title.font = Font(name="Calibri", size=11, bold=True)
            title.fill = PatternFill("solid", fgColor="E8E8E8")


def _put(cell: Any, text: str, numbers: bool) -> None:
    if isinstance(text, Cell) and text.number:
        cell.value, cell.number_format = text.number[0], _escaped(text.number[1])
    elif numbers and WHOLE.fullmatch(shown(text)):
        cell.value, cell.number_format = int(text), "General"
    elif shown(text):
        cell.value = _escaped(shown(text))
        cell.data_type = "e" if doubt(text) and is_error(text) else "s"
        if is_error(text):
            cell.number_format = "@"
    if isinstance(text, Cell):
        linked = cell.value is not None and WEB.fullmatch(text.link) and text.link.isprintable()
        if linked:
            cell.hyperlink = text.link
        if comment := f"{text.comment}\n{'' if linked else text.link}".strip():
            cell.comment = Comment(_escaped(comment), "")


def _escaped(text: str) -> str:
    return ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
