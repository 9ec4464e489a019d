"""Arguments and output that several commands share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from shutil import get_terminal_size
from typing import Annotated, Any

import typer

from midway.bots.guest import is_guest
from midway.cards.problems import PackError
from midway.engine.state import Game, Result, State
from midway.games import REGISTRY, spec_of
from midway.support.errors import SetupError
from midway.support.files import write_atomically

GAMES = f"One of {', '.join(REGISTRY)}."
ONE_PACK = "A game has one pack. To lay a second sheet over the first, give it with --add."


def _only_pack(pack: Path | None) -> Path | None:
    """The parser keeps the last of a repeated option, and does not say that there were others."""
    if sum(word.partition("=")[0] == "--pack" for word in sys.argv) > 1:
        raise SetupError(ONE_PACK)
    return pack


GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAMES, show_default=False)]
PackFile = Annotated[
    Path | None,
    typer.Option(
        "--pack",
        metavar="FILE",
        help="A card sheet, or a zip of one with its pictures, to use instead of the built-in one.",
        callback=_only_pack,
    ),
]
Expansions = Annotated[
    list[Path] | None,
    typer.Option(
        "--add",
        metavar="FILE",
        help="A sheet to lay over the pack, or `expansion` for the game's own. May be repeated.",
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="A rules option. May be repeated."),
]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same game.")]
TimeLimit = Annotated[
    float,
    typer.Option(
        min=0.001, max=86_400, metavar="SECONDS", help="For a decision of a module:Class bot."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]

SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def load_game(
    name: str, players: int, pack: Path | None, add: list[Path] | None, options: list[str] | None
) -> Game[Any]:
    spec = spec_of(name)
    cards = spec.pack(pack, add)
    with perhaps_an_expansion(pack):
        return spec.load(players, cards, parse_options(options))


@contextmanager
def perhaps_an_expansion(pack: Path | None) -> Iterator[None]:
    """That is the usual reason why a sound sheet has too few cards for a game."""
    try:
        yield
    except PackError as error:
        if pack is not None:
            error.problems[-1].fault.message += " If it is an expansion, give it with --add."
        raise


def parse_options(options: list[str] | None) -> dict[str, object]:
    parsed: dict[str, object] = {}
    for option in options or []:
        key, equals, text = (part.strip() for part in option.partition("="))
        if not equals:
            raise SetupError(f"An option is written KEY=VALUE, not {option!r}.")
        try:
            value: object = int(text)
        except ValueError:
            value = SWITCHES.get(text.lower(), text)
        parsed[key.replace("-", "_")] = value
    return parsed


def data_folder() -> Path:
    from platformdirs import user_data_path

    try:
        return user_data_path("midway", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise SetupError(f"Cannot make {error.filename}: {error.strerror}.") from None


def back_up(path: Path) -> None:
    """Before a file is written over, since it may hold someone's work."""
    copy = path.with_name(f"{path.stem}.bak{path.suffix}")
    try:
        if path.is_file() and (data := path.read_bytes()):
            write_atomically(copy, data)
            print(f"What {path} held is kept in {copy}.", file=sys.stderr)
    except OSError as error:
        raise SetupError(f"Cannot keep a copy of {path}: {error.strerror}.") from None


def split(listed: str) -> list[str]:
    names = [name.strip() for name in listed.split(",")]
    parts = [name.partition("=") for name in names]  # after that comes a path
    return [(bot if is_guest(bot) else bot.lower()) + equals + path for bot, equals, path in parts]


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[..., None]]:
    """A bar on standard error, if that is a terminal, and the function that moves it on."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda steps=1: None
        return
    parts = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*parts, console=console, transient=True) as bar:
        task = bar.add_task(title, total=total)
        yield lambda steps=1: bar.advance(task, steps)


def position(state: State, seat: int | None, names: Sequence[str]) -> str:
    return spec_of(state.game.name).terminal(state.view(seat), names, get_terminal_size().columns)


def standings(result: Result, names: Sequence[str]) -> str:
    seats = sorted(range(len(names)), key=lambda s: (s not in result.winners, -result.scores[s]))
    lines = [
        f"  {names[seat]}: {result.scores[seat]}{'  (winner)' if seat in result.winners else ''}"
        for seat in seats
    ]
    return "\n".join([f"Game over: {result.reason}.", *lines])
