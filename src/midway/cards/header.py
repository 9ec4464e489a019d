"""Finding a sheet's header, and so which cell of each row belongs to which column."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from midway.cards.problems import Fault, PackError, Problem, closest, unknown
from midway.cards.sheet import Grid

NOTES = re.compile(r"(^|_)(notes?|comments?|remarks?)($|_)")
SPELLINGS = {"flavour": "flavor", "closedexits": "closed_exits"}


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, str]


def rows_of(grids: Sequence[Grid], columns: Sequence[str], problems: list[Problem]) -> list[Row]:
    """The rows under the header, from the one worksheet that has a header."""
    headed = [(grid, at) for grid in grids if (at := _header_row(grid, columns)) is not None]
    if not headed:
        needed = "The sheet has no header row. It needs at least the columns deck and name."
        raise PackError([Problem(Fault(needed, "", columns))])
    if len(headed) > 1:
        raise PackError(f"{len(headed)} worksheets hold cards, but a pack is one. Merge them.")
    grid, at = headed[0]
    body = [(number, row) for number, row in enumerate(grid, 1) if number > at + 1 and row]
    places = _places(grid[at], at + 1, body, columns, problems)
    missing = [column for column in ("deck", "name") if column not in places]
    if missing:
        problems += [Problem(Fault(f"There is no {name} column."), at + 1) for name in missing]
        raise PackError(problems)
    rows = [
        Row(number, {column: row[place] for column, place in places.items() if place < len(row)})
        for number, row in body
        if row != grid[at]
    ]
    return [row for row in rows if any(row.cells.values())]


def _key(header: str) -> str:
    key = "_".join(re.findall(r"[^\W_]+", header.casefold()))
    return SPELLINGS.get(key, key)


def _header_row(grid: Grid, columns: Sequence[str]) -> int | None:
    for at, row in enumerate(grid):
        keys = {_key(cell) for cell in row}
        if len(keys & {*columns}) >= 2 and keys & {"deck", "name"}:
            return at
    return None


def _places(
    header: list[str],
    number: int,
    body: list[tuple[int, list[str]]],
    columns: Sequence[str],
    problems: list[Problem],
) -> dict[str, int]:
    places: dict[str, int] = {}
    absent = [column for column in columns if column not in map(_key, header)]
    for place, (title, *cells) in enumerate(zip_longest(header, *(r for _, r in body))):
        key = _key(title or "")
        filled = [(row, cell) for (row, _), cell in zip(body, cells, strict=True) if cell]
        if key in places:
            problems.append(Problem(Fault(f"There are two {key} columns.", title), number, title))
        elif key in columns:
            places[key] = place
        elif not title and filled:
            row, cell = filled[0]
            stray = f'"{cell[:40]}" is in a column with no header. Head it "notes" to keep notes.'
            problems.append(Problem(Fault(stray, cell[:40]), row, str(place + 1)))
        elif title and not NOTES.search(key) and (filled or closest(key, absent, 0.8)):
            fault = unknown(title, "a column of this game", [*absent, "notes"])
            problems.append(Problem(fault, number, title))
            # Read on as if the guess were right, so that one slip is not reported on every row.
            if guess := closest(key, absent):
                places.setdefault(guess, place)
    return places
