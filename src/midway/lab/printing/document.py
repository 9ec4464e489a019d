"""From a pack to a PDF, to print at home and cut out."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from midway.cards.packs.pack import Pack
from midway.games.common.spec import GameSpec
from midway.lab.printing.choice import EVERYTHING, Choice
from midway.lab.printing.edition import Edition
from midway.lab.printing.sheets import PAPERS, Sheets
from midway.support.errors import SetupError
from midway.support.files import write_atomically


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    cards: int
    sheets: int
    warnings: list[str]


def document(
    spec: GameSpec, pack: Pack, options: Mapping[str, object], paper: str, choice: Choice
) -> Printed:
    """Only the whole pack comes with its game's pieces."""
    if paper not in PAPERS:
        raise SetupError(f"The paper is {' or '.join(PAPERS)}, not {paper!r}.")
    counts = spec.player_counts(pack.printed, options) if choice.whole else spec.players[-1:]
    settings = {players: spec.settle_options(players, options, spec.rules) for players in counts}
    edition = Edition(spec, pack, choice)
    sheets = Sheets(edition.art, spec.title, paper)
    sheets.add_cards([front for front in edition.fronts for _ in range(front.card.copies)])
    if choice.whole:
        sheets.add_pieces(spec.printing.mats(settings), spec.printing.tokens(settings))
    return Printed(edition.finish(), edition.count, sheets.count, edition.warnings())


def print_pack(
    path: Path,
    spec: GameSpec,
    pack: Pack,
    options: Mapping[str, object],
    paper: str = "a4",
    choice: Choice = EVERYTHING,
) -> Printed:
    if path.suffix.lower() != ".pdf":
        raise SetupError(f"The file's name must end in .pdf, and {path.name!r} does not.")
    printed = document(spec, pack, options, paper, choice)
    try:
        write_atomically(path, printed.pdf)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from None
    return printed
