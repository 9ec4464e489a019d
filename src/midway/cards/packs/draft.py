"""A draft: a pack's rows as they were typed, mistakes and notes included."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from midway.cards.language.refusals import A_NUMBER, A_QUOTE, END
from midway.cards.packs.columns import Column
from midway.cards.packs.pack import UNPRINTABLE, Layout, Pack, pack_from_rows, values_of
from midway.cards.problems import Fault, PackError, Problem
from midway.cards.sheets.grid import MOST_COLUMNS, clean

Cells = Mapping[str, str]

# Before a column, the key of why its cell may not hold what was typed. It stays until that is seen.
DOUBT = "?"


@dataclass(frozen=True)
class Proof:
    """One card as far as it can be read. Spans and guesses apply to its text as it was typed."""

    values: dict[str, Any]
    problems: list[Problem]
    names: set[str]  # that its text may quote
    warnings: list[Problem]  # on its text
    read_back: str
    waives: tuple[str, ...]


def doubts(row: Cells, layout: Layout) -> list[Problem]:
    return [
        Problem(Fault(row[DOUBT + column][:300]), None, column)
        for column in layout.columns
        if DOUBT + column in row
    ]


def without_doubts(row: Cells) -> dict[str, str]:
    return {key: cell for key, cell in row.items() if not key.startswith(DOUBT)}


def clashes(rows: Sequence[Cells]) -> Iterator[tuple[int, str]]:
    """The place of each card that shares its name, and what to say. Neither is more at fault."""
    places: dict[str, list[int]] = {}
    for at, row in enumerate(rows):
        if name := clean(row.get("name")):
            places.setdefault(name.casefold(), []).append(at)
    for alike in (each for each in places.values() if len(each) > 1):
        for at in alike:
            other = rows[alike[at == alike[0]]]
            card = f"{clean(other.get('deck'))[:40]} card".lstrip()
            name = clean(other["name"])[:80]
            yield at, f'The {card} "{name}" has the same name. Rename one, or delete one.'


def proofread(
    row: Cells, layout: Layout, names: Collection[str], cards: Collection[str] = ()
) -> Proof:
    problems = doubts(row, layout)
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
    read_back, waives = (read.read_back, read.waives) if read else ("", ())
    return Proof(values, problems, known, warnings, read_back, waives)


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


def choices(row: Cells, layout: Layout) -> dict[str, str]:
    """The usual spelling of each cell that holds one of a few names."""
    values = _values(row, layout, [])
    columns = layout.columns_of(values.get("deck"))
    return {name: values[name] for name in row if name in values and columns[name].choices}


def header_of(rows: Sequence[Cells], layout: Layout) -> list[str]:
    theirs = (column for row in rows for column in without_doubts(row))
    header = list(dict.fromkeys([*layout.columns, *theirs]))
    if len(header) > MOST_COLUMNS:
        raise PackError(f"This pack has more than the limit of {MOST_COLUMNS} columns.")
    return header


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
