"""`midway cards print`, `images` and `tabletop`: files for a printer or a virtual tabletop."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from midway.cli.common import Expansions, GameName, Options, PackFile, parse_options, printable
from midway.engine.events import plural
from midway.games import spec_of
from midway.support.errors import SetupError, extra

if TYPE_CHECKING:
    from midway.lab.printing.edition import Edition

OnlyAdded = Annotated[
    bool, typer.Option("--only-added", help="Only the cards that --add adds or changes.")
]
OneSet = Annotated[
    str | None,
    typer.Option("--set", metavar="NAME", help="Only the cards with this in the column `set`."),
]
Folder = Annotated[Path, typer.Option(metavar="FOLDER", help="The folder to write into.")]


def print_cards(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    pack: PackFile = None,
    add: Expansions = None,
    only_added: OnlyAdded = False,
    one_set: OneSet = None,
    option: Options = None,
) -> None:
    """Write a PDF of the cards and pieces, to print, cut out and play with."""
    with extra("lab"):
        from midway.lab.printing.document import write_pdf

    edition = _edition(game, pack, add, only_added, one_set)
    printed = write_pdf(out, edition, parse_options(option), paper.lower())
    _warn(printed.warnings)
    print(f"Wrote {plural(edition.count, 'card')} to {out}, on {plural(printed.sheets, 'sheet')}.")
    print("Print at 100%, on both sides, flipped on the long edge.")


def images(
    game: GameName,
    out: Folder,
    bleed: Annotated[
        bool, typer.Option("--bleed", help="Add the 1/8 inch that a print shop trims off.")
    ] = False,
    pack: PackFile = None,
    add: Expansions = None,
    only_added: OnlyAdded = False,
    one_set: OneSet = None,
) -> None:
    """Write a PNG of each card and each back, at 300 dpi, for a print shop."""
    with extra("lab"):
        from midway.lab.printing.folder import write_folder
        from midway.lab.printing.images import card_images

    edition = _edition(game, pack, add, only_added, one_set)
    made = card_images(edition, bleed)
    written = write_folder(out, made.files)
    _warn([*made.warnings, *written.warnings])
    backs = plural(len(written.names) - len(edition.cards), "back")
    print(f"Wrote {plural(len(edition.cards), 'front')} and {backs} to {out}.")


def tabletop(
    game: GameName,
    out: Folder,
    url: Annotated[
        str | None,
        typer.Option(
            metavar="PREFIX", help="Where you will put the pictures online, for other players."
        ),
    ] = None,
    pack: PackFile = None,
    add: Expansions = None,
    only_added: OnlyAdded = False,
    one_set: OneSet = None,
) -> None:
    """Write the cards as sheets and a saved object for Tabletop Simulator."""
    with extra("lab"):
        from midway.lab.printing.folder import write_folder
        from midway.lab.printing.tabletop import local_prefix, tabletop_files

    edition = _edition(game, pack, add, only_added, one_set)
    made = tabletop_files(edition, local_prefix(out) if url is None else url)
    written = write_folder(out, made.files)
    _warn(made.warnings)
    print(f"Wrote {plural(edition.count, 'card')} to {out}.")
    print(f"Copy {written.names[-1]} into Tabletop Simulator's folder Saves/Saved Objects.")
    if url is None:
        print("Other players see the pictures only once they are online: see --url.")


def _edition(
    game: str, whole: Path | None, add: list[Path] | None, only_added: bool, one_set: str | None
) -> Edition:
    from midway.cards.packs.gallery import gallery_of
    from midway.lab.printing.edition import edition_of

    if only_added and not add:
        raise SetupError("--only-added needs an expansion. Name its sheet with --add FILE.")
    spec = spec_of(game)
    pack = spec.pack(whole, add)
    sheets = [sheet for sheet in (whole, *(add or ())) if sheet and sheet.is_file()]
    names = pack.added if only_added else None
    return edition_of(spec, pack, names, one_set, gallery_of(sheets, spec.layout))


def _warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        print(f"Warning: {printable(warning)}", file=sys.stderr)
