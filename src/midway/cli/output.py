"""`midway cards print`, `images` and `tabletop`: files for a printer or a virtual tabletop."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from midway.cards.packs.pack import Pack
from midway.cli.common import Expansions, GameName, Options, PackFile, parse_options, printable
from midway.engine.events import plural
from midway.games import spec_of
from midway.games.common.spec import GameSpec
from midway.lab.printing.choice import Choice
from midway.lab.printing.files import Files
from midway.support.errors import SetupError, extra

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
        from midway.lab.printing.document import print_pack

    spec = spec_of(game)
    cards, choice = _chosen(spec, pack, add, only_added, one_set)
    printed = print_pack(out, spec, cards, parse_options(option), paper.lower(), choice)
    _warn(printed.warnings)
    print(f"Wrote {plural(printed.cards, 'card')} to {out}, on {plural(printed.sheets, 'sheet')}.")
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
        from midway.lab.printing.images import card_images

    spec = spec_of(game)
    _write(card_images(spec, *_chosen(spec, pack, add, only_added, one_set), bleed), out)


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
        from midway.lab.printing.tabletop import tabletop_files

    if url is not None and not re.fullmatch(r"(?i)(https?|file)://.+", url):
        raise SetupError(
            f"--url is a folder's address, such as https://example.com/cards, not {url!r}."
        )
    spec = spec_of(game)
    place = url or out.resolve().as_uri()
    files = tabletop_files(spec, *_chosen(spec, pack, add, only_added, one_set), place)
    saved = _write(files, out)[-1]
    print(f"Copy {saved} into Tabletop Simulator's folder Saves/Saved Objects.")
    if url is None:
        print("Other players see the pictures only once they are online: see --url.")


def _chosen(
    spec: GameSpec, whole: Path | None, add: list[Path] | None, only_added: bool, of_set: str | None
) -> tuple[Pack, Choice]:
    from midway.cards.packs.gallery import gallery_of

    if only_added and not add:
        raise SetupError("--only-added needs an expansion. Name its sheet with --add FILE.")
    pack, sheets = spec.pack(whole, add), spec.sheets(whole, add)
    title = sheets[-1].stem if sheets else ""
    pictures = gallery_of(sheets, spec.layout)
    return pack, Choice(pack.added if only_added else None, of_set, title, pictures)


def _write(files: Files, folder: Path) -> list[str]:
    names = files.write(folder)
    _warn(files.warnings)
    if others := sorted({file.name for file in folder.glob("*.png")} - {*names}):
        _warn([f"{folder} also holds {plural(len(others), 'other PNG')}, such as {others[0]}."])
    print(f"Wrote {files.summary} to {folder}.")
    return names


def _warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        print(f"Warning: {printable(warning)}", file=sys.stderr)
