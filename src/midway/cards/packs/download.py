"""A draft as a file: a sheet, or a zip of one with its pictures."""

from __future__ import annotations

import io
import posixpath
import re
from collections.abc import Mapping, Sequence

from midway.cards.packs.draft import DOUBT, Cells, header_of
from midway.cards.packs.gallery import is_beside, plain_name
from midway.cards.packs.pack import UNPRINTABLE, Layout
from midway.cards.packs.pictures import back_of, is_file_name
from midway.cards.sheets.bundle import bundle_bytes
from midway.cards.sheets.failures import failed_formula, is_error
from midway.cards.sheets.grid import MOST_WORKSHEETS, Worksheet, clean, typed
from midway.cards.sheets.header import WORKSHEET
from midway.cards.sheets.sheet import sheet_bytes, workbook_bytes

HIDDEN = re.compile(r"(^|/)(\.|~\$|__MACOSX)")


def draft_bytes(
    rows: Sequence[Cells], layout: Layout, suffix: str, pictures: Mapping[str, bytes] = {}
) -> bytes:
    """`pictures` are WebP, by an `art` cell or by `back_of` a deck."""
    if suffix == ".zip":
        return _zipped(rows, layout, pictures)
    if suffix == ".xlsx":
        return workbook_bytes(_worksheets(rows, layout))
    return sheet_bytes(_worksheet(rows, layout), suffix)


def _worksheets(rows: Sequence[Cells], layout: Layout) -> list[Worksheet]:
    """A card that came from none goes with the others of its deck."""
    homes = {row.get("deck"): title for row in rows if (title := clean(row.get(WORKSHEET)))}
    parts: dict[str, list[Cells]] = {}
    for row in rows:
        title = clean(row.get(WORKSHEET)) or homes.get(row.get("deck"), "cards")
        parts.setdefault(title, []).append({k: cell for k, cell in row.items() if k != WORKSHEET})
    if not 1 < len(parts) <= MOST_WORKSHEETS:  # a lone title would not come back from a worksheet
        return [_worksheet(rows, layout)]
    return [_worksheet(part, layout, title) for title, part in parts.items()]


def _worksheet(rows: Sequence[Cells], layout: Layout, title: str = "cards") -> Worksheet:
    header = header_of(rows, layout)
    ours = set(layout.columns)
    body = ([_cell(row, key, key in ours) for key in header] for row in rows)
    return Worksheet([[_printable(clean(key)) for key in header], *body], title, 0)


def _cell(row: Cells, key: str, ours: bool) -> str:
    if not ours:
        return typed("\n".join(map(_printable, row.get(key, "").splitlines())))
    cell = _printable(clean(row.get(key)))
    return failed_formula(cell) if DOUBT + key in row and is_error(cell) else cell


def _printable(line: str) -> str:
    """A spreadsheet cannot hold control characters, so each shows as a replacement character."""
    return UNPRINTABLE.sub("\ufffd", line.replace("\t", " "))


def _zipped(rows: Sequence[Cells], layout: Layout, pictures: Mapping[str, bytes]) -> bytes:
    backs = [back for back in map(back_of, layout.decks) if back in pictures]
    files = {f"{back}.webp": pictures[back] for back in backs}
    renamed: dict[str, str] = {}
    for art in dict.fromkeys(clean(row.get("art")) for row in rows):
        if art in pictures and is_file_name(art):
            name = plain_name(art)
            if not is_beside(art) or HIDDEN.search(name) or name in files:
                leaf = re.sub(r"[^\w.-]", "-", posixpath.basename(name))
                name = renamed[art] = f"{len(files) + 1}-{leaf[-150:]}"
            files[name] = _encoded(pictures[art], name.rpartition(".")[2].lower())
    rows = [
        {**row, "art": renamed[art]} if (art := clean(row.get("art"))) in renamed else row
        for row in rows
    ]
    return bundle_bytes({"cards.xlsx": draft_bytes(rows, layout, ".xlsx")} | files)


def _encoded(webp: bytes, ending: str) -> bytes:
    from PIL import Image

    if ending == "webp":
        return webp
    out = io.BytesIO()
    with Image.open(io.BytesIO(webp), formats=["WEBP"]) as image:
        if ending in ("png", "gif"):
            image.save(out, ending, compress_level=3)
        else:  # a JPEG has nothing transparent
            paper = Image.new("RGBA", image.size, "white")
            paper.alpha_composite(image.convert("RGBA"))
            paper.convert("RGB").save(out, "JPEG", quality=92)
    return out.getvalue()
