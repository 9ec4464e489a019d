"""A draft: a pack's rows as they were typed, mistakes and notes included."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from midway.cards.language.refusals import A_NUMBER, A_QUOTE, END
from midway.cards.packs.columns import Column
from midway.cards.packs.pack import UNPRINTABLE, Layout, Pack, pack_from_rows, values_of
from midway.cards.problems import Fault, PackError, Problem, closest
from midway.cards.sheets.grid import MOST_COLUMNS, MOST_ROWS, Doubtful, Grid, clean
from midway.cards.sheets.header import NOTES, rows_of, tables_of

Cells = Mapping[str, str]


@dataclass(frozen=True)
class Proof:
    """One card as far as it can be read. Spans and guesses apply to its text as it was typed."""

    values: dict[str, Any]
    problems: list[Problem]
    names: set[str]  # that its text may quote
    warnings: list[Problem]  # on its text
    read_back: str


def draft_from_grids(
    grids: Sequence[Grid], layout: Layout
) -> tuple[list[dict[str, str]], list[str]]:
    """Every cell under a header, and a remark on whatever was not taken as it stood."""
    tables = tables_of(grids, layout.columns)
    rows: list[dict[str, str]] = []
    remarks: list[str] = []
    for header, *below in tables:
        body = [row for row in below if row and row != header]
        titles = _titles(header, body, layout, remarks)
        rows += [{titles[place]: cell for place, cell in enumerate(row) if cell} for row in body]
    if len(rows) > MOST_ROWS:
        raise PackError(f"This sheet has more than the limit of {MOST_ROWS:,} rows.")
    taken = {id(row) for table in tables for row in table}
    if left := [row for grid in grids for row in grid if row and id(row) not in taken]:
        first = next(filter(None, left[0]))[:40]
        remarks.append(f'Rows under no header are left out: {len(left)}, starting with "{first}".')
    remarks += [
        f'{row.get("name", "A card")[:80]}, {column}: "{cell[:40]}" {cell.reason}'
        for row in rows
        for column, cell in row.items()
        if isinstance(cell, Doubtful)
    ]
    _header(rows, layout)  # refuses a draft that could not be downloaded again
    return [row | _choices(row, layout) for row in rows], list(dict.fromkeys(remarks))


def grid_of(rows: Sequence[Cells], layout: Layout) -> Grid:
    """A spreadsheet cannot hold control characters, so each shows as a replacement character."""
    header = _header(rows, layout)
    grid = [header, *([row.get(column, "") for column in header] for row in rows)]
    return [[UNPRINTABLE.sub("\ufffd", clean(cell)) for cell in row] for row in grid]


def proofread(
    row: Cells, layout: Layout, names: Collection[str], cards: Collection[str] = ()
) -> Proof:
    problems: list[Problem] = []
    values = _values(row, layout, problems)
    known = {*names, *values.get(layout.quoted, ())}
    read = None
    if "deck" in values and "text" in values and not values.get("manual"):
        gives, own = layout.decks[values["deck"]].gives, values.get("name", "")
        read = layout.language.read(values["text"], gives, known, {*cards, own}, None, own)
        problems += [Problem(_as_typed(fault, row["text"]), None, "text") for fault in read.faults]
    warnings = [
        Problem(_as_typed(fault, row["text"]), None, "text")
        for fault in (read.warnings if read else [])
    ]
    return Proof(values, problems, known, warnings, read.read_back if read else "")


def outline(rows: Sequence[Cells], layout: Layout) -> tuple[Pack, set[str]]:
    """Blank cards in the draft's numbers, which show whether it has enough, and its names."""
    read = [_values(row, layout, []) for row in rows]
    blanks = [
        {name: _any_cell(column) for name, column in layout.decks[values["deck"]].columns.items()}
        | {"deck": values["deck"], "name": str(at), "copies": str(values.get("copies", 1))}
        for at, values in enumerate(read)
        if "deck" in values and not values.get("manual")
    ]
    names = {name for values in read for name in values.get(layout.quoted, ())}
    return pack_from_rows(blanks, layout), names


def _values(row: Cells, layout: Layout, problems: list[Problem]) -> dict[str, Any]:
    cells = {column: clean(row.get(column)) for column in layout.columns}
    return values_of(0, cells, layout, problems)


def _any_cell(column: Column) -> str:
    return str(next(iter(column.numbers or column.choices), ""))


def _choices(row: Cells, layout: Layout) -> dict[str, str]:
    """The usual spelling of each cell that holds one of a few names."""
    values = _values(row, layout, [])
    columns = layout.columns_of(values.get("deck"))
    return {name: values[name] for name in row if name in values and columns[name].choices}


def _header(rows: Sequence[Cells], layout: Layout) -> list[str]:
    header = list(dict.fromkeys([*layout.columns, *(column for row in rows for column in row)]))
    if len(header) > MOST_COLUMNS:
        raise PackError(f"This pack has more than the limit of {MOST_COLUMNS} columns.")
    return header


def _titles(header: list[str], body: Grid, layout: Layout, remarks: list[str]) -> dict[int, str]:
    """By place, the column of each that holds something. One that is not the game's is notes."""
    problems: list[Problem] = []
    # A row whose cells say where they stand shows how the header is read.
    [read] = rows_of([[header, [*map(str, range(len(header)))]]], layout.columns, problems)
    columns = {int(place): column for column, place in read.cells.items()}
    guessed = {problem.fault.word for problem in problems if problem.fault.guess}
    titles: dict[int, str] = {}
    for place in sorted({place for row in body for place, cell in enumerate(row) if cell}):
        title = UNPRINTABLE.sub("", header[place])[:60] if place < len(header) else ""
        column = columns.get(place)
        # A far-fetched guess, such as "art" for "Rarity", would be hard to take back.
        if column and (title not in guessed or closest(title, [column], 0.7)):
            titles[place] = column
            if title in guessed:
                remarks.append(f'The column "{title}" was read as "{column}".')
            continue
        notes = NOTES.search(re.sub(r"\W+", "_", title.casefold()))
        kept = title if notes else f"{title or f'column {place + 1}'} notes"
        titles[place] = f"{kept} {place + 1}" if kept in titles.values() else kept
        if not notes:
            which = f'The column "{title}"' if title else f"Column {place + 1}"
            remarks.append(f'{which} has no use in this game. It is kept as "{titles[place]}".')
    return titles


def _as_typed(fault: Fault, typed: str) -> Fault:
    """The text was read once it was tidied, which moves its words."""

    def tidied(length: int) -> int:
        return len(UNPRINTABLE.sub("", clean(typed[:length])))

    if not fault.span:
        return fault
    lengths = range(len(typed) + 1)
    start = bisect_left(lengths, fault.span[0] + 1, key=tidied) - 1
    end = len(typed[: bisect_right(lengths, fault.span[1], key=tidied) - 1].rstrip())
    guess = None if fault.guess in (END, A_NUMBER, A_QUOTE) else fault.guess
    if guess and clean(typed[start]) == '"' and '"' not in fault.word:  # a name, in its quotes
        guess = f'"{guess}"'
    elif guess and typed[start].isupper():
        guess = guess[0].upper() + guess[1:]
    return replace(fault, span=(start, end), guess=guess)
