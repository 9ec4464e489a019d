"""`midway train`: teach `master` a pack by self-play."""

import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from midway.cli.common import (
    Expansions,
    GameName,
    Options,
    PackFile,
    parse_options,
    printable,
    progress,
)
from midway.cli.running import ClusterAddress, Workers, check_out, finish, runner_for
from midway.games import spec_of
from midway.support.errors import SetupError, extra

REPORTS = 10  # lines of progress in a run


def train(
    game: GameName,
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="The weights. If it is there, training goes on from it."),
    ],
    minutes: Annotated[float, typer.Option(help="How long to train for, in all.")] = 10,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Start from nothing, not from master's own weights.")
    ] = False,
    seed: Annotated[int | None, typer.Option(min=0, help="Of the games that it plays.")] = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    pack: PackFile = None,
    add: Expansions = None,
    option: Options = None,
) -> None:
    """Teach master a pack or house rules by self-play. Then seat it as master=FILE."""
    with extra("lab"):
        from midway.lab.training.course import Course

    if not 0 < minutes <= 100_000:
        raise SetupError(f"--minutes is a number above 0, up to 100,000, not {minutes:g}.")
    check_out(out)
    spec, seed = spec_of(game), secrets.randbits(48) if seed is None else seed
    course = Course(spec, spec.pack(pack, add), parse_options(option), out, seed, afresh)
    training, seconds, name = course.training, 60 * minutes, printable(str(out))
    if training.seconds >= seconds:
        print(f"{name} has had {training.seconds / 60:.2g} minutes. For more, raise --minutes.")
        return
    if training.games:
        print(f"Resuming {name} after {training.games:,} games.", file=sys.stderr)
    shown = 0

    def report(loss: float) -> None:
        nonlocal shown
        reached = min(100, int(100 * training.seconds / seconds))
        advance(reached - shown)
        if reached // REPORTS > shown // REPORTS:
            print(f"{reached:3}%  {training.games:>9,} games  loss {loss:.3f}", file=sys.stderr)
        shown = reached

    with runner_for(workers, cluster) as runner, progress("Training", 100) as advance:
        course.run(seconds, runner, report)
    if not training.games:
        raise KeyboardInterrupt  # stopped with nothing to keep
    print(f"Wrote {name} after {training.games:,} games. Seat it as master={name}.")
    finish(runner, "Run the same command to go on.")
