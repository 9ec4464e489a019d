"""Pieces that a card can name and count."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.phrase import Phrase
from midway.games.danger_park.rules.pieces import (
    ALL,
    ANY_HAZARD,
    ANY_PATRON,
    COLOURS,
    HAZARDS,
    MATCHING,
    NOUNS,
    figures,
    members,
    only,
)
from midway.games.danger_park.rules.ride import Ride
from midway.games.danger_park.rules.state import HAZARD_TOKENS, PATRON_FIGURES


class Pieces(Phrase):
    sort: ClassVar[str] = "pieces"

    def count(self, ride: Ride) -> int:
        raise NotImplementedError


def counted(count: int, things: str) -> str:
    return f"all {things}" if count == ALL else f"{count} {things}"


def hazard_word(mask: int, count: int) -> str:
    noun = "hazard" if count == 1 else "hazards"
    for word, its_mask in [*COLOURS.items(), ("matching", MATCHING)]:
        if mask == its_mask:
            return f"{word} {noun}"
    return (
        noun
        if mask == ANY_HAZARD
        else " or ".join([HAZARDS[each] for each in members(mask)]) or noun
    )


def union(masks: tuple[int, ...]) -> int:
    mask = 0
    for each in masks:
        mask |= each
    return mask


@final
class Hazards(Pieces):
    sort: ClassVar[str] = "hazards"
    pattern: ClassVar[str] = "hazard | ({types:type+/} | {first:type} or {others:type+or}) [hazard]"
    meaning: ClassVar[str] = (
        'Any hazard, or the types named. A colour is both its types, and "matching" is the '
        'ride\'s own type. Slashes join several, and "or" is a choice among them.'
    )
    example: ClassVar[str] = "Remove all Oil/Gas from a ride."
    reads: ClassVar[int] = HAZARD_TOKENS
    synonyms: ClassVar[dict[str, str]] = {"hazard": "hazard token | token"}

    def __init__(
        self, types: tuple[int, ...] = (ANY_HAZARD,), first: int = 0, others: tuple[int, ...] = ()
    ) -> None:
        self.types = (first | union(others),) if others else types
        self.mask = union(self.types)

    def count(self, ride: Ride) -> int:
        return ride.count(self.mask)

    def words(self, count: int) -> str:
        """For a prompt."""
        names = [hazard_word(mask, count) for mask in self.types]
        return counted(count, "/".join(names))

    def tokens(self, ride: Ride, number: int) -> list[int]:
        """`number` of each type named, as the masks that the placer picks from."""
        return [ride.types(mask) for mask in self.types if ride.types(mask) for _ in range(number)]


@final
class Patrons(Pieces):
    sort: ClassVar[str] = "patrons"
    pattern: ClassVar[str] = "patron | {kinds:kind+/} [patron]"
    meaning: ClassVar[str] = "Any patron, or the kinds named. A group is one figure."
    example: ClassVar[str] = "Injure 1 single/sick patron on a ride."
    reads: ClassVar[int] = PATRON_FIGURES

    def __init__(self, kinds: tuple[int, ...] = ()) -> None:
        self.named = bool(kinds)
        self.mask = union(tuple([1 << kind for kind in kinds])) or ANY_PATRON

    def count(self, ride: Ride) -> int:
        return figures(only(ride.patrons, self.mask))

    def words(self, count: int) -> str:
        nouns = [NOUNS[kind] for kind in members(self.mask)] if self.named else ["patron"]
        return counted(count, "/".join([noun if count == 1 else f"{noun}s" for noun in nouns]))


@final
class HazardTypes(Pieces):
    pattern: ClassVar[str] = "hazard types | different hazards"
    meaning: ClassVar[str] = "How many different types of hazard a ride holds."
    example: ClassVar[str] = "Close a ride with at least 2 hazard types."
    reads: ClassVar[int] = HAZARD_TOKENS

    def count(self, ride: Ride) -> int:
        return sum(count > 0 for count in ride.hazards)


@final
class HazardsAlike(Pieces):
    pattern: ClassVar[str] = "hazards of one type"
    meaning: ClassVar[str] = "How many a ride holds of the type that it has most of."
    example: ClassVar[str] = "Close a ride with at least 3 hazards of one type."
    reads: ClassVar[int] = HAZARD_TOKENS

    def count(self, ride: Ride) -> int:
        return max(ride.hazards)


@final
class OpenExits(Pieces):
    pattern: ClassVar[str] = "open exits"
    meaning: ClassVar[str] = "A ride's arrows that are not blocked."
    example: ClassVar[str] = "Close a ride with no open exits."

    def count(self, ride: Ride) -> int:
        return len(members(ride.card.exits & ~ride.blocked))


@final
class Blocks(Pieces):
    pattern: ClassVar[str] = "blocks | blocked exits"
    meaning: ClassVar[str] = "The blocks on a ride's exits."
    example: ClassVar[str] = "Gain 1 for each block in the park."

    def count(self, ride: Ride) -> int:
        return len(members(ride.blocked))


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Hazards,
    Patrons,
    HazardTypes,
    HazardsAlike,
    OpenExits,
    Blocks,
)
