"""A goal file: the numbers that may vary, and the targets."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from midway.cards.packs.pack import Layout, Pack, pack_from_rows
from midway.cards.problems import PackError, unknown
from midway.cards.sheets.grid import TYPOGRAPHY, clean
from midway.games.common.spec import GameSpec
from midway.lab.tune.agreement import agreeing, gist
from midway.support.errors import SetupError

LARGEST_FILE = 100_000
TARGETS = ("rounds", "seats", "cards")
RANGE = re.compile(r"\[ ?(\d{1,4}) ?(?:-|\N{EN DASH}|,|to) ?(\d{1,4}) ?\]")

AN_OPTION = ""  # in place of a card's name

Rows = list[dict[str, str]]


@dataclass(frozen=True)
class Dial:
    """A cell or an option that may vary: its wording, with a number between each two `parts`."""

    card: str
    column: str
    parts: tuple[str, ...]
    ranges: tuple[tuple[int, int], ...]

    def cell(self, numbers: Sequence[int]) -> str:
        rest = zip(numbers, self.parts[1:], strict=True)
        return self.parts[0] + "".join(f"{n}{agreeing(n, words)}" for n, words in rest)

    def reading(self, cell: str) -> list[int]:
        """The numbers in `cell`, brought within range, or mid-range if its words differ."""
        found = re.fullmatch(r"(-?\d+)".join(re.escape(gist(p)) for p in self.parts), gist(cell))
        return [
            min(high, max(low, int(found[at]))) if found else (low + high) // 2
            for at, (low, high) in enumerate(self.ranges, 1)
        ]


@dataclass(frozen=True)
class Goal:
    dials: tuple[Dial, ...]
    rounds: tuple[float, float] | None  # the mean length
    seats: float | None  # the most that a place in turn order may be from fair, in points
    cards: float | None  # the largest effect of a card, in points

    @property
    def ranges(self) -> list[tuple[int, int]]:
        return [each for dial in self.dials for each in dial.ranges]

    def start(self, pack: Pack, options: Mapping[str, object]) -> list[int]:
        rows = {row["name"]: row for row in pack.rows}
        rows[AN_OPTION] = {name: f"{value}" for name, value in options.items()}
        return [n for d in self.dials for n in d.reading(rows[d.card].get(d.column, ""))]

    def rows(self, pack: Pack, numbers: Sequence[int]) -> Rows:
        """A cell that would only be spelt differently stays as its designer wrote it."""
        cells, rows = self._cells(numbers), [row.copy() for row in pack.rows]
        for row in rows:
            for column, cell in cells.get(row["name"], {}).items():
                if gist(cell) != gist(row.get(column, "")):
                    row[column] = cell
        return rows

    def options(self, numbers: Sequence[int]) -> dict[str, int]:
        return {name: int(cell) for name, cell in self._cells(numbers).get(AN_OPTION, {}).items()}

    def _cells(self, numbers: Sequence[int]) -> dict[str, dict[str, str]]:
        cells, left = dict[str, dict[str, str]](), iter(numbers)
        for dial in self.dials:
            cell = dial.cell([next(left) for _ in dial.ranges])
            cells.setdefault(dial.card, {})[dial.column] = cell
        return cells


def read_goal(path: Path, pack: Pack, spec: GameSpec) -> Goal:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise SetupError(f"it is larger than the limit of {LARGEST_FILE // 1000} kB.")
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        goal = _goal(_table(text), pack, spec)
        _check_ends(goal, pack, spec.layout)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise SetupError(f"{path} cannot be used: save it as plain UTF-8 text.") from None
    except (tomllib.TOMLDecodeError, RecursionError, SetupError) as error:
        raise SetupError(f"{path} cannot be used: {error}") from None
    return goal


def _table(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:  # a text editor may have curled the quotes
        return tomllib.loads(text.translate(TYPOGRAPHY).replace("\N{MINUS SIGN}", "-"))


def _known(table: object, what: str, names: Sequence[str]) -> dict[str, Any]:
    """The table with its keys spelt as in `names`."""
    if not isinstance(table, dict):
        raise SetupError(f"{table!r} stands where {what} should be named.")
    spelt = {name.casefold(): name for name in names}
    for key in table:
        if clean(key).casefold() not in spelt:
            listed = f" Use {', '.join(names)}." if len(names) < 10 else ""
            raise SetupError(unknown(key, what, names).message + listed)
    return {spelt[clean(key).casefold()]: value for key, value in table.items()}


def _goal(table: Mapping[str, Any], pack: Pack, spec: GameSpec) -> Goal:
    sections = _known(table, "a section", ("targets", "vary", "options"))
    targets = _known(sections.get("targets", {}), "a target", TARGETS)
    rows = {row["name"]: row for row in pack.rows}
    dials = []
    for card, cells in _known(sections.get("vary", {}), "a card of this pack", [*rows]).items():
        own = spec.layout.decks[rows[card]["deck"]].columns
        numbers = [column for column in own if re.fullmatch(r"-?\d+", rows[card].get(column, ""))]
        columns = _known(cells, f"a column of {card} that can vary", ["copies", *numbers, "text"])
        dials += [_dial(card, column, given) for column, given in columns.items()]
    dials += _option_dials(sections.get("options", {}), spec)
    if not targets or not dials:
        raise SetupError("it needs something under [targets], and under [vary] or [options].")
    rounds = _pair(targets["rounds"], "rounds", (int, float)) if "rounds" in targets else None
    return Goal(tuple(dials), rounds, _points(targets, "seats"), _points(targets, "cards"))


def _option_dials(table: object, spec: GameSpec) -> list[Dial]:
    players = spec.players[0]
    amounts = {
        option.name: option
        for option in spec.options
        if isinstance(option.choices(players), range) and option.default(players) is not None
    }
    dials = []
    for name, given in _known(table, "an option that can vary", [*amounts]).items():
        ends = _pair(given, f"the option {name}", (int,))
        for end in ends:
            amounts[name].checked(end, players)
        dials.append(Dial(AN_OPTION, name, ("", ""), (ends,)))
    return dials


def _dial(card: str, column: str, given: object) -> Dial:
    if column != "text":
        return Dial(card, column, ("", ""), (_pair(given, f"the {column} of {card}", (int,)),))
    pieces = RANGE.split(clean(given)) if isinstance(given, str) else []
    if len(pieces) < 2:
        raise SetupError(f'write the text of {card} with a range in it, as in "Draw [1-3] cards."')
    ends = zip(pieces[1::3], pieces[2::3], strict=True)
    ranges = [_pair([int(a), int(b)], f"a range in {card}", (int,)) for a, b in ends]
    return Dial(card, column, tuple(pieces[::3]), tuple(ranges))


def _pair(given: Any, what: str, types: tuple[type, ...]) -> tuple[Any, Any]:
    pair = isinstance(given, list) and len(given) == 2 and all(type(n) in types for n in given)
    if not pair or not given[0] <= given[1]:
        raise SetupError(f"{what} is the least and the most, as in [2, 5], not {given!r}.")
    return given[0], given[1]


def _points(targets: Mapping[str, Any], name: str) -> float | None:
    points = targets.get(name)
    if points is not None and not (type(points) in (int, float) and 0 < points <= 100):
        raise SetupError(f"{name} is a number of points above 0 and up to 100, not {points!r}.")
    return points


def _check_ends(goal: Goal, pack: Pack, layout: Layout) -> None:
    """A sheet takes the numbers between two that it takes."""
    for end in (0, 1):
        rows = goal.rows(pack, [ends[end] for ends in goal.ranges])
        try:
            pack_from_rows(rows, layout)
        except PackError as error:
            first = error.problems[0]
            card = f"{rows[first.row - 2]['name']}: " if first.row else ""
            problem = str(first).partition(": ")[2] if first.row else str(first)
            raise SetupError(card + problem) from None
