"""Writing a pack back in the shape that its designer gave it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from midway.cards.packs.columns import written
from midway.cards.packs.gallery import gallery_of, plain_name
from midway.cards.packs.pack import Layout, Pack, values_of
from midway.cards.packs.pictures import LARGEST_PICTURE, back_of, is_file_name
from midway.cards.problems import PackError
from midway.cards.sheets.bundle import bundle_bytes
from midway.cards.sheets.grid import MOST_COLUMNS, Cell, Worksheet, asides, rich, shown
from midway.cards.sheets.header import ASIDES, NOTES, WORKSHEET, key_of, tables_of
from midway.cards.sheets.sheet import read_sheet, sheet_bytes, workbook_bytes, write_file


@dataclass(frozen=True, eq=False)
class _Line:
    """One row of a worksheet of cards, by the keys of its header."""

    sheet: Worksheet
    cells: list[str]

    def read(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for title, cell in zip(self.sheet[self.sheet.header], self.cells, strict=False):
            key = key_of(title)
            found[key] = _joined(found[key], cell) if key in found else cell
        return found

    def title(self, key: str) -> str:
        return next(title for title in self.sheet[self.sheet.header] if key_of(title) == key)

    def put(self, title: str, text: str, besides: bool = False) -> None:
        """In place of what the cell holds, or else `besides` it. Its column is added if need be."""
        header = self.sheet[self.sheet.header]
        if key_of(title) not in map(key_of, header):
            header.append(title)
        place = [*map(key_of, header)].index(key_of(title))
        self.cells.extend([""] * (place + 1 - len(self.cells)))
        old = self.cells[place]
        self.cells[place] = _joined(old, text) if besides else rich(text, old)


def write_changed(
    out: Path, layout: Layout, pack: Pack, sources: Sequence[Path], notes: Mapping[str, str] = {}
) -> list[str]:
    """Writes `pack` over a copy of the `sources` that it came from, with `notes` by card name.

    Returns a warning of anything that the new file could not hold.
    """
    sheets = [sheet for path in sources if path.is_file() for sheet in _worksheets(path, layout)]
    lines = _lines(sheets, pack)
    rest = Worksheet([layout.columns], "cards", 0)
    theirs = {key_of(title) for each in sheets if each.header >= 0 for title in each[each.header]}
    for row in pack.rows:
        line = lines.get(row["name"].casefold())
        if line is None:
            rest.append([])
            line = _Line(rest, rest[-1])
        _update(line, row, layout)
        if note := notes.get(row["name"]):
            line.put("tuning notes" if "notes" in theirs else "notes", note, besides=True)
    if len(rest) > 1 or not sheets:
        sheets.insert(0, rest)
    warnings = [
        f'Pictures and charts in the worksheet "{each.title}" are not copied.'
        for each in sheets
        if each.drawn
    ]
    if out.suffix.lower() == ".zip":
        files = {f"{out.stem.lstrip('.~')}.xlsx": _workbook(sheets)}
        data = bundle_bytes(files | dict(_pictures(pack, sources, layout, warnings)))
    elif out.suffix.lower() == ".xlsx":
        data = _workbook(sheets)
    else:
        data = sheet_bytes(_one_table(sheets, warnings), out.suffix)
    write_file(out, data)
    if lost := gallery_of(sources, layout).keys() - gallery_of([out], layout).keys():
        warnings.append(
            f"{out.name} has not got these pictures beside it: {', '.join(sorted(lost))}. "
            "Copy them there, or write a .zip, which holds them."
        )
    return warnings


def _worksheets(path: Path, layout: Layout) -> list[Worksheet]:
    sheets = read_sheet(path)
    headers = {id(table.grid): table.at for table in tables_of(sheets, layout.columns)}
    for sheet in sheets:
        sheet.title = sheet.title or path.stem
        sheet.header = headers.get(id(sheet), -1)
    return sheets


def _lines(sheets: Sequence[Worksheet], pack: Pack) -> dict[str, _Line]:
    """By name, each card's first row. A later one is taken out, and leaves its notes there."""
    names = {row["name"].casefold() for row in pack.rows}
    lines: dict[str, _Line] = {}
    for sheet in (sheet for sheet in sheets if sheet.header >= 0):
        kept = sheet[: sheet.header + 1]
        titles = [*filter(None, kept[-1])]
        for cells in sheet[sheet.header + 1 :]:
            line = _Line(sheet, cells)
            name = line.read().get("name", "").casefold()
            if name in lines:
                _carry_notes(line, lines[name])
            elif name in names and [*filter(None, cells)] != titles:
                lines[name] = line
                kept.append(cells)
            elif not name:  # others remove a card that was never there, or repeat the header
                kept.append(cells)
        sheet[:] = kept
    return lines


