"""Bringing a sheet into a draft: every row and cell, whatever its mistakes and its headers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from midway.cards.packs import draft
from midway.cards.packs.pack import UNPRINTABLE, Layout
from midway.cards.problems import MOST_PROBLEMS, PackError, closest, unknown
from midway.cards.sheets.grid import MOST_ROWS, Grid, Worksheet, asides, doubt, shown
from midway.cards.sheets.header import (
    ASIDES,
    NO_HEADER,
    NOTES,
    WORKSHEET,
    Table,
    brief,
    doubted,
    is_card,
    key_of,
    tables_of,
)

# What else a column is often headed, the likeliest first.
SYNONYMS = {
    "deck": "type card_type kind category class pile decks",
    "name": "title card_name card_title card names cardname",
    "copies": "qty quantity count amount number_of_copies num_copies copy num",
    "text": "effect card_text rules_text effect_text rules rule ability effects action description",
    "flavor": "flavor_text flavour_text lore quote fluff description",
    "art": "image picture img artwork illustration image_file pic photo file",
    "value": "points pts score worth vp coins money",
    "cost": "price",
    "capacity": "size slots spaces",
    "amenities": "amenity features needs",
    "hazard": "hazard_type hazards danger",
    "tag": "tags keywords theme",
    "set": "expansion series edition",
}
HIGHEST_HEADER = 50  # of the rows with something in them, for one with neither deck nor name


@dataclass(frozen=True)
class Heading:
    title: str
    column: str  # that it was taken as, or nothing for notes
    sample: str
    sure: bool


@dataclass
class Intake:
    rows: list[dict[str, str]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # on whatever was not taken just as it stood
    headings: dict[str, Heading] = field(default_factory=dict)  # by title


def take_in(
    sheets: Sequence[Worksheet], layout: Layout, assigned: Mapping[str, str] = {}
) -> Intake:
    """`assigned` has the designer's own word on what a title means: a column, or "notes"."""
    for column in set(assigned.values()) - {*layout.columns, "notes", ""}:
        raise PackError(unknown(brief(column), "a column of this game", layout.columns).message)
    tables = _tables(sheets, layout)
    intake = Intake()
    for at, sheet in enumerate(sheets):
        intake.remarks += sheet.remarks
        if at in tables:
            _take(sheet, tables[at], len(tables) > 1, layout, assigned, intake)
        elif any(map(any, sheet)):
            intake.remarks.append(
                f'The worksheet "{brief(sheet.title)}" has no header of cards, and is left out.'
            )
        if sheet.drawn:
            intake.remarks.append(
                f'Pictures and charts in the worksheet "{brief(sheet.title)}" are left out.'
            )
    draft.header_of(intake.rows, layout)  # refuses a draft that could not be downloaded again
    intake.remarks = list(dict.fromkeys(intake.remarks))
    if intake.remarks[MOST_PROBLEMS:]:
        intake.remarks[MOST_PROBLEMS:] = ["There are more remarks than are listed here."]
    return intake


def _tables(sheets: Sequence[Worksheet], layout: Layout) -> dict[int, Table]:
    """By worksheet: those that `cards check` reads, and those with another name for `name`."""
    usual = {id(table.grid): table for table in tables_of(sheets, layout.columns)}
    likely: dict[int, Table] = {}
    named: dict[int, Table] = {}
    for at, sheet in enumerate(sheets):
        table = usual.get(id(sheet))
        if table and _is_named([key_of(title[:80]) for title in table.header]):
            named[at] = table
        elif table := _likeliest(sheet, layout) or table:
            likely[at] = table
            meant = _meant(table.header, layout)
            if "name" in meant and len(meant) > 1 + bool(usual):
                named[at] = table
    if not named and not likely:
        raise PackError(NO_HEADER)
    return named or dict([max(likely.items(), key=lambda each: len(each[1].body))])


def _is_named(keys: Sequence[str]) -> bool:
    return all(closest(column, keys) for column in ("deck", "name"))


