"""`midway balance`: which cards are broken, and how sure that is."""

import json
from pathlib import Path
from typing import Annotated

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
    load_game,
)
from midway.cli.running import (
    BOTS,
    Bots,
    CardNames,
    ClusterAddress,
    OnlyAdded,
    Workers,
    check_out,
    finish,
    focus_of,
    running,
    series_of,
    usual_games,
)
from midway.games import spec_of
from midway.support.errors import SetupError, extra
from midway.support.files import write_atomically


def balance(
    game: GameName,
    bots: Bots = BOTS,
    games: Annotated[
        int | None, typer.Option(min=2, help="How many games. A minute's worth by default.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write the full report there.")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="PACK", help="A sheet to compare with, on the same seeds."),
    ] = None,
    time_limit: TimeLimit = TIME_LIMIT,
    seed: Seed = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    pack: PackFile = None,
    add: Expansions = None,
    only_added: OnlyAdded = False,
    card: CardNames = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Measure how a pack plays, and what each card does to the chance of winning."""
    with extra("lab"):
        from midway.lab.balance.findings import findings
        from midway.lab.balance.report import balance
        from midway.lab.balance.survey import Survey

        if out is not None:
            from midway.lab.balance.page import page

            check_out(out, ".html", ".htm")
    series = series_of(game, bots, seed, pack, add, option, time_limit)
    other = None if against is None else load_game(game, series.game.players, against, None, option)
    games = games or usual_games(series)
    cards = spec_of(game).pack(pack, add)
    survey = Survey(series, added=cards.added).concentrated(focus_of(cards, only_added, card))
    with running(workers, cluster, games) as runner:
        report = balance(survey, games, runner, other)
    report["findings"] = findings(report)
    if as_json:
        print(json.dumps(report))
    else:
        print(f"{report['games']:,} games of {game} and as many experiments, seed {series.seed}.")
        print("Ranges are 95% intervals.", *report["findings"], sep="\n- ")
    if out is not None:
        names = [pack.name if pack else "The built-in pack", *(each.name for each in add or ())]
        packs = [" with ".join(names), *([against.name] if against else [])]
        try:
            write_atomically(out, page(report, packs).encode())
        except OSError as error:
            raise SetupError(f"Cannot write {out}: {error.strerror}.") from None
    if not as_json:
        print(
            f"The report is in {out}." if out else "Add --out FILE.html for every card's figures."
        )
    finish(runner)
