"""Adding patrons and hazards in one step, so that both go to the same rides."""

from __future__ import annotations

from typing import ClassVar, Final, final

from midway.cards.runtime.phrase import Phrase, Selector
from midway.games.danger_park.phrases.hazard_effects import AddHazards, Tokens
from midway.games.danger_park.phrases.patron_effects import AddPatrons
from midway.games.danger_park.phrases.targeting import RideEffect
from midway.games.danger_park.rules.pieces import SINGLE
from midway.games.danger_park.rules.ride import FOULING
from midway.games.danger_park.rules.state import ParkState


@final
class AddBoth(RideEffect):
    pattern: ClassVar[str] = (
        "add ({tokens:tokens+and} and {number} ({kind} [patrons] | patrons) | {number} ({kind} "
        "[patrons] | patrons) and {tokens:tokens+and}) (to | on) {rides}"
    )
    meaning: ClassVar[str] = "As the two steps, with one choice of rides."
    example: ClassVar[str] = "Add 1 sick patron and 1 Vomit to a ride."
    asks: ClassVar[str] = (
        "Pick a ride to add {things} to. Patrons pay its owner, and hazards may close it."
    )

    def __init__(
        self,
        tokens: tuple[Tokens, ...],
        number: int,
        rides: Selector[ParkState],
        kind: int = SINGLE,
    ) -> None:
        super().__init__(rides)
        self.hazards = AddHazards(tokens, rides)
        self.patrons = AddPatrons(number, rides, kind)

    def things(self, state: ParkState) -> str:
        return f"{self.patrons.things(state)} and {self.hazards.things(state)}"

    def strike(self, state: ParkState, slots: list[int]) -> None:
        self.patrons.strike(state, slots)
        self.hazards.strike(state, slots)

    def harm(self) -> int:
        return FOULING


PHRASES: Final[tuple[type[Phrase], ...]] = (AddBoth,)
