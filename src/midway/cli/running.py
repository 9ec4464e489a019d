"""What the commands that play many games share: their flags, their workers and Ctrl-C."""

from __future__ import annotations

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from midway.bots.guest import TIME_LIMIT, Seating
from midway.cli.common import load_game, printable, progress, split
from midway.engine.events import plural
from midway.engine.state import COMPILED
from midway.games import spec_of
from midway.support.errors import SetupError, extra

if TYPE_CHECKING:
    from midway.cards.packs.pack import Pack
    from midway.lab.runner import Runner
    from midway.lab.simulate import Keep, Series

BOTS = "normal,normal"
INTERRUPTED = 130
SLOWDOWN = 6  # of bots' games without the compiled engine

Bots = Annotated[
    str, typer.Option(metavar="A,B", help="A bot for each seat. They rotate through the seats.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes to use. One a core by default.")
]
ClusterAddress = Annotated[
    str | None,
    typer.Option("--cluster", metavar="ADDRESS", help="Play on the Dask scheduler there."),
]
SaveFolder = Annotated[
    Path | None,
    typer.Option("--save", metavar="FOLDER", help="Keep each game there, as a saved game."),
]
OnlyAdded = Annotated[
    bool, typer.Option("--only-added", help="Concentrate on the cards that --add adds or changes.")
]
CardNames = Annotated[
    list[str] | None,
    typer.Option("--card", metavar="NAME", help="Concentrate on this card. May be repeated."),
]


def series_of(
    game: str,
    bots: str,
    seed: int | None,
    pack: Path | None,
    add: list[Path] | None,
    options: list[str] | None,
    time_limit: float = TIME_LIMIT,
    players: int | None = None,
) -> Series:
    from midway.lab.simulate import Series

    names, seating = split(bots), Seating(time_limit)
    loaded = load_game(game, len(names) if players is None else players, pack, add, options)
    for name in dict.fromkeys(names):
        seating.check(name, loaded)
    return Series(loaded, names, secrets.randbits(48) if seed is None else seed, seating)


def saving(series: Series, folder: Path | None) -> tuple[Series, Keep | None]:
    from midway.lab.archive import Archive

    if folder is None:
        return series, None
    return replace(series, recorded=True), Archive(folder, series.game.name).keep


def focus_of(pack: Pack, only_added: bool, cards: list[str] | None) -> frozenset[str]:
    """The names of the cards to concentrate on, as the pack spells them."""
    from midway.cards.problems import unknown
    from midway.cards.sheets.grid import clean

    playing = {card.name.casefold(): card.name for card in pack.cards}
    focus = pack.added & {*playing.values()} if only_added else frozenset[str]()
    if only_added and not focus:
        raise SetupError("--only-added needs an --add sheet that adds or changes a card in play.")
    for name in map(clean, cards or ()):
        if name.casefold() not in playing:
            raise SetupError(unknown(name, "a card in play", [*playing.values()]).message)
        focus |= {playing[name.casefold()]}
    return focus


def forfeit_lines(report: dict[str, Any]) -> list[str]:
    return [
        printable(f"{each['bot']} forfeited {plural(each['games'], 'game')}: it {each['reason']}")
        for each in report["forfeits"]
    ]


def usual_games(series: Series) -> int:
    """For a balance report in about a minute on two cores."""
    return spec_of(series.game.name).balance_hooks.games // (1 if COMPILED else SLOWDOWN)


def check_out(path: Path, *suffixes: str) -> None:
    """A file that cannot be written should fail before the long run, not after it."""
    if suffixes and path.suffix.lower() not in suffixes:
        raise SetupError(f"--out needs a name that ends in {' or '.join(suffixes)}, not {path}.")
    if path.is_dir():
        raise SetupError(f"Cannot write {path}: it is a folder. Name a file.")
    if not os.access(path.resolve().parent, os.W_OK):
        raise SetupError(f"Cannot write {path}: its folder is missing or closed.")


def runner_for(workers: int | None, cluster: str | None, most: int = sys.maxsize) -> Runner:
    from midway.lab.runner import Pool, Runner

    if cluster is not None:
        with extra("cluster"):
            from midway.lab.cluster import Cluster
        return Cluster(cluster)
    processes = min(workers or os.cpu_count() or 1, most)
    return Pool(processes) if processes > 1 else Runner()


@contextmanager
def running(workers: int | None, cluster: str | None, games: int) -> Iterator[Runner]:
    with (
        runner_for(workers, cluster, games) as runner,
        progress("Playing", games) as runner.on_done,
    ):
        yield runner


def finish(runner: Runner, kept: str = "The figures are from the games that had finished.") -> None:
    if runner.stopped:
        print(f"Stopped early. {kept}", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)
