"""Finding a sheet's header, and so which cell of each row belongs to which column."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from midway.cards.problems import Fault, PackError, Problem, closest, unknown
from midway.cards.sheets.failures import FAILED, NO_VALUE, PICTURE
from midway.cards.sheets.grid import MOST_ROWS, Grid, doubt, shown

NOTES = re.compile(r"(^|_)(notes?|comments?|remarks?)($|_)")
SPELLINGS = {"flavour": "flavor", "closedexits": "closed_exits"}
# The first release lacked these columns, so they must not change what is taken for a header.
LATER = {"manual", "set"}
# Columns of notes, for what a plain table cannot otherwise hold.
WORKSHEET, ASIDES = "worksheet notes", "comments and links"
NO_HEADER = "The sheet has no header row. It needs at least the columns deck and name."


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, str]


class _RowOfWorksheet(int):
    """A row's number, which in a message also says which worksheet."""

    worksheet: int

    def __str__(self) -> str:
        return f"{int(self)} of worksheet {self.worksheet}"


@dataclass(frozen=True)
class Table:
    """A worksheet that holds cards."""

    grid: Grid
    at: int  # the header's index
    worksheet: int | None  # None if it is the file's only one with anything in it

    def number(self, index: int) -> int:
        if self.worksheet is None:
            return index + 1
        number = _RowOfWorksheet(index + 1)
        number.worksheet = self.worksheet
        return number

    @property
    def header(self) -> list[str]:
        return self.grid[self.at]

    @property
    def body(self) -> list[tuple[int, list[str]]]:
        """The rows with something in them, by their numbers, but for the header said again."""
        titles = [*filter(None, self.header)]
        return [
            (self.number(index), row)
            for index, row in enumerate(self.grid)
            if index > self.at and [*filter(None, row)] not in ([], titles)
        ]


def rows_of(grids: Sequence[Grid], columns: Sequence[str], problems: list[Problem]) -> list[Row]:
    """The rows under the header of each worksheet that holds cards."""
    tables = tables_of(grids, columns)
    if not tables:
        raise PackError([Problem(Fault(NO_HEADER, "", columns))])
    bodies = [table.body for table in tables]
    if sum(map(len, bodies)) > MOST_ROWS:
        raise PackError(f"This sheet has more than the limit of {MOST_ROWS:,} rows.")
    parts = [_rows(*pair, columns, problems) for pair in zip(tables, bodies, strict=True)]
    _refuse_drafts(parts)
    rows = [row for part in parts for row in part]
    doubts = [
        Problem(Fault(doubted(column, cell), brief(shown(cell) or cell)), row.number, column)
        for row in rows
        for column, cell in row.cells.items()
        if doubt(cell)
    ]
    if doubts:  # to read on would find faults in what nobody typed
        raise PackError(problems + doubts)
    return rows


def doubted(column: str, cell: str) -> str:
    """What to say of a cell that may not hold what was typed."""
    placed = column == "art" and doubt(cell) == FAILED and NO_VALUE.fullmatch(cell)
    return f'"{brief(shown(cell) or cell)}" {PICTURE if placed else doubt(cell)}'


def tables_of(grids: Sequence[Grid], columns: Sequence[str]) -> list[Table]:
    columns = [column for column in columns if column not in LATER]
    several = sum(any(map(any, grid)) for grid in grids) > 1
    tables = [
        Table(grid, at, worksheet if several else None)
        for worksheet, grid in enumerate(grids, 1)
        if (at := _header_row(grid, columns)) is not None
    ]
    return [table for table in tables if not _is_summary(table, columns)] or tables


def _header_row(grid: Grid, columns: Sequence[str]) -> int | None:
    """The first row with both deck and name, or else the first that may have misspelt them."""
    likeliest = None
    for at, row in enumerate(grid):
        keys = {key_of(cell[:80]) for cell in row}.intersection(columns)
        if keys >= {"deck", "name"}:
            return at
        if likeliest is None and len(keys) + len(keys & {"deck", "name"}) >= 3:
            likeliest = at
    return likeliest


