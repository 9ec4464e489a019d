"""An xlsx file that is pleasant to edit, and in which what is typed stays as it is."""

from __future__ import annotations

import io
import re
from itertools import zip_longest

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from midway.cards.sheets.grid import Grid

WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")
# What XML cannot hold is written as _x001B_, and so is the start of anything that looks like that.
ESCAPED = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
WRAPPED = Alignment(vertical="top", wrap_text=True)
CENTRED = Alignment(vertical="top", horizontal="center")
WIDEST = 60


def xlsx_bytes(grid: Grid) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "cards"
    sheet.freeze_panes = "A2"
    for place, texts in enumerate(zip_longest(*grid, fillvalue=""), 1):
        numbers = any(texts[1:]) and all(WHOLE.fullmatch(text) for text in texts[1:] if text)
        # The column's own style is for the rows yet to be typed: as text, 1-2 is not a date.
        column = sheet.column_dimensions[get_column_letter(place)]
        column.width = min(WIDEST, max(10, 3 + max(map(len, texts))))
        column.number_format, column.alignment = style = (
            ("General", CENTRED) if numbers else ("@", WRAPPED)
        )
        for row, text in enumerate(texts, 1):
            cell = sheet.cell(row, place)
            cell.number_format, cell.alignment = style
            if numbers and WHOLE.fullmatch(text):
                cell.value = int(text)
            elif text:
                cell.value = ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
                cell.data_type = "s"
        title = sheet.cell(1, place)
        title.font = Font(name="Calibri", size=11, bold=True)
        title.fill = PatternFill("solid", fgColor="E8E8E8")
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
