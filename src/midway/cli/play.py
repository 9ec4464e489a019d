"""`midway play`: a game in the terminal."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from midway.bots import HUMAN, check_seats, kind_of
from midway.bots.coach import rivals_of
from midway.bots.guest import TIME_LIMIT, Seating, is_guest
from midway.cli.common import (
    GAMES,
    Expansions,
    Options,
    PackFile,
    Seed,
    TimeLimit,
    back_up,
    load_game,
    parse_options,
    printable,
    split,
)
from midway.engine.generator import seeded
from midway.engine.state import Game
from midway.games import spec_of
from midway.match.match import Match, resume
from midway.match.record import Record, read_record
from midway.match.trial import card_to_try
from midway.support.errors import SetupError


def play(
    game: Annotated[str | None, typer.Argument(help=GAMES)] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="For each seat: human, random, easy, normal, expert, master or module:Class.",
        ),
    ] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this file as you play.")
    ] = None,
    saved: Annotated[
        Path | None, typer.Option("--resume", metavar="FILE", help="Go on with a saved game.")
    ] = None,
    back_to: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="MOVE", help="With --resume, play on against bots from before that move."
        ),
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

    if back_to is not None and saved is None:
        raise SetupError("--back-to needs the game, as --resume FILE.")
    if save is not None and (saved is None or save.resolve() != saved.resolve()):
        back_up(save)
    if saved is not None:
        if card is not None:
            raise SetupError("--try starts a new game, so it cannot go with --resume.")
        if game or pack or add or option or seed is not None:
            raise SetupError(
                "A resumed game keeps its own GAME, --pack, --add, --option and --seed."
            )
        record = read_record(saved)
        if back_to is not None:
            if save is not None and save.resolve() == saved.resolve():
                raise SetupError("That would write over the game. Give --save another file.")
            record, saved = _gone_back(record, back_to), None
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
        tried = spec.load(len(players), cards, options)
        Sandbox(tried, card, seed, players, save, _seating(players, time_limit, tried)).play()
        return
    else:
        players = [HUMAN, "normal"] if seats is None else split(seats)
        state = Match(load_game(game, len(players), pack, add, option), seed).state
    Terminal(state, players, save or saved, _seating(players, time_limit, state.game)).play()


def _seating(players: list[str], time_limit: float, game: Game[Any]) -> Seating:
    check_seats([kind_of(name) for name in players if not is_guest(name)])
    seating = Seating(time_limit)
    for name in dict.fromkeys(players):
        if name != HUMAN:
            seating.check(name, game)
    return seating


def _gone_back(record: Record, move: int) -> Record:
    """To just before that move, with new luck, and with only its player still a person."""
    earlier = replace(record, moves=record.moves[: move - 1], generator=seeded(None).dump())
    seat = earlier.replay().asked
    if move > len(record.moves) or seat < 0:
        raise SetupError(f"Move {move} of this game is no player's decision. A review names some.")
    return replace(earlier, seats=rivals_of(seat, record.seats, record.players))
