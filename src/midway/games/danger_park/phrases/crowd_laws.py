"""Standing rules about how patrons come, stay and behave."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.phrases.laws import Culprits, Harming, Law, To
from midway.cards.runtime.lasting import GUARD, Case
from midway.cards.runtime.phrase import Phrase, Selector
from midway.cards.runtime.scope import Scope
from midway.games.danger_park.phrases.counting import Patrons
from midway.games.danger_park.phrases.laws import AtRides, Cap, Reaching, SomeRides
from midway.games.danger_park.rules import ride as aspects
from midway.games.danger_park.rules.pieces import ALL, ANY_PATRON
from midway.games.danger_park.rules.state import ParkState


@final
class Steadfast(Reaching):
    pattern: ClassVar[str] = "{patrons} do not exit {where} for a failure"
    meaning: ClassVar[str] = "The ride still gains its hazard, and cards can still make them exit."
    example: ClassVar[str] = "Patrons do not exit your rides for a failure this turn."

    def __init__(self, patrons: Patrons, where: Selector[ParkState]) -> None:
        super().__init__(aspects.STEADFAST, where, patrons.mask)


@final
class Capacity(AtRides):
    pattern: ClassVar[str] = "{where} holds at most {number} patrons"
    meaning: ClassVar[str] = "Any more who come to it, or are added, go to the entrance."
    example: ClassVar[str] = "This ride holds at most 3 patrons."
    bends: ClassVar[int] = aspects.CAPACITY

    def __init__(self, where: Selector[ParkState], number: int) -> None:
        super().__init__(where, Cap(number))


@final
class GroupSize(AtRides):
    pattern: ClassVar[str] = "({number:many} | no) singles form a group on {where}"
    meaning: ClassVar[str] = "In place of 5, whenever a patron arrives."
    example: ClassVar[str] = "3 singles form a group on this ride."
    bends: ClassVar[int] = aspects.GROUP_SIZE

    def __init__(self, where: Selector[ParkState], number: int = ALL) -> None:
        super().__init__(where, To(number))


@final
class Vomiting(AtRides):
    pattern: ClassVar[str] = "each sick patron on {where} vomits {change}"
    meaning: ClassVar[str] = "In place of 1 Vomit, at the end of a round."
    example: ClassVar[str] = "Each sick patron on this ride vomits nothing."
    bends: ClassVar[int] = aspects.VOMITING
    wants: ClassVar[int] = -1


@final
class Magnet(Reaching):
    pattern: ClassVar[str] = "patrons at the entrance enter only {where}"
    meaning: ClassVar[str] = (
        "As they are let in, and whatever its row. Several such rides share them."
    )
    example: ClassVar[str] = "Patrons at the entrance enter only this ride."

    def __init__(self, where: Selector[ParkState]) -> None:
        super().__init__(aspects.MAGNET, where, 1)


@final
class Rooted(Law[ParkState]):
    pattern: ClassVar[str] = "{cargo} cannot be moved off {where} [by {culprits}]"
    meaning: ClassVar[str] = "Patrons can still exit. Hazards cannot be removed or replaced either."
    example: ClassVar[str] = "Patrons cannot be moved off this ride by opponents."

    def __init__(
        self, cargo: int, where: Selector[ParkState], culprits: Culprits | None = None
    ) -> None:
        super().__init__(GUARD)
        self.harm = Harming(SomeRides(where), (cargo,), culprits)

    def covers(self, state: ParkState, scope: Scope, case: Case) -> bool:
        return self.harm.fits(state, scope, case)


@final
class Eager(Reaching):
    pattern: ClassVar[str] = "{patrons} are the {rank} to exit {where}"
    meaning: ClassVar[str] = "In place of the usual order: groups, singles, and then the sick."
    example: ClassVar[str] = "Sick patrons are the first to exit this ride."

    def __init__(self, patrons: Patrons, rank: int, where: Selector[ParkState]) -> None:
        super().__init__(
            aspects.EAGER, where, patrons.mask if rank > 0 else ANY_PATRON - patrons.mask
        )


PHRASES: Final[tuple[type[Phrase], ...]] = (
    Steadfast,
    Capacity,
    GroupSize,
    Vomiting,
    Magnet,
    Rooted,
    Eager,
)
