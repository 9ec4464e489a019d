"""A workbook's numbers, which a format may show as something else."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

from midway.cards.sheets.grid import rich

RETYPE = "Format the cell as text and type it again."
DAYS_TO_1904 = 1462
DATE, PERCENTAGE = "a date or a time", "a percentage"
CURRENCY = re.compile(r"(?<!\[)[$€£¥]")  # "[$" only begins a locale


def number_cell(number: float, form: str, from_1904: bool) -> str:
    text = f"{number:.15g}"  # as Excel shows it, without a formula's rounding error
    if form in ("", "General", "@") and number.is_integer():
        return text
    cell, disguise = rich(text), _disguise(form)
    if disguise == DATE:
        number += DAYS_TO_1904 * (from_1904 and number >= 1 and not is_timedelta_format(form))
        with suppress(OverflowError, ValueError):  # the spreadsheet shows no date either
            moment = from_excel(number, timedelta=is_timedelta_format(form))
            cell.shown = str(moment).removesuffix(" 00:00:00")
    elif disguise == PERCENTAGE:
        cell.shown = f"{number * 100:.13g}%"
    elif sign := CURRENCY.search(form):
        cell.shown = sign[0] + text
    cell.number = number, form or "General"
    cell.doubt = disguise and f"is shown as {disguise}. {RETYPE}"
    return cell


@lru_cache(256)
def _disguise(form: str) -> str:
    """What a format makes of a number, if that is no longer what was typed."""
    bare = re.sub(r'"[^"]*"|\\.|General', "", form[:60], flags=re.IGNORECASE)
    return DATE if is_date_format(bare) else PERCENTAGE if "%" in bare else ""
