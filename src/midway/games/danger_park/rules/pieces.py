"""Hazards, patrons and the sides of a card."""

from __future__ import annotations

from typing import Any, Final

from midway.engine.events import plural

# A set of hazard types is a mask with a bit for each of these.
HAZARDS: Final = ("Mechanical", "Electricity", "Trash", "Pests", "Oil", "Gas", "Flood", "Vomit")
VOMIT: Final = 7
ANY_HAZARD: Final = 0xFF
MATCHING: Final = 0x100  # stands for each ride's own type
COLOURS: Final = {"yellow": 0x03, "green": 0x0C, "red": 0x30, "blue": 0xC0}
CLOSES_AT: Final = 4  # hazards of one type, or different types

# Patron kinds, in the order in which they exit.
GROUP: Final = 0
SINGLE: Final = 1
SICK: Final = 2
PATRONS: Final = ("group", "single", "sick")
NOUNS: Final = ("group", "single", "sick patron")
ANY_PATRON: Final = 0b111
GROUP_OF: Final = 5

SIDES: Final = ("N", "E", "S", "W")
DIRECTIONS: Final = ("north", "east", "south", "west")
ROW_STEP: Final[tuple[int, ...]] = (-1, 0, 1, 0)
COLUMN_STEP: Final[tuple[int, ...]] = (0, 1, 0, -1)

ALL: Final = 1 << 30  # as a count

# A crowd is one integer with a field for each kind of patron, so crowds add and subtract.
FIELD: Final = 24
FIELD_MASK: Final = (1 << FIELD) - 1


def crowd_of(kind: int, count: int = 1) -> int:
    return count << FIELD * kind


def count_in(crowd: int, kind: int) -> int:
    return crowd >> FIELD * SICK if kind == SICK else crowd >> FIELD * kind & FIELD_MASK


def figures(crowd: int) -> int:
    return (crowd & FIELD_MASK) + (crowd >> FIELD & FIELD_MASK) + (crowd >> 2 * FIELD)


def only(crowd: int, kinds: int) -> int:
    """The part of a crowd whose kinds are in the mask."""
    if kinds == ANY_PATRON:
        return crowd
    part = crowd & FIELD_MASK if kinds & 1 else 0
    if kinds & 2:
        part += crowd & FIELD_MASK << FIELD
    if kinds & 4:
        part += crowd >> 2 * FIELD << 2 * FIELD
    return part


def first_of(crowd: int, count: int) -> int:
    """That many of a crowd, by exit priority."""
    part = 0
    for kind in range(3):
        taken = min(count, count_in(crowd, kind))
        part += crowd_of(kind, taken)
        count -= taken
    return part


def kinds_in(crowd: int) -> list[int]:
    return [kind for kind in range(3) if count_in(crowd, kind)]


def members(mask: int) -> list[int]:
    return [bit for bit in range(8) if mask >> bit & 1]


def crowd_counts(crowd: int) -> dict[str, int]:
    return {PATRONS[kind]: count_in(crowd, kind) for kind in (SINGLE, SICK, GROUP)}


def crowd_words(crowd: int) -> str:
    return " and ".join([plural(count_in(crowd, kind), NOUNS[kind]) for kind in kinds_in(crowd)])


def crowd_facts(crowd: int) -> dict[str, Any]:
    """For an event: the words and the numbers."""
    return {"patrons": crowd_words(crowd), "crowd": crowd_counts(crowd)}


def side_names(mask: int) -> list[str]:
    return [SIDES[side] for side in members(mask)]
