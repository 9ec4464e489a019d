"""An expansion: a sheet that is laid over a pack."""

from dataclasses import replace
from pathlib import Path

from midway.cards.packs.entry import Entry, blamed
from midway.cards.packs.pack import Layout, Pack, pack_from_grids, pack_from_rows
from midway.cards.problems import Fault, PackError, Problem
from midway.cards.sheets.header import rows_of
from midway.cards.sheets.sheet import read_sheet
from midway.engine.events import plural

SAMPLES = 3


def expanded(base: Pack, path: Path, layout: Layout, seen: list[Entry] | None = None) -> Pack:
    """A row with a known name takes that card's place, so with 0 copies it removes it."""
    own: list[Entry] = []
    try:
        added = pack_from_grids(read_sheet(path), layout, base, own)
    except PackError as error:
        raise PackError([blamed(path.name, each) for each in error.problems]) from None
    finally:
        if seen is not None:
            seen += [replace(entry, expansion=path.name) for entry in own]
    rows = [*{row["name"].casefold(): row for row in (*base.rows, *added.rows)}.values()]
    try:
        whole = pack_from_rows(rows, layout)
    except PackError as error:  # the whole has rows of its own, which nobody has seen
        problems = []
        for each in error.problems:
            card = f"{rows[each.row - 2]['name']}: " if each.row else ""
            problems.append(Problem(Fault(f"With {path.name}: {card}{each.fault.message}")))
        raise PackError(problems) from None
    before = {row["name"]: row for row in base.rows if row["name"] not in base.added}
    changed = [row for row in whole.rows if row != before.get(row["name"])]
    return replace(
        whole,
        added=frozenset(row["name"] for row in changed if row["copies"] != "0"),
        remarks=(*base.remarks, *(f"In {path.name}: {remark}" for remark in added.remarks)),
    )


def summary(path: Path, layout: Layout) -> str:
    """A line on what it adds. No text is parsed, so this is quick."""
    rows = rows_of(read_sheet(path), layout.columns, [])
    names = [row.cells["name"] for row in rows if row.cells.get("copies") != "0"]
    samples = names[:: len(names) // SAMPLES or 1][:SAMPLES]  # spread out, so from several decks
    return f"Adds {plural(len(names), 'new card')}: {', '.join(samples)}" + (
        " and more." if len(names) > SAMPLES else "."
    )
