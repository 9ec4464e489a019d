"""The kinds of value that a sheet's cell can hold."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import capwords
from typing import Any

from midway.cards.problems import Fault, unknown

# At most two decimals, since "1.000" and "1,000" are a thousand to some and one to others.
NUMBER = re.compile(r"[+-]?\d{1,9}(\.\d{1,2})?([eE]\+?\d{1,2})?")
DOLLAR = re.compile(r"(?<!\d)\$ ?| ?\$$")
DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "---")
BLANKS = {"", "-", "none", "n/a"}
YES = {"yes", "y", "true", "t", "on", "1", "1.0", "1,0", "x", *"\u2713\u2714\u2611\u2705"}
NO = {"no", "n", "false", "f", "off", "0", "0.0", "0,0", "\N{BALLOT BOX}"}


@dataclass(frozen=True)
class Column:
    """`read` turns a cell, perhaps an empty one, into a number, a text or a tuple of texts."""

    read: Callable[[str], Any]
    about: str
    choices: Sequence[str] = ()  # if it holds one of a few names
    numbers: range | None = None  # if it holds a number


def is_blank(cell: str) -> bool:
    return cell.translate(DASHES).casefold() in BLANKS


def number(least: int, most: int, default: int | None = None) -> Column:
    about = f"a whole number from {least} to {most}"

    def read(cell: str) -> int:
        if not cell:
            if default is None:
                raise Fault(f"This card needs {about} here.", "", [about])
            return default
        plain = DOLLAR.sub("", cell.translate(DASHES), count=1).replace(",", ".")
        if NUMBER.fullmatch(plain) and float(plain).is_integer() and least <= float(plain) <= most:
            return int(float(plain))
        raise Fault(f'"{cell[:40]}" does not fit here. It must be {about}.', cell, [about])

    return Column(read, about, numbers=range(least, most + 1))


def prose(longest: int, *, required: bool = False) -> Column:
    about = f"up to {longest} characters"

    def read(cell: str) -> str:
        if required and not cell:
            raise Fault("This cell cannot be empty.", "", [about])
        if len(cell) > longest:
            raise Fault(
                f"This is {len(cell)} characters long. It can be {about}.", cell[:20], [about]
            )
        return cell

    return Column(read, about)


def one_of(
    names: Sequence[str],
    what: str,
    *,
    default: str | None = None,
    also: Mapping[str, str] | None = None,
) -> Column:
    """One of `names`, in any case, singular or plural. `also` holds other spellings."""
    spellings = {name: name for name in names} | dict(also or {})
    spelt = {_key(spelling): name for spelling, name in spellings.items()}

    def read(cell: str) -> str:
        if _key(cell) in spelt:
            return spelt[_key(cell)]
        if not is_blank(cell):
            raise unknown(cell, what, names)
        if default is None:
            raise Fault(f"This card needs {what} here.", "", names)
        return default

    return Column(read, ", ".join(names), names)


def tick(name: str) -> Column:
    """ "yes" or an empty text. The column's own `name` is a way to say yes."""

    def read(cell: str) -> str:
        word = cell.casefold().rstrip(".!\N{VARIATION SELECTOR-16}")
        if word in YES or word == name:
            return "yes"
        if word in NO or is_blank(cell):
            return ""
        raise unknown(cell[:40], "yes or no", ["yes", "no"])

    return Column(read, "yes or no", ["yes"])


def labels(longest: int = 40, most: int = 12) -> Column:
    """Names of the designer's own, with commas or semicolons between them."""
    about = f"up to {most} names of up to {longest} characters, with commas between them"

    def read(cell: str) -> tuple[str, ...]:
        parts = [] if is_blank(cell) else [part.strip() for part in re.split(r"[,;|/+]", cell)]
        found = tuple(sorted({capwords(part) for part in parts if part}))
        if len(found) > most or any(len(name) > longest or '"' in name for name in found):
            raise Fault(f'"{cell[:60]}" does not fit here. It can be {about}.', cell[:60], [about])
        return found

    return Column(read, about)


def written(value: Any) -> str:
    """A cell that reads back as `value`."""
    return ", ".join(value) if isinstance(value, tuple) else str(value)


def _key(word: str) -> str:
    letters = "".join(re.findall(r"\w+", word.casefold()))
    return re.sub(r"ies$", "y", letters).removesuffix("s") or letters
