"""Expanding a phrase's pattern into the plain sequences of words and slots that it allows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

PART = re.compile(r"\{[^}]*\}|[\w'-]+|\S")
SLOT = re.compile(r"\{(?:(\w+):)?(\w+)(?:\+(\S*))?\}")


@dataclass(frozen=True)
class Slot:
    name: str
    sort: str
    joiner: str | None = None  # set for a list: the word between its items, perhaps none


Wording = tuple[str | Slot, ...]


def expand(pattern: str) -> list[Wording]:
    """
    >>> expand("pay [me] (back | up)")
    [('pay', 'back'), ('pay', 'up'), ('pay', 'me', 'back'), ('pay', 'me', 'up')]
    """
    return _alternatives(iter(PART.findall(pattern)))


def _alternatives(parts: Iterator[str]) -> list[Wording]:
    """Read up to the closing bracket, or the end."""
    finished: list[Wording] = []
    growing: list[Wording] = [()]
    for part in parts:
        if part in (")", "]"):
            break
        if part == "|":
            finished += growing
            growing = [()]
            continue
        if part in ("(", "["):
            endings = [()] * (part == "[") + _alternatives(parts)
        elif slot := SLOT.fullmatch(part):
            name, sort, joiner = slot.groups()
            endings = [(Slot(name or sort, sort, joiner),)]
        else:
            endings = [(part,)]
        growing = [start + ending for start in growing for ending in endings]
    return finished + growing