def _carry_notes(source: _Line, target: _Line) -> None:
    cells = source.read()
    for key, cell in cells.items():
        if cell and NOTES.search(key):
            target.put(source.title(key), cell, besides=True)
    if aside := asides({key: cell for key, cell in cells.items() if not NOTES.search(key)}):
        target.put(ASIDES, aside, besides=True)


def _update(line: _Line, row: Mapping[str, str], layout: Layout) -> None:
    """A cell that already means the right thing stays as it was typed."""
    cells = {key: cell for key, cell in line.read().items() if key in layout.columns}
    values = values_of(0, cells, layout, []) if cells else {}
    for column in layout.columns:
        now = written(values[column]) if column in values else cells.get(column, "")
        if now != row.get(column, ""):
            line.put(column, row.get(column, ""))
        elif isinstance(cell := cells.get(column), Cell) and cell.number:
            cell.shown = str(cell)  # without its format's currency, which a CSV would not read


def _joined(first: str, second: str) -> str:
    if not first or not second or first == second:
        return first or second
    return rich(f"{shown(first)}\n{shown(second)}", first)


def _workbook(sheets: Sequence[Worksheet]) -> bytes:
    for sheet in sheets:
        _check_width(sheet)
    return workbook_bytes(sheets)


def _one_table(sheets: Sequence[Worksheet], warnings: list[str]) -> Worksheet:
    """For a CSV file, which has no worksheets, links or comments: they become notes."""
    first, *others = [sheet for sheet in sheets if sheet.header >= 0]
    table = Worksheet([[*row] for row in first[: first.header + 1]], "", first.header)
    for sheet in (first, *others):
        for cells in sheet[sheet.header + 1 :]:
            source = _Line(sheet, cells)
            table.append([*cells] if sheet is first else [])
            line = _Line(table, table[-1])
            for key, cell in source.read().items() if sheet is not first else ():
                if cell:
                    line.put(source.title(key), cell)
            if aside := asides(source.read()):
                line.put(ASIDES, aside, besides=True)
            if others and any(cells) and not line.read().get(key_of(WORKSHEET)):
                line.put(WORKSHEET, sheet.title)
    for sheet in sheets:
        lost = sheet[: sheet.header] if sheet.header >= 0 else sheet
        if sheet is not first and any(map(any, lost)):
            what = "the rows above the header of " if sheet.header >= 0 else ""
            warnings.append(
                f'A CSV file cannot hold {what}the worksheet "{sheet.title}". An .xlsx file can.'
            )
    _check_width(table)
    return table


def _check_width(sheet: Worksheet) -> None:
    if any(len(row) > MOST_COLUMNS for row in sheet):
        raise PackError(f"This pack would have more than the limit of {MOST_COLUMNS} columns.")


def _pictures(
    pack: Pack, sources: Sequence[Path], layout: Layout, warnings: list[str]
) -> Iterator[tuple[str, bytes]]:
    gallery = gallery_of(sources, layout)
    arts = dict.fromkeys(art for row in pack.rows if is_file_name(art := row.get("art", "")))
    warnings += [
        f'There is no file "{art}" to put in the zip.' for art in arts if art not in gallery
    ]
    for name in (*arts, *map(back_of, layout.decks)):
        if name in gallery:
            file = plain_name(name) if name in arts else gallery.files[name].name
            if len(data := gallery[name]) > LARGEST_PICTURE:
                raise PackError(
                    f"{file} is larger than the limit of {LARGEST_PICTURE // 10**6} MB."
                )
            yield file, data
