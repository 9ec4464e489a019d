"""The `midway` command. Each command imports what is heavy only when it runs."""

import io
import sys
from typing import Annotated

import typer

from midway.cli import arena, balance, cards, play, replay, serve, simulate, train, tune
from midway.engine.state import COMPILED
from midway.support.errors import MidwayError

app = typer.Typer(
    help="Danger Park, Parkscape and Danger Noodle: play them, simulate them, change their cards.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(balance.balance)
app.command()(tune.tune)
app.command()(arena.arena)
app.command()(train.train)
app.add_typer(cards.app, name="cards")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"midway {version('midway')} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit


@app.callback()
def _common(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a card's name may not fit the terminal
    try:
        app(prog_name="midway")
    except MidwayError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