def _is_summary(table: Table, columns: Sequence[str]) -> bool:
    """Such as a count of copies by deck."""
    keys = [key_of(cell[:80]) for cell in table.header]
    return len({*keys}.intersection(columns)) < 3 and not closest("name", keys)


def _rows(
    table: Table,
    body: list[tuple[int, list[str]]],
    columns: Sequence[str],
    problems: list[Problem],
) -> list[Row]:
    number = table.number(table.at)
    places = _places(table.header, number, body, columns, problems)
    missing = [column for column in ("deck", "name") if column not in places]
    if missing:
        problems += [Problem(Fault(f"There is no {name} column."), number) for name in missing]
        raise PackError(problems)

    def named(row: list[str]) -> dict[str, str]:
        return {column: row[place] for column, place in places.items() if place < len(row)}

    rows = [Row(number, cells) for number, row in body if any((cells := named(row)).values())]
    decks = {row.cells.get("deck") for row in rows}
    for index, row in enumerate(table.grid[: table.at]):
        if is_card(named(row), decks):  # sorting a sheet can move its header down
            above = Fault("This looks like a card, but it is above the header. Move the header up.")
            problems.append(Problem(above, table.number(index), "name"))
            break
    return rows


def is_card(cells: dict[str, str], decks: Collection[str | None]) -> bool:
    """Rather than a title."""
    deck = cells.get("deck", "")
    numbers = (re.fullmatch(r"[+-]?\d\d?", cells.get(key, "")) for key in ("copies", "value"))
    return bool(cells.get("name")) and deck.isalpha() and (deck in decks or any(numbers))


def _refuse_drafts(parts: Sequence[Sequence[Row]]) -> None:
    """Worksheets that share a card are versions of a pack, not parts of one."""
    earlier: dict[str, int] = {}
    for rows in parts:
        names = {row.cells.get("name", "").casefold(): row for row in rows}
        for name, row in names.items():
            if name and name in earlier:
                word = brief(row.cells["name"])
                twice = f'2 worksheets hold "{word}": it is also in row {earlier[name]}. Keep one.'
                raise PackError([Problem(Fault(twice, word), row.number, "name")])
        earlier |= {name: row.number for name, row in names.items()}


@lru_cache(1024)
def key_of(header: str) -> str:
    key = "_".join(re.findall(r"[^\W_]+", header.casefold()))
    return SPELLINGS.get(key, key)


def brief(cell: str) -> str:
    """Short, and safe for a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in cell[:40])


def _places(
    header: list[str],
    number: int,
    body: list[tuple[int, list[str]]],
    columns: Sequence[str],
    problems: list[Problem],
) -> dict[str, int]:
    places: dict[str, int] = {}
    keys = [key_of(title[:80]) for title in header]
    absent = [column for column in columns if column not in keys]
    expected = [column for column in absent if column not in LATER]
    down = zip_longest(header, keys, *(row for _, row in body), fillvalue="")
    for place, (title, key, *cells) in enumerate(down):
        title = brief(title)
        filled = [(row, cell) for (row, _), cell in zip(body, cells, strict=True) if cell]
        if key in LATER and not filled:
            continue
        if key in places:
            problems.append(Problem(Fault(f"There are two {key} columns.", title), number, title))
        elif key in columns:
            places[key] = place
        elif not title and filled:
            row, cell = filled[0][0], brief(filled[0][1])
            stray = f'"{cell}" is in a column with no header. Head it "notes" to keep notes.'
            problems.append(Problem(Fault(stray, cell), row, str(place + 1)))
        elif title and not NOTES.search(key) and (filled or closest(key, expected, 0.8)):
            fault = unknown(title, "a column of this game", [*absent, "notes"])
            problems.append(Problem(fault, number, title))
            # Read on as if the guess were right, so that one slip is not reported on every row.
            if guess := closest(key, absent):
                places.setdefault(guess, place)
    return places
