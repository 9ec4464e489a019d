"""`midway cards`: the sheets that cards are written in."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from midway.cli.common import AsJson, Expansions, GameName, Options, PackFile, parse_options
from midway.engine.events import plural
from midway.games import spec_of
from midway.support.errors import extra

app = typer.Typer(
    help="Export, check and print cards.", no_args_is_help=True, rich_markup_mode=None
)

Sheet = Annotated[Path, typer.Argument(metavar="FILE", help="A .csv or .xlsx file.")]


@app.command()
def export(
    game: GameName,
    file: Sheet,
    pack: PackFile = None,
    add: Expansions = None,
    option: Options = None,
) -> None:
    """Write the game's cards to a sheet that you can edit."""
    from midway.cards.packs.pack import write_pack

    spec = spec_of(game)
    cards = spec.pack(pack, add)
    spec.settle_options(spec.players[-1], parse_options(option), spec.rules)
    write_pack(file, cards, spec.layout)
    print(f"Wrote {cards.printed.count()} cards to {file}.")


@app.command()
def check(
    game: GameName,
    file: Annotated[Path | None, typer.Argument(help="The sheet to check.")] = None,
    pack: PackFile = None,
    add: Expansions = None,
    option: Options = None,
    as_json: AsJson = False,
    read_back: Annotated[
        bool, typer.Option("--read-back", help="Say what Midway will do for each card's text.")
    ] = False,
) -> None:
    """List every problem in a sheet, and warn of cards that are probably not as they were meant."""
    from midway.cli.checking import check_sheets

    sheet = file or pack
    if sheet is None and not add:
        raise typer.BadParameter("name the sheet to check.", param_hint="FILE")
    check_sheets(spec_of(game), sheet, add, parse_options(option), as_json, read_back)


@app.command("print")
def print_cards(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    pack: PackFile = None,
    add: Expansions = None,
    option: Options = None,
) -> None:
    """Write a PDF of the cards and pieces, to print, cut out and play with."""
    with extra("lab"):
        from midway.lab.printing.document import print_pack

    spec = spec_of(game)
    cards = spec.pack(pack, add)
    printed = print_pack(out, spec, cards, parse_options(option), paper.lower())
    for warning in printed.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(f"Wrote {cards.printed.count()} cards to {out}, on {plural(printed.sheets, 'sheet')}.")
    print("Print at 100%, on both sides, flipped on the long edge.")
