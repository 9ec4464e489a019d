"""`midway play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from midway.bots import HUMAN, check_seats
from midway.cli.common import GAMES, Options, PackFile, Seed, load_game, split
from midway.engine.errors import SetupError
from midway.match.match import Match, resume
from midway.match.record import read_record


def play(
    game: Annotated[str | None, typer.Argument(help=GAMES)] = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="human, random, easy, normal or expert for each seat."),
    ] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this file as you play.")
    ] = None,
    saved: Annotated[
        Path | None, typer.Option("--resume", metavar="FILE", help="Go on with a saved game.")
    ] = None,
    pack: PackFile = None,
    option: Options = None,
) -> None:
    """Play in the terminal, against bots or passing the keyboard round."""
    from midway.cli.terminal import Terminal

    if saved is not None:
        if game or pack or option or seed is not None:
            raise SetupError("A resumed game keeps its own GAME, --pack, --option and --seed.")
        record = read_record(saved)
        state = resume(record)
        usual = record.seats or [HUMAN, *["normal"] * (record.players - 1)]
        players = usual if seats is None else split(seats)
        if len(players) != record.players:
            raise SetupError(f"This game has {record.players} seats, not {len(players)}.")
    elif game is None:
        raise SetupError(f"Name a game, or give --resume FILE. {GAMES}")
    else:
        players = [HUMAN, "normal"] if seats is None else split(seats)
        state = Match(load_game(game, len(players), pack, option), seed).state
    check_seats(players, budgets=True)
    Terminal(state, players, save or saved).play()
