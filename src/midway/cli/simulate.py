"""`midway simulate`: many games between bots."""

import json
from typing import Annotated, Any

import typer

from midway.bots.guest import TIME_LIMIT
from midway.cli.common import AsJson, Expansions, GameName, Options, PackFile, Seed, TimeLimit
from midway.cli.running import (
    BOTS,
    Bots,
    ClusterAddress,
    SaveFolder,
    Workers,
    finish,
    forfeit_lines,
    running,
    saving,
    series_of,
)


def simulate(
    game: GameName,
    bots: Bots = BOTS,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    time_limit: TimeLimit = TIME_LIMIT,
    seed: Seed = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    pack: PackFile = None,
    add: Expansions = None,
    option: Options = None,
    save: SaveFolder = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and report who wins."""
    from midway.lab.simulate import simulate

    series, keep = saving(series_of(game, bots, seed, pack, add, option, time_limit), save)
    with running(workers, cluster, games) as runner:
        report = simulate(series, games, runner, keep)
    print(json.dumps(report) if as_json else _table(report))
    finish(runner)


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
            *forfeit_lines(report),
            f"digest {report['digest']}",
        ]
    )
