"""What an Event changes, for everyone, while it is the active one."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.phrase import Phrase
from midway.games.parkscape.rules.catalogue import Modifier, Modifiers, amenity_mask


class Shift(Modifier):
    def __init__(self, number: int, sign: int) -> None:
        self.by = sign * number


@final
class ParkCost(Shift):
    pattern: ClassVar[str] = "[all] parks cost {number} ([coins] {sign} | {sign} coins)"
    meaning: ClassVar[str] = "Never less than 1."
    example: ClassVar[str] = "Parks cost $1 less."

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.park_cost += self.by


@final
class BoostCost(Shift):
    pattern: ClassVar[str] = "boosts cost {number} ([coins] {sign} | {sign} coins)"
    meaning: ClassVar[str] = "Never less than 1."
    example: ClassVar[str] = "Boosts cost $2 more."
    synonyms: ClassVar[dict[str, str]] = {"boosts": "boosting"}

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.boost_cost += self.by


@final
class ActionCount(Shift):
    pattern: ClassVar[str] = (
        "turns have {number} {sign} actions | players (have | gain) {number} {sign} actions (each"
        " | per) turn"
    )
    meaning: ClassVar[str] = "From the next turn on, and never fewer than 1."
    example: ClassVar[str] = "Players have 1 extra action each turn."

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.actions += self.by


@final
class DrawCount(Shift):
    pattern: ClassVar[str] = (
        "turns end with {number} {sign} (cards drawn | draws) | players draw {number} {sign} "
        "cards (each | per) turn"
    )
    meaning: ClassVar[str] = "From the next draw on, and never fewer than 1."
    example: ClassVar[str] = "Turns end with 1 more card drawn."

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.draws += self.by


@final
class Capacity(Shift):
    pattern: ClassVar[str] = (
        "[all] parks [with {amenity:quote}] ([may] hold {number} {sign} [visitors] | have "
        "{sign:mark} {number} capacity)"
    )
    meaning: ClassVar[str] = "Visitors already there stay when a capacity falls."
    example: ClassVar[str] = 'Parks with "Camping" hold 1 more Visitor.'

    def __init__(self, number: int, sign: int, amenity: str = "") -> None:
        super().__init__(number, sign)
        self.names: tuple[str, ...] = (amenity,) if amenity else ()

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.capacity.append((amenity_mask(self.names, amenities), self.by))


@final
class Waive(Modifier):
    pattern: ClassVar[str] = "visitors do not need {names:quote+or}"
    meaning: ClassVar[str] = "They can be placed in a park that lacks it."
    example: ClassVar[str] = 'Visitors do not need "Hiking" or "Camping".'

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.waived |= amenity_mask(self.names, amenities)


@final
class Shut(Modifier):
    pattern: ClassVar[str] = "parks with {amenity:quote} cannot (gain | take) visitors"
    meaning: ClassVar[str] = "As if they were Blocked, but no cure helps."
    example: ClassVar[str] = 'Parks with "Camping" cannot gain Visitors.'

    def __init__(self, amenity: str) -> None:
        self.amenity = amenity

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.shut |= amenity_mask((self.amenity,), amenities)


@final
class Forbid(Modifier):
    pattern: ClassVar[str] = "{type} cannot be played | players cannot play {type}"
    meaning: ClassVar[str] = "They can still be spent."
    example: ClassVar[str] = "Attacks cannot be played."
    synonyms: ClassVar[dict[str, str]] = {"players cannot": "(nobody | no one | no player) may"}

    def __init__(self, type: int) -> None:
        self.type = type

    def change(self, modifiers: Modifiers, amenities: list[str]) -> None:
        modifiers.forbidden |= 1 << self.type


PHRASES: Final[tuple[type[Phrase], ...]] = (
    ParkCost,
    BoostCost,
    ActionCount,
    DrawCount,
    Capacity,
    Waive,
    Shut,
    Forbid,
)
