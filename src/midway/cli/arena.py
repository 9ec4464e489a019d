"""`midway arena`: a round robin between bots, with ratings."""

import json
from typing import Annotated, Any

import typer

from midway.bots.guest import TIME_LIMIT
from midway.cli.common import (
    AsJson,
    Expansions,
    GameName,
    Options,
    PackFile,
    Seed,
    TimeLimit,
    columns,
)
from midway.cli.running import (
    ClusterAddress,
    SaveFolder,
    Workers,
    finish,
    forfeit_lines,
    running,
    saving,
    series_of,
)
from midway.support.errors import extra


def arena(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="A,B,C", help="Built-in bots, or your own as module:Class.")
    ] = "normal,easy,random",
    games: Annotated[int, typer.Option(min=1, help="Games for each set of opponents.")] = 100,
    players: Annotated[int, typer.Option(help="Seats at each table.")] = 2,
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
    """Have every bot play every other, and rate them."""
    with extra("research"):
        from midway.lab.arena import Arena, hold

    series = series_of(game, bots, seed, pack, add, option, time_limit, players)
    series, keep = saving(series, save)
    tables = Arena.of(series)
    with running(workers, cluster, games * len(tables.tables)) as runner:
        report = hold(tables, games, runner, keep)
    print(json.dumps(report) if as_json else _text(report))
    finish(runner)


def _text(report: dict[str, Any]) -> str:
    def rate(of: dict[str, Any]) -> str:
        return "{:.1%} ({:.1%} to {:.1%})".format(of["win_rate"], *of["interval"])

    standings = [
        [
            bot["name"],
            "{:.1f} ({:.1f} to {:.1f})".format(bot["rating"], *bot["rating_interval"]),
            rate(bot),
        ]
        for bot in report["bots"]
        if bot["games"]
    ]
    pairings = [[*pair["bots"], rate(pair), f"{pair['games']:,}"] for pair in report["pairings"]]
    lines = [
        f"{report['games']:,} games of {report['game']}, seed {report['seed']}, with 95% intervals",
        "",
        *columns([["bot", "rating", "wins"], *standings]),
        "",
        *columns([["bot", "against", "finishes ahead in", "games"], *pairings]),
        "",
        *forfeit_lines(report),
        f"digest {report['digest']}",
    ]
    return "\n".join(lines)
