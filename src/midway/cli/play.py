"""`midway play`: a game in the terminal."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from midway.bots import HUMAN, check_seats
from midway.bots.guest import TIME_LIMIT, Seating, is_guest
from midway.cli.common import (
    GAMES,
    Expansions,
    Options,
    PackFile,
    Seed,
    TimeLimit,
    load_game,
    parse_options,
    printable,
    split,
)
from midway.games import spec_of
from midway.match.match import Match, resume
from midway.match.record import read_record
from midway.match.trial import card_to_try
from midway.support.errors import SetupError


def play(
    game: Annotated[str | None, typer.Argument(help=GAMES)] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="For each seat: human, random, easy, normal, expert or module:Class.",
        ),
    ] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this file as you play.")
    ] = None,
    saved: Annotated[
        Path | None, typer.Option("--resume", metavar="FILE", help="Go on with a saved game.")
    ] = None,
    card: Annotated[
        str | None,
        typer.Option(
            "--try",
            metavar="CARD",
            help="Start with this card about to be played, pick the draws and dice, and step back.",
        ),
    ] = None,
    time_limit: TimeLimit = TIME_LIMIT,
    pack: PackFile = None,
    add: Expansions = None,
    option: Options = None,
) -> None:
    """Play in the terminal, against bots or passing the keyboard round."""
    from midway.cli.terminal import Terminal

    if saved is not None:
        if card is not None:
            raise SetupError("--try starts a new game, so it cannot go with --resume.")
        if game or pack or add or option or seed is not None:
            raise SetupError(
                "A resumed game keeps its own GAME, --pack, --add, --option and --seed."
            )
        record = read_record(saved)
        state = resume(record)
        usual = record.seats or [HUMAN, *["normal"] * (record.players - 1)]
        players = usual if seats is None else split(seats)
        if seats is None and any(map(is_guest, players)):
            # A file from someone else must not be able to choose code to run.
            wanted = printable(shlex.quote(",".join(players)))
            raise SetupError(f"A bot in this game is a program. To run it, add --seats {wanted}")
        if len(players) != record.players:
            raise SetupError(f"This game has {record.players} seats, not {len(players)}.")
    elif game is None:
        raise SetupError(f"Name a game, or give --resume FILE. {GAMES}")
    elif card is not None:
        from midway.cli.sandbox import Sandbox

        spec, options = spec_of(game), parse_options(option)
        cards = spec.pack(pack, add)
        card = card_to_try(cards, card)
        bots = ["normal"] * (spec.player_counts(cards, options)[0] - 1)
        players = [HUMAN, *bots] if seats is None else split(seats)
        seating = _seating(players, time_limit)
        Sandbox(spec.load(len(players), cards, options), card, seed, players, save, seating).play()
        return
    else:
        players = [HUMAN, "normal"] if seats is None else split(seats)
        state = Match(load_game(game, len(players), pack, add, option), seed).state
    Terminal(state, players, save or saved, _seating(players, time_limit)).play()


def _seating(players: list[str], time_limit: float) -> Seating:
    check_seats([name for name in players if not is_guest(name)], budgets=True)
    seating = Seating(time_limit)
    for name in filter(is_guest, dict.fromkeys(players)):
        seating.check(name)
    return seating
