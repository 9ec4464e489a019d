"""The columns that only Danger Park's sheets have."""

import re

from midway.cards.packs.columns import Column, is_blank, one_of
from midway.cards.problems import unknown
from midway.games.danger_park.rules.pieces import COLOURS, DIRECTIONS, HAZARDS, SIDES, members

SPELLINGS = {
    word.casefold(): side
    for words in (SIDES, DIRECTIONS, ("up", "right", "down", "left"), "\u2191\u2192\u2193\u2190")
    for word, side in zip(words, SIDES, strict=True)
}


def _read_sides(cell: str) -> tuple[str, ...]:
    found = set()
    for word in [] if is_blank(cell) else re.findall(r"\w+|[^\w\s,;/|+&-]", cell):
        letters = [word.casefold()] if word.casefold() in SPELLINGS else list(word.casefold())
        if not all(letter in SPELLINGS for letter in letters):
            raise unknown(word, "a side of a card", SIDES)
        found |= {SPELLINGS[letter] for letter in letters}
    return tuple(side for side in SIDES if side in found)


def _read_back(cell: str) -> tuple[str, ...] | str:
    """Empty means the same arrows as the front, so a back with none has to say so."""
    return _read_sides(cell) or ("none" if cell else "")


def _pair(mask: int, step: int) -> str:
    return "/".join([HAZARDS[hazard] for hazard in members(mask)][::step])


EXITS = Column(_read_sides, "any of N, E, S and W")
CLOSED_EXITS = Column(_read_back, "any of N, E, S and W, or none; empty for the same as exits")
RIDE_HAZARD = one_of([*HAZARDS, "grey"], "a hazard type", default="grey", also={"gray": "grey"})
INSURED = one_of(
    [*COLOURS, *HAZARDS],
    "a colour or a hazard type",
    also={_pair(mask, step): colour for colour, mask in COLOURS.items() for step in (1, -1)},
)