def _likeliest(sheet: Grid, layout: Layout) -> Table | None:
    """The row that is most like a header, or else the first that is as wide as most."""
    filled = [at for at, row in enumerate(sheet) if any(row)]
    if len(filled) < 2:
        return None
    at = max(filled, key=lambda at: len(_meant(sheet[at], layout)))
    if len(_meant(sheet[at], layout)) < 2:
        widths = {at: len([*filter(None, sheet[at])]) for at in filled[:HIGHEST_HEADER]}
        usual = sorted(widths.values())[len(widths) // 2]
        at = next(at for at, width in widths.items() if width >= usual)
    return Table(sheet, at, None)


def _meant(row: Sequence[str], layout: Layout) -> set[str]:
    keys = {key_of(title[:80]) for title in row}
    return {
        column
        for column in layout.columns
        if not keys.isdisjoint([column, *SYNONYMS.get(column, "").split()])
    }


def _take(
    sheet: Worksheet,
    table: Table,
    several: bool,
    layout: Layout,
    assigned: Mapping[str, str],
    intake: Intake,
) -> None:
    above = [row for row in sheet[: table.at] if any(row)]
    below = [row for _, row in table.body]
    titles = _titles(table.header, max(map(len, [table.header, *above, *below])))
    columns, guessed = _columns(titles, layout, assigned)
    sorted_up = _cards_above(above, below, columns, layout)
    body = sorted_up + below
    if len(intake.rows) + len(body) > MOST_ROWS:
        raise PackError(f"This sheet has more than the limit of {MOST_ROWS:,} rows.")
    if sorted_up:
        intake.remarks.append(
            f"Cards were above the header, as after sorting, and are taken in: {len(sorted_up)}."
        )
    taken = set(map(id, sorted_up))
    if left := [row for row in above if id(row) not in taken]:
        said = "; ".join(f'"{brief(" ".join(filter(None, row)))}"' for row in left[:5])
        intake.remarks.append(
            f"Rows above the header are left out: {said}{' ...' * (len(left) > 5)}"
        )

    keys: dict[int, str] = {}
    for place, title in enumerate(titles):
        sample = next((row[place] for row in body if place < len(row) and row[place]), "")
        keys[place] = columns.get(place) or _as_notes(title, keys)
        if not sample:
            continue
        known = title in assigned or NOTES.search(key_of(title))
        sure = place not in guessed if place in columns else bool(known)
        heading = Heading(title, columns.get(place, ""), (shown(sample) or sample)[:80], sure)
        intake.headings.setdefault(title, heading)
        if not sure:
            intake.remarks.append(_remark(heading, keys[place], place, table.header))
        elif assigned.get(title, "") not in (heading.column, "notes", ""):
            intake.remarks.append(
                f'Only one column can be {assigned[title]}, so "{title}" is notes.'
            )

    extra = {WORKSHEET: sheet.title} if several and sheet.title else {}
    if "deck" not in columns.values() and (deck := layout.deck_of(sheet.title)):
        extra["deck"] = deck
        intake.remarks.append(f'The worksheet "{brief(sheet.title)}" is taken as the {deck} deck.')
    for cells in body:
        row = _row({keys[place]: cell for place, cell in enumerate(cells)}, layout, intake.remarks)
        intake.rows.append(row | {key: cell for key, cell in extra.items() if key not in row})
    unplaced = [row for row in sheet if not any(row) or row is table.header]
    for aside in filter(None, (asides({"": cell}) for row in unplaced + left for cell in row)):
        intake.remarks.append(f'A comment or link that is on no card is left out: "{aside[:200]}"')


def _titles(header: Sequence[str], width: int) -> list[str]:
    """One for each column, and no two alike."""
    titles: list[str] = []
    for place in range(width):
        title = UNPRINTABLE.sub("", header[place])[:60] if place < len(header) else ""
        title = title or f"column {place + 1}"
        titles.append(f"{title} {place + 1}" if title in titles else title)
    return titles


def _columns(
    titles: Sequence[str], layout: Layout, assigned: Mapping[str, str]
) -> tuple[dict[int, str], set[int]]:
    """By place, the column of each title that is not notes, and which of those are guesses."""
    free = {place: key_of(title) for place, title in enumerate(titles) if title not in assigned}
    free = {place: key for place, key in free.items() if not NOTES.search(key)}

    def claims() -> Iterator[tuple[int, str | None, bool]]:
        yield from ((place, assigned.get(title), True) for place, title in enumerate(titles))
        yield from ((place, key, True) for place, key in free.items())
        for column, others in SYNONYMS.items():
            for other in others.split():
                yield from ((place, column, False) for place, key in free.items() if key == other)
        # A far-fetched guess, such as "art" for "Rarity", would only mislead.
        yield from (
            (place, closest(key, layout.columns, 0.7), False) for place, key in free.items()
        )

    columns: dict[int, str] = {}
    guessed = set()
    for place, column, sure in claims():
        if column in layout.columns and place not in columns and column not in columns.values():
            columns[place] = column
            if not sure:
                guessed.add(place)
    return columns, guessed


def _cards_above(above: Grid, below: Grid, columns: Mapping[int, str], layout: Layout) -> Grid:
    """Sorting a sheet moves its header down. If one row is plainly a card, all but titles are."""
    if not above:
        return []

    def named(row: list[str]) -> dict[str, str]:
        return {columns[place]: cell for place, cell in enumerate(row) if cell and place in columns}

    decks = {named(row).get("deck") for row in below}
    plainly = any(
        is_card(cells, decks)
        or ("name" in cells and layout.deck_of(cells.get("deck", "")))
        or ("name" in cells and cells.get("copies", cells.get("value", "")).isdecimal())
        for cells in map(named, above)
    )
    return [row for row in above if len({*filter(None, row)}) > 1] if plainly else []


def _as_notes(title: str, taken: Mapping[int, str]) -> str:
    title = title.lstrip(f"{draft.DOUBT} ")
    kept = title if NOTES.search(key_of(title)) else f"{title} notes".strip()
    return f"{kept} {len(taken) + 1}" if kept in taken.values() else kept


def _remark(heading: Heading, key: str, place: int, header: Sequence[str]) -> str:
    if heading.column:
        return f'The column "{heading.title}" was read as "{heading.column}".'
    titled = place < len(header) and header[place]
    which = f'The column "{heading.title}"' if titled else f"Column {place + 1}"
    return f'{which} is none of this game\'s, so it is kept as "{key}".'


def _row(cells: Mapping[str, str], layout: Layout, remarks: list[str]) -> dict[str, str]:
    row: dict[str, str] = {}
    for key, cell in cells.items():
        if key not in layout.columns:
            row[key] = shown(cell)
        elif doubt(cell):
            row |= {key: shown(cell) or str(cell), draft.DOUBT + key: doubted(key, cell)}
            remarks.append(f"{brief(cells.get('name') or 'A card')}, {key}: {doubted(key, cell)}")
        else:
            row[key] = str(cell)
    if aside := asides(cells):
        row[ASIDES] = f"{row.get(ASIDES, '')}\n{aside}".strip()
        remarks.append(f'Links and comments on cells are kept as the notes "{ASIDES}".')
    row = {key: cell for key, cell in row.items() if cell}
    return row | draft.choices(row, layout)
