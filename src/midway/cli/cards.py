"""`midway cards`: the sheets that cards are written in."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from midway.cli import output
from midway.cli.common import (
    ONE_PACK,
    AsJson,
    Expansions,
    GameName,
    Options,
    PackFile,
    back_up,
    parse_options,
    printable,
)
from midway.games import spec_of
from midway.support.errors import SetupError

app = typer.Typer(
    help="Export, check and print cards.", no_args_is_help=True, rich_markup_mode=None
)

Sheet = Annotated[
    Path, typer.Argument(metavar="FILE", help="A .csv or .xlsx file, or a .zip with the pictures.")
]


@app.command()
def export(
    game: GameName,
    file: Sheet,
    pack: PackFile = None,
    add: Expansions = None,
    option: Options = None,
) -> None:
    """Write the game's cards to a sheet that you can edit."""
    from midway.cards.packs.rewrite import write_changed

    spec = spec_of(game)
    cards = spec.pack(pack, add)
    spec.settle_options(spec.players[-1], parse_options(option), spec.rules)
    back_up(file)
    for warning in write_changed(file, spec.layout, cards, spec.sheets(pack, add)):
        print(f"Warning: {printable(warning)}", file=sys.stderr)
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

    if file and pack:
        raise SetupError(ONE_PACK)
    sheet = file or pack
    if sheet is None and not add:
        raise typer.BadParameter("name the sheet to check.", param_hint="FILE")
    check_sheets(spec_of(game), sheet, add, parse_options(option), as_json, read_back)


app.command("print")(output.print_cards)
app.command()(output.images)
app.command()(output.tabletop)
