"""From a pack to a PDF file, with what its designer should know about the result."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from midway.cards.packs.pack import Pack
from midway.cards.runtime.phrase import Card
from midway.games.common.spec import GameSpec
from midway.lab.printing.cards import Front
from midway.lab.printing.fonts import missing
from midway.lab.printing.sheets import PAPERS, Sheets
from midway.support.errors import SetupError
from midway.support.files import write_atomically

MOST_LISTED = 5


@dataclass(frozen=True)
class Printed:
    sheets: int
    warnings: list[str]


def print_pack(
    path: Path, spec: GameSpec, pack: Pack, options: Mapping[str, object], paper: str = "a4"
) -> Printed:
    if path.suffix.lower() != ".pdf":
        raise SetupError(f"The file's name must end in .pdf, and {path.name!r} does not.")
    if paper not in PAPERS:
        raise SetupError(f"The paper is {' or '.join(PAPERS)}, not {paper!r}.")
    pack = pack.printed
    counts = spec.player_counts(pack, options)
    settings = {players: spec.settle_options(players, options, spec.rules) for players in counts}
    printing = spec.printing
    sheets = Sheets(spec.web, spec.title, paper)
    fronts = {
        card: Front(sheets.art, card, printing.face(card), printing.icons) for card in pack.cards
    }
    sheets.add_cards([front for card, front in fronts.items() for _ in range(card.copies)])
    sheets.add_pieces(printing.mats(settings), printing.tokens(settings))
    try:
        write_atomically(path, sheets.finish())
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from None
    return Printed(sheets.count, _warnings(fronts))


def _warnings(fronts: Mapping[Card, Front]) -> list[str]:
    warnings = []
    for card, front in fronts.items():
        if absent := [f"{char} (U+{ord(char):04X})" for char in missing(front.wording)]:
            warnings.append(f'"{card.name}": the font has no {_some(absent)}, so "?" is printed.')
    if cramped := [f'"{card.name}"' for card, front in fronts.items() if front.lost_flavor]:
        warnings.append(f"There was no room for the flavor of {_some(cramped)}.")
    return warnings


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return ", ".join(names[:MOST_LISTED]) + more
