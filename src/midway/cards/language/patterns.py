"""A phrase's pattern: as the wordings that it allows, and as steps for the parser to follow."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import final

from midway.cards.language.words import TERMINALS, key_of

PART = re.compile(r"\{[^}]*\}|=?[\w'-]+|\S")
SLOT = re.compile(r"\{(?:(\w+):)?(\w+)(?:\+(\S*))?\}")


@dataclass(frozen=True)
class Slot:
    name: str
    sort: str
    joiners: tuple[str, ...] | None = None  # for a list: the words between its items, if any


Wording = tuple[str | Slot, ...]


@final
class Item:
    """A word or a slot at one place in a pattern, and what may follow it there."""

    def __init__(
        self, part: str | Slot, keys: tuple[str, ...], follow: list[Item] | None = None
    ) -> None:
        self.part = part
        self.keys = keys  # of the words that it accepts; none if it takes a phrase
        self.follow = follow or []
        self.final = False

    def repeats_by(self, following: Item) -> bool:
        """Whether it is a list, and that leads back to it."""
        listed = isinstance(self.part, Slot) and self.part.joiners is not None
        return listed and (following is self or following.follow == [self])


def expand(pattern: str) -> list[Wording]:
    """
    >>> expand("pay [me] (back | up)")
    [('pay', 'back'), ('pay', 'up'), ('pay', 'me', 'back'), ('pay', 'me', 'up')]
    """
    return _alternatives(iter(PART.findall(pattern)))


def first_items(pattern: str) -> list[Item]:
    """Glushkov's automaton, which grows with the pattern and not with its wordings."""
    first, last, _ = _link(iter(PART.findall(pattern)))
    for item in last:
        item.final = True
    return first


def _part(text: str) -> str | Slot:
    if not (slot := SLOT.fullmatch(text)):
        return text
    name, sort, joiners = slot.groups()
    listed = None if joiners is None else tuple(filter(None, joiners.split("|")))
    return Slot(name or sort, sort, listed)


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
        endings: list[Wording] = [(_part(part),)]
        if part in ("(", "["):
            endings = [()] * (part == "[") + _alternatives(parts)
        growing = [start + ending for start in growing for ending in endings]
    return finished + growing


def _link(parts: Iterator[str]) -> tuple[list[Item], list[Item], bool]:
    """Up to the closing bracket: the first items, the last, and whether there may be none."""
    first: list[Item] = []
    last: list[Item] = []
    tails: list[Item] = []
    optional, at_start = False, True
    for part in parts:
        if part in (")", "]"):
            break
        if part == "|":
            last += tails
            optional, tails, at_start = optional or at_start, [], True
            continue
        heads, ends, empty = _link(parts) if part in ("(", "[") else _single(_part(part))
        empty = empty or part == "["
        for tail in tails:
            tail.follow += heads
        first += heads if at_start else []
        tails, at_start = ends + (tails if empty else []), at_start and empty
    return first, last + tails, optional or at_start


def _single(part: str | Slot) -> tuple[list[Item], list[Item], bool]:
    if isinstance(part, str):
        item = Item(part, (key_of(part),))
    else:
        item = Item(part, TERMINALS.get(part.sort, ()))
        if part.joiners is not None:
            item.follow = [Item(word, (key_of(word),), [item]) for word in part.joiners] or [item]
    return [item], [item], False
