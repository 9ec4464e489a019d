"""What a card changes for everyone, for as long as it is in force."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.laws import Law
from midway.cards.runtime.lasting import Case
from midway.cards.runtime.phrase import Phrase
from midway.cards.runtime.scope import NOTHING, Scope
from midway.games.parkscape.rules import catalogue as aspects
from midway.games.parkscape.rules.catalogue import VISITOR
from midway.games.parkscape.rules.state import ScapeState


class ForAll(Law[ScapeState]):
    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return True

    def favour(self) -> int:
        return 0


class Shift(ForAll):
    bends: ClassVar[int] = 0

    def __init__(self, number: int, sign: int) -> None:
        super().__init__(self.bends)
        self.by = sign * number

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return value + self.by


def has_amenity(state: ScapeState, case: Case, name: str) -> bool:
    bit = state.catalogue.bit(name)
    return state.parks[case.thing].amenities & bit > 0


@final
class ParkCost(Shift):
    pattern: ClassVar[str] = "[all] parks cost {number} ([coins] {sign} | {sign} coins)"
    meaning: ClassVar[str] = "Never less than 1."
    example: ClassVar[str] = "Parks cost $1 less."
    bends: ClassVar[int] = aspects.PARK_COST
    money: ClassVar[bool] = True


@final
class BoostCost(Shift):
    pattern: ClassVar[str] = "boosts cost {number} ([coins] {sign} | {sign} coins)"
    meaning: ClassVar[str] = "Never less than 1."
    example: ClassVar[str] = "Boosts cost $2 more."
    synonyms: ClassVar[dict[str, str]] = {"boosts": "boosting"}
    bends: ClassVar[int] = aspects.BOOST_PRICE
    money: ClassVar[bool] = True


@final
class ActionCount(Shift):
    pattern: ClassVar[str] = (
        "turns have {number} {sign} actions | players (have | gain) {number} {sign} actions (each"
        " | per) turn"
    )
    meaning: ClassVar[str] = "From the next turn on, and never fewer than 1."
    example: ClassVar[str] = "Players have 1 extra action each turn."
    bends: ClassVar[int] = aspects.ACTION_COUNT


@final
class DrawCount(Shift):
    pattern: ClassVar[str] = (
        "turns end with {number} {sign} (cards drawn | draws) | players draw {number} {sign} "
        "cards (each | per) turn"
    )
    meaning: ClassVar[str] = "From the next draw on, and never fewer than 1."
    example: ClassVar[str] = "Turns end with 1 more card drawn."
    bends: ClassVar[int] = aspects.DRAW_COUNT


@final
class Capacity(Shift):
    pattern: ClassVar[str] = (
        "[all] parks [with {amenity:quote}] ([may] hold {number} {sign} [visitors] | have "
        "{sign:mark} {number} capacity)"
    )
    meaning: ClassVar[str] = "Visitors already there stay when a capacity falls."
    example: ClassVar[str] = 'Parks with "Camping" hold 1 more Visitor.'
    bends: ClassVar[int] = aspects.CAPACITY

    def __init__(self, number: int, sign: int, amenity: str = "") -> None:
        super().__init__(number, sign)
        self.amenity = amenity

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return not self.amenity or has_amenity(state, case, self.amenity)


@final
class Waive(ForAll):
    pattern: ClassVar[str] = "visitors do not need {names:quote+or}"
    meaning: ClassVar[str] = "They can be placed in a park that lacks it."
    example: ClassVar[str] = 'Visitors do not need "Hiking" or "Camping".'

    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__(aspects.LACKING)
        self.names = names

    def bend(self, state: ScapeState, scope: Scope, case: Case, value: int) -> int:
        return value & ~state.catalogue.mask(self.names)


@final
class Shut(ForAll):
    pattern: ClassVar[str] = "parks with {amenity:quote} cannot (gain | take) visitors"
    meaning: ClassVar[str] = "As if they were Blocked, but no cure helps."
    example: ClassVar[str] = 'Parks with "Camping" cannot gain Visitors.'

    def __init__(self, amenity: str) -> None:
        super().__init__(aspects.SHUT)
        self.amenity = amenity

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        visitor = state.catalogue.types[case.card] == VISITOR
        return visitor and has_amenity(state, case, self.amenity)


@final
class Forbid(ForAll):
    pattern: ClassVar[str] = "{type} cannot be played | players cannot play {type}"
    meaning: ClassVar[str] = "They can still be spent."
    example: ClassVar[str] = "Attacks cannot be played."
    synonyms: ClassVar[dict[str, str]] = {"players cannot": "(nobody | no one | no player) may"}

    def __init__(self, type: int) -> None:
        super().__init__(aspects.FORBIDDEN)
        self.type = type

    def covers(self, state: ScapeState, scope: Scope, case: Case) -> bool:
        return case.card != NOTHING and state.catalogue.types[case.card] == self.type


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
