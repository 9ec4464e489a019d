"""`midway simulate`: many games between bots."""

import json
import os
import secrets
from typing import Annotated, Any

import typer

from midway.cli.common import AsJson, GameName, Options, PackFile, Seed, load_game, progress, split


def simulate(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="A bot for each seat. They rotate through the seats.")
    ] = "normal,normal",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Seed = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes to use. One a core by default.")
    ] = None,
    pack: PackFile = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and report who wins."""
    from midway.lab.simulate import Series, simulate

    names = split(bots)
    loaded = load_game(game, len(names), pack, option)
    series = Series(loaded, names, secrets.randbits(48) if seed is None else seed)
    with progress("Playing", games) as advance:
        report = simulate(series, games, min(workers or os.cpu_count() or 1, games), advance)
    print(json.dumps(report) if as_json else _table(report))


def _table(report: dict[str, Any]) -> str:
    rows = [(bot["name"], bot) for bot in report["bots"]]
    rows += [(f"seat {seat}", rate) for seat, rate in enumerate(report["seats"])]
    width = max(10, *(len(name) + 1 for name, _ in rows))
    return "\n".join(
        [
            f"{report['games']:,} games of {report['game']}, seed {report['seed']}, "
            f"{report['decisions_per_game']:.0f} decisions a game",
            f"{'':{width}}{'wins':>7}   95% interval",
            *(
                f"{name:{width}}{rate['win_rate']:7.1%}   "
                f"{rate['interval'][0]:.1%} to {rate['interval'][1]:.1%}"
                for name, rate in rows
            ),
            f"digest {report['digest']}",
        ]
    )
