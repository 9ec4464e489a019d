"""What `midway cards check` reports."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from midway.cards.packs.entry import Entry
from midway.cards.packs.gallery import File, Gallery, gallery_of
from midway.cards.packs.pack import Pack
from midway.cards.packs.warnings import Sizes, standing
from midway.cards.problems import Fault, PackError, Problem
from midway.cards.sheets.sheet import read_sheet
from midway.cli.common import perhaps_an_expansion
from midway.engine.events import plural
from midway.games.common.review import concerns
from midway.games.common.spec import GameSpec


def check_sheets(
    spec: GameSpec,
    sheet: Path | None,
    add: Sequence[Path] | None,
    options: Mapping[str, object],
    as_json: bool,
    read_back: bool,
) -> None:
    """Raises PackError for any problems, once all else has been printed."""
    seen: list[Entry] = []
    summary: dict[str, Any] = {}
    refusal = None
    sheets = spec.sheets(sheet, add)
    try:
        pack = spec.pack(sheet or spec.sheet, add, seen)
        with perhaps_an_expansion(sheet):
            summary, remarks = _summary(spec, pack, options), [*pack.remarks]
    except PackError as error:
        refusal, remarks = error, _on_reading(sheets)
    warnings = [Problem(Fault(remark)) for remark in remarks]
    warnings += [each.as_problem() for each in concerns(spec, seen, options, _sizes(spec, sheets))]
    read_backs = _read_back(seen, bool(sheet)) if as_json or read_back else []
    if as_json:
        problems = [each.as_json() for each in refusal.problems] if refusal else []
        found = {"problems": problems, "warnings": [each.as_json() for each in warnings]}
        print(json.dumps({**summary, **found, "read_back": read_backs}))
    else:
        for each in read_backs:
            print(f"row {each['row']}, {each['name']}: {each['text']}")
        for warning in warnings:
            print(f"Warning: {warning}")
        if summary:
            _print_summary(summary, len(warnings))
    if refusal:
        sys.stdout.flush()  # so that the problems come last
        raise refusal


def _on_reading(sheets: Sequence[Path]) -> list[str]:
    """The remarks on files that made no pack, which may explain their problems."""
    remarks = []
    for path in sheets:
        with suppress(PackError):
            remarks += [remark for worksheet in read_sheet(path) for remark in worksheet.remarks]
    return remarks


def _sizes(spec: GameSpec, sheets: Sequence[Path]) -> Sizes:
    files: dict[str, File] = {}
    for path in sheets:
        with suppress(PackError):  # which is among the problems
            files |= gallery_of([path], spec.layout).files
    return {
        name: picture if isinstance(picture, str) else (picture.width, picture.height)
        for name, picture in Gallery(files).prepared().items()
    }


def _summary(spec: GameSpec, pack: Pack, options: Mapping[str, object]) -> dict[str, Any]:
    return {
        "cards": pack.count(),
        "manual": sum(card.copies for card in pack.manual),
        "decks": {deck: pack.count(deck) for deck in spec.layout.decks},
        "players": spec.player_counts(pack, options),
        "digest": pack.digest,
    }


def _print_summary(summary: Mapping[str, Any], warnings: int) -> None:
    listed = ", ".join(f"{deck} {count}" for deck, count in summary["decks"].items())
    warned = f" {plural(warnings, 'warning')}." if warnings else ""
    print(f"No problems.{warned} {summary['cards']} cards ({listed}).")
    if summary["manual"]:
        print(f"{plural(summary['manual'], 'manual card')} will be printed, and left out of play.")
    print(f"Player counts: {', '.join(map(str, summary['players']))}.")


def _read_back(seen: Sequence[Entry], own_pack: bool) -> list[dict[str, Any]]:
    """Of the designer's own cards."""
    return [
        {"row": entry.row, "name": entry.card.name, "text": text}
        for entry in standing(seen)
        if (own_pack or entry.expansion) and entry.text and (text := entry.text.read_back)
    ]
